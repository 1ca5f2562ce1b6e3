import type { SummaryLine } from '../../../contract/summary.ts';
import type { Content } from '../pack/content.ts';

const HEADING: SummaryLine = { heading: { en: 'Also in play', fr: 'Également en jeu' } };

const FORCED_MARCH: SummaryLine = {
  rule: 'A25',
  lead: { en: 'Forced march', fr: 'Marche forcée' },
  text: {
    en: 'Discard a card for one more move, {forcedMoves, plural, one {once} other {# times}} an activation.',
    fr: 'Défaussez une carte pour un déplacement de plus, {forcedMoves, plural, one {une fois} other {# fois}} par activation.',
  },
};

const SURE_HITS: SummaryLine = {
  rule: 'A26',
  lead: { en: 'Sure hits', fr: 'Touches garanties' },
  text: {
    en: 'Before any roll, attackers first, discard {sureHitCards, plural, one {a card} other {up to # cards}} to count the icons as hits.',
    fr: 'Avant tout jet, attaquants d’abord, défaussez {sureHitCards, plural, one {une carte} other {jusqu’à # cartes}} : ces icônes valent des touches.',
  },
};

const BLUFF: SummaryLine = {
  rule: 'A27',
  lead: { en: 'Bluff', fr: 'Bluff' },
  text: {
    en: 'Each deck has {blankCards, plural, one {# blank} other {# blanks}}. Show only the cards that you roll with.',
    fr: 'Chaque paquet a {blankCards, plural, one {# carte blanche} other {# cartes blanches}}. Ne montrez que les cartes qui servent au jet.',
  },
};

const STRATAGEMS: SummaryLine = {
  rule: 'A28',
  lead: { en: 'Stratagems', fr: 'Stratagèmes' },
  text: {
    en: 'Play one before attacking, within {stratagemRange}″ and in sight. It costs its card or, on a gold card, the attack. Reveal and remove greens first; name a colour to freeze or transform.',
    fr: 'Jouez-en un avant d’attaquer, à {stratagemRange}″ et en vue. Il coûte sa carte ou, sur une dorée, l’attaque. Révélez et enlevez les vertes d’abord ; nommez une couleur pour geler ou transformer.',
  },
};

const TERRAIN: SummaryLine = {
  rule: 'A29',
  lead: { en: 'Terrain', fr: 'Terrain' },
  text: {
    en: 'From terrain, pay {terrainCards} less for momentum. From a wood, add {hiddenMoveBonus}″ to each move.',
    fr: 'Depuis un terrain, payez l’élan {terrainCards} de moins. Depuis un bois, ajoutez {hiddenMoveBonus}″ à chaque déplacement.',
  },
};

const SPELLS: SummaryLine = {
  rule: 'A31',
  lead: { en: 'Spells', fr: 'Sorts' },
  text: {
    en: 'A mage that activates takes back its spells. Unless in contact, it lends up to {spellsAtOnce}, {spellLimit} to a friend, in sight and within {spellReach}″ for each card that it holds.',
    fr: 'Un mage qui s’active reprend ses sorts. Hors contact, il en prête jusqu’à {spellsAtOnce}, {spellLimit} par ami, en vue et à {spellReach}″ par carte de sa main.',
  },
};

/** The reference sheet's lines for the optional rules that are on, and for mages if there are any. */
export function optionLines({ settings, profiles }: Content): SummaryLine[] {
  const lines = [
    settings.forcedMarch && FORCED_MARCH,
    settings.sureHits && SURE_HITS,
    settings.bluff && BLUFF,
    settings.stratagems && STRATAGEMS,
    settings.terrainInitiative && TERRAIN,
    profiles.some(({ gold }) => gold.spells?.length) && SPELLS,
  ].filter((line) => line !== false);
  return lines.length > 0 ? [HEADING, ...lines] : [];
}
