import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const fantasy: Chapter = {
  title: { en: 'The fantasy version', fr: 'La version fantastique' },
  rules: [
    {
      id: 'A31',
      title: { en: 'Mages and their spells', fr: 'Les mages et leurs sorts' },
      paragraphs: [
        source({
          en: 'A mage gives units cards that grant them abilities for a time. The enemy cannot be sure that a unit still has one.',
          fr: 'Un mage donne à des unités des cartes qui leur confèrent des capacités pour un temps. L’ennemi n’est jamais sûr qu’une unité en dispose encore.',
        }),
        ours({
          en: 'A mage is a unit whose gold card names spells. Those cards lie beside it, and are no part of its hand. At any point in its activation, unless it touches an enemy, it may lend up to {spellsAtOnce, plural, one {one spell} other {# spells}} to other friends, face up. It still moves and attacks.',
          fr: 'Un mage est une unité dont la carte dorée nomme des sorts. Ces cartes restent près de lui et ne font pas partie de sa main. À tout moment de son activation, s’il n’est pas au contact d’un ennemi, il peut prêter {spellsAtOnce, plural, one {un sort} other {jusqu’à # sorts}} à d’autres unités amies, face visible. Il se déplace et attaque normalement.',
        }),
        ours({
          en: 'It reaches {spellReach}″ for each card in its own hand, gold included, so a worn mage must come closer. Terrain must not hide the friend. A unit can be lent {spellLimit, plural, one {one spell} other {# different spells}} at a time.',
          fr: 'Sa portée est de {spellReach}″ par carte de sa propre main, dorée comprise : un mage usé doit s’approcher. Le terrain ne doit pas masquer l’unité. On peut prêter à celle-ci {spellLimit, plural, one {un seul sort} other {# sorts différents}} à la fois.',
        }),
        ours({
          en: 'A lent spell is a card like any other: it gives icons and abilities, lengthens moves, absorbs hits and can be lost unseen. When the mage next activates, {spellsAtOnce, plural, one {its spell comes} other {its spells come}} back, from hands or from discards, to be lent again. If the mage is removed, the loans end with the turn. A spell that is a unit’s last card but gold stays with it.',
          fr: 'Un sort prêté est une carte comme une autre : il donne icônes et capacités, allonge les déplacements, absorbe des touches et peut être perdu en secret. À la prochaine activation du mage, {spellsAtOnce, plural, one {son sort lui revient} other {ses sorts lui reviennent}}, des mains ou des défausses, pour servir de nouveau. Si le mage est retiré, les prêts cessent à la fin du tour. Un sort qui est la dernière carte d’une unité, hors dorée, lui reste.',
        }),
      ],
    },
  ],
};
