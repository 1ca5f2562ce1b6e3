import { ours, published, source, type Chapter } from '../../../contract/rulebook.ts';

export const machines: Chapter = {
  title: { en: 'Vehicles, assaults and other wars', fr: 'Les véhicules, l’assaut et d’autres guerres' },
  rules: [
    {
      id: 'P10',
      title: { en: 'Vehicles', fr: 'Les véhicules' },
      paragraphs: [
        published({
          en: 'For each hit that damages a vehicle, roll a die. Take off {glancingPenalty} if the damage value was only equalled, and roll twice if it was beaten by {crushingMargin} or more. Up to {stunnedUpTo}, the crew is stunned. Up to {immobilisedUpTo}, the vehicle is immobilised. Up to {burningUpTo}, it is on fire. Anything higher destroys it.',
          fr: 'Pour chaque touche qui endommage un véhicule, lancez un dé. Retirez {glancingPenalty} si le seuil est seulement égalé, et lancez deux fois s’il est dépassé de {crushingMargin} ou plus. Jusqu’à {stunnedUpTo}, l’équipage est sonné. Jusqu’à {immobilisedUpTo}, le véhicule est immobilisé. Jusqu’à {burningUpTo}, il prend feu. Au-delà, il est détruit.',
        }),
        published({
          en: 'Each effect that it survives gives it one more pin, and turns its order to Down. An immobilised vehicle never moves again, and is destroyed if it is immobilised twice. A crew on fire must pass a morale test or abandon it.',
          fr: 'Chaque effet auquel il survit lui vaut un marqueur de plus, et son ordre devient À terre. Un véhicule immobilisé ne bouge plus, et une seconde immobilisation le détruit. En cas d’incendie, l’équipage doit réussir un test de moral, ou l’abandonner.',
        }),
        published({
          en: 'Men board a transport with a Run, and leave it with an Advance or a Run. If it is destroyed, each unit aboard takes {wreckHits} hits.',
          fr: 'Des hommes embarquent par une Course, et débarquent par une Avance ou une Course. Si le transport est détruit, chaque unité à bord subit {wreckHits} touches.',
        }),
        ours({
          en: 'Passengers keep their own dice. They cannot shoot, be shot at or hold ground, and they measure their move from the transport’s centre. After a wreck they stand in its place, or as near as there is room, and are pinned as by any hit. {towing, select, true {A transport may also tow one gun, which hitches up and unhitches as passengers board and leave, and takes no seats} other {Guns never ride}}.',
          fr: 'Les passagers gardent leur propre dé. Ils ne tirent pas, ne sont pas visés, ne tiennent pas de terrain, et mesurent leur mouvement depuis le centre du transport. Après sa destruction, ils prennent sa place, ou la plus proche qui soit libre, et reçoivent les marqueurs de toute touche. {towing, select, true {Un transport peut aussi remorquer un canon, qu’on attelle et dételle comme on embarque et débarque, et qui n’occupe pas de place} other {Les canons n’embarquent jamais}}.',
        }),
      ],
    },
    {
      id: 'P11',
      title: { en: 'Assault', fr: 'L’assaut' },
      paragraphs: [
        source({
          en: '{defensiveFire, select, true {A defender that has not acted may fire first. } other {}}In the fight, hits are automatic, and the attacker strikes first. Those who survive an assault shed all their pins.',
          fr: '{defensiveFire, select, true {Un défenseur qui n’a pas agi peut tirer d’abord. } other {}}Dans le corps à corps, les touches sont automatiques, et l’attaquant frappe le premier. Les survivants d’un assaut retirent tous leurs marqueurs.',
        }),
        published({
          en: 'Each man rolls one damage die, and the defenders who are left strike back. The side that causes more casualties wins, and the loser is destroyed. A draw is fought again.',
          fr: 'Chaque homme lance un dé de dégâts, puis les défenseurs restants ripostent. Le camp qui cause le plus de pertes gagne, et le perdant est détruit. En cas d’égalité, on recommence.',
        }),
        ours({
          en: 'The attacker must see its target, and is fired on where its Run begins; that fire spends the defender’s die. Guns and vehicles never assault. A vehicle strikes back with a die for each weapon, and one damaging die destroys it. If neither can harm the other, both fall back {fallBack}{scale, select, centimetres { cm} other {″}}.',
          fr: 'L’attaquant doit voir sa cible, et subit le tir là où commence sa Course ; ce tir dépense le dé du défenseur. Canons et véhicules ne donnent jamais l’assaut. Un véhicule riposte avec un dé par arme, et un seul dé réussi le détruit. Si aucun ne peut blesser l’autre, tous deux reculent de {fallBack}{scale, select, centimetres { cm} other {″}}.',
        }),
      ],
    },
    {
      id: 'P12',
      title: { en: 'Science fiction', fr: 'La science-fiction' },
      paragraphs: [
        source({
          en: 'The same rules serve for wars to come. Nothing changes but the weapons and the lists.',
          fr: 'Les mêmes règles servent aux guerres à venir. Seules changent les armes et les listes.',
        }),
        ours({
          en: 'The Star Guard and the Foundry are two such lists, made of data alone. They meet in the scenario Relay Nine.',
          fr: 'La Garde stellaire et la Fonderie sont deux de ces listes, faites de simples données. Elles s’affrontent dans le scénario Relais Neuf.',
        }),
      ],
    },
  ],
};
