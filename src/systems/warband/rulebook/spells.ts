import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const spells: Chapter = {
  title: { en: 'The spells', fr: 'Les sorts' },
  rules: [
    {
      id: 'W18',
      title: { en: 'Spells of death', fr: 'Les sorts de mort' },
      paragraphs: [
        source({
          en: 'The first list has an attack that drains; a spell that raises one of the slain as a zombie; a buff for the Undead, which betters Quality, then adds Combat, then makes them Savage as its power grows; a permanent rot, which by the target’s failures shortens its move or worsens its Quality by one or two; a summoning of the Undead; and a buff that makes an Assassin. Buffs last until the caster’s next turn.',
          fr: 'La première liste comprend une attaque qui draine ; un sort qui relève un mort en zombie ; un renforcement des morts-vivants, qui selon sa puissance améliore la Qualité, puis le Combat, puis les rend Sauvages ; une pourriture définitive, qui selon les échecs de la cible raccourcit son déplacement ou dégrade sa Qualité d’un ou deux points ; une invocation de morts-vivants ; et un renforcement qui fait un Assassin. Les renforcements durent jusqu’au prochain tour du lanceur.',
        }),
      ],
    },
    {
      id: 'W19',
      title: { en: 'Spells of nature', fr: 'Les sorts de nature' },
      paragraphs: [
        source({
          en: 'The second list has an attack that trips; a debuff that holds its target fast; a buff that eases one kind of ground, then all, then water too as its power grows; a summoning of Animals; a spell that rolls new weather, in any scenario; and a summoning of elementals, which are Artificial.',
          fr: 'La deuxième liste comprend une attaque qui fait trébucher ; un affaiblissement qui immobilise sa cible ; un renforcement qui, selon sa puissance, facilite un type de terrain, puis tous, puis l’eau aussi ; une invocation d’animaux ; un sort qui relance la météo, dans tout scénario ; et une invocation d’élémentaires, qui sont artificiels.',
        }),
      ],
    },
    {
      id: 'W20',
      title: { en: 'Summoning, weather and more lists', fr: 'Invocation, météo et autres listes' },
      paragraphs: [
        ours({
          en: 'A band may pay for a summoning pool, which holds {poolPercent} points for each hundred paid. A summoned figure’s cost comes out of the pool, and is at most {summonPoints} for each point of power; it first acts in its side’s next turn. Conjured terrain has a radius of {conjuredRadius} mm for each point of power.',
          fr: 'Une bande peut acheter des points d’invocation, à raison de {poolPercent} pour cent points payés. Le coût d’une figurine invoquée en est déduit, et ne dépasse pas {summonPoints} par point de puissance ; elle agit à partir du tour suivant de son camp. Un terrain créé par magie a un rayon de {conjuredRadius} mm par point de puissance.',
        }),
        ours({
          en: 'Weather is rolled on one die, and affects every figure until {weatherTurns, plural, =0 {a spell changes it} one {it is rolled anew, each turn and in any scenario} other {it is rolled anew, every # turns and in any scenario}}. The source announces thirty spells and prints twelve, so three lists are ours. So are the names of all the spells.',
          fr: 'La météo se tire sur un dé, et touche toutes les figurines jusqu’à ce {weatherTurns, plural, =0 {qu’un sort la change} one {qu’on la relance, à chaque tour et dans tout scénario} other {qu’on la relance, tous les # tours et dans tout scénario}}. La source annonce trente sorts et en donne douze : trois listes sont donc de nous, comme le nom de tous les sorts.',
        }),
      ],
    },
    {
      id: 'W21',
      title: { en: 'Writing a spell', fr: 'Écrire un sort' },
      paragraphs: [
        source({
          en: 'Anyone may write a spell. It must be of exactly one of the four types, and a spell whose effects belong to none, or to two, is refused. A special rule carried by an attack is part of the attack. An effect outside the four types is a special rule, not a spell.',
          fr: 'Chacun peut écrire un sort. Il doit relever d’un seul des quatre types, et un sort dont les effets n’en relèvent d’aucun, ou de deux, est refusé. Une règle spéciale portée par une attaque fait partie de l’attaque. Un effet hors des quatre types est une règle spéciale, et non un sort.',
        }),
        source({
          en: 'No spell lifts the rules of activation. In play, Quality is never better than {bestQuality}+ nor Combat higher than {mostCombat}. Casters of one price should be of one worth.',
          fr: 'Aucun sort n’affranchit des règles d’activation. En jeu, la Qualité n’est jamais meilleure que {bestQuality}+, ni le Combat supérieur à {mostCombat}. À prix égal, deux lanceurs doivent se valoir.',
        }),
      ],
    },
  ],
};
