import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const bands: Chapter = {
  title: { en: 'The turn and the band', fr: 'Le tour et la bande' },
  rules: [
    {
      id: 'M1',
      title: { en: 'The turn', fr: 'Le tour' },
      paragraphs: [
        source({
          en: 'One player takes a whole turn with all their figures, and then the other does. A turn has three phases: command, movement and attack.',
          fr: 'Un joueur joue tout son tour avec toutes ses figurines, puis l’autre fait de même. Un tour compte trois phases : commandement, mouvement et attaque.',
        }),
        ours({
          en: '{firstPlayer, select, first {The scenario’s first side plays} second {The scenario’s second side plays} other {Each player rolls a die, and the higher plays}} first in every turn. {rearrange, select, true {That player, and then the other, may rearrange their band in its zone.} other {The bands start as the scenario places them.}} Within a phase figures go in any order, and none has to.',
          fr: '{firstPlayer, select, first {Le premier camp du scénario joue} second {Le second camp du scénario joue} other {Chacun lance un dé, et le meilleur joue}} le premier à chaque tour. {rearrange, select, true {Ce joueur, puis l’autre, peut réarranger sa bande dans sa zone.} other {Les bandes commencent là où le scénario les place.}} Au sein d’une phase, les figurines agissent dans l’ordre que l’on veut, et aucune n’y est tenue.',
        }),
      ],
    },
    {
      id: 'M2',
      title: { en: 'Figures', fr: 'Les figurines' },
      paragraphs: [
        source({
          en: 'A figure has a Move, an Attack, a Defence, some Life, a cost in points and perhaps a few special rules. It is the mage, a commander or a trooper.',
          fr: 'Une figurine a un Mouvement, une Attaque, une Défense, des points de Vie, un coût, et parfois quelques règles spéciales. C’est le mage, un commandant ou un troupier.',
        }),
        ours({
          en: 'A band has one mage and at most {mostCommanders, plural, one {one commander} other {# commanders}}, and costs at most {bandPoints} points. A figure with a range can shoot. Special rules add together, but a figure has each only once.',
          fr: 'Une bande compte un mage et au plus {mostCommanders, plural, one {# commandant} other {# commandants}}, et coûte au plus {bandPoints} points. Une figurine dotée d’une portée peut tirer. Les règles spéciales se cumulent, mais une figurine n’a chacune qu’une fois.',
        }),
      ],
    },
  ],
};
