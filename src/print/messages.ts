import { textsFrom, wordsFor, type Words } from '../text/words.ts';

/** Errors and warnings. */
export const trouble = textsFrom({
  notAChoice: { en: '“{given}” is not one of the choices.', fr: '« {given} » ne fait pas partie des choix.' },
  size: {
    en: '“{given}” is not a card size. Give a width and a height from {least} to {most} mm, such as 44x68 or 2.5x3.5in, or one of: {names}.',
    fr: '« {given} » n’est pas un format de carte. Donnez une largeur et une hauteur de {least} à {most} mm, comme 44x68 ou 2,5x3,5in, ou l’un de ces noms : {names}.',
  },
  offset: {
    en: '“{given}” is not an offset. Give the millimetres right and down, each from {least} to {most}, such as 0.5,-1.',
    fr: '« {given} » n’est pas un décalage. Donnez les millimètres vers la droite et vers le bas, chacun de {least} à {most}, comme 0.5,-1.',
  },
  margin: {
    en: '“{given}” is not a margin. Give from {least} to {most} mm.',
    fr: '« {given} » n’est pas une marge. Donnez de {least} à {most} mm.',
  },
  dpi: {
    en: '“{given}” is not a resolution. Give from {least} to {most} dots an inch.',
    fr: '« {given} » n’est pas une résolution. Donnez de {least} à {most} points par pouce.',
  },
  noParts: { en: 'Choose at least one part of the kit.', fr: 'Choisissez au moins une partie du kit.' },
  kitIsPdf: {
    en: 'A kit is made as a PDF. Only cards are made as pictures.',
    fr: 'Un kit se fait en PDF. Seules les cartes se font en images.',
  },
  kitNeedsScenario: {
    en: 'A kit is for one scenario. Name one, such as {example}.',
    fr: 'Un kit sert à un scénario. Nommez-en un, comme {example}.',
  },
  tooLarge: {
    en: '{fold, select, true {With its back beside it, a} other {A}} card of {width, number} × {height, number} mm does not fit on this paper, which has room for {across, number} × {down, number} mm. Choose a smaller card or margin{bleed, select, true {, or no bleed} other {}}.',
    fr: '{fold, select, true {Avec son dos à côté, une} other {Une}} carte de {width, number} × {height, number} mm ne tient pas sur ce papier, qui offre {across, number} × {down, number} mm. Réduisez la carte ou la marge{bleed, select, true {, ou ôtez le fond perdu} other {}}.',
  },
  tooManyPixels: {
    en: 'At {dpi} dots an inch, a card would be {pixels, number} pixels long. Keep it within {most, number}.',
    fr: 'À {dpi} points par pouce, une carte ferait {pixels, number} pixels de long. Ne dépassez pas {most, number}.',
  },
  noSuchCard: { en: 'No card here is “{given}”.', fr: 'Aucune carte ici n’est « {given} ».' },
  nothing: {
    en: '“{name}” has nothing of that kind to print. With a scenario, its kit has the rules at least.',
    fr: '« {name} » n’a rien de tel à imprimer. Avec un scénario, son kit contient au moins les règles.',
  },
  overflows: {
    en: 'The text on the {side, select, back {back} other {front}} of “{name}” does not fit, even at 5 points. Shorten it, or print larger cards.',
    fr: 'Le texte du {side, select, back {verso} other {recto}} de « {name} » ne tient pas, même en corps 5. Raccourcissez-le, ou imprimez de plus grandes cartes.',
  },
  lacking: {
    en: '“{name}” has {count, plural, one {a character} other {characters}} that the printed font lacks: {characters}. {count, plural, one {It is} other {Each is}} printed as □.',
    fr: '« {name} » contient {count, plural, one {un caractère absent} other {des caractères absents}} de la police d’impression : {characters}. {count, plural, one {Il est imprimé} other {Chacun est imprimé}} comme □.',
  },
  longReference: {
    en: 'The reference does not fit on one page, even at {points} points, so it takes {pages}.',
    fr: 'L’aide de jeu ne tient pas sur une page, même en corps {points} : elle en prend {pages}.',
  },
  shrunkPicture: {
    en: 'A picture on “{name}” is too large for the page. It is printed at {percent}% of its true size.',
    fr: 'Une image de « {name} » est trop grande pour la page. Elle est imprimée à {percent} % de sa taille réelle.',
  },
  undrawn: {
    en: 'Part of a drawing could not be put in the PDF: {cause}.',
    fr: 'Une partie d’un dessin n’a pas pu entrer dans le PDF : {cause}.',
  },
});

/** What the pages themselves say. */
const messages = {
  stamp: { en: '{pack}, version {version}', fr: '{pack}, version {version}' },
  houseRules: { en: 'House rules: {rules}', fr: 'Règles maison : {rules}' },
  pageOf: { en: '{page} of {pages}', fr: '{page} sur {pages}' },
  fronts: { en: 'Cards, sheet {sheet}', fr: 'Cartes, planche {sheet}' },
  backs: { en: 'Backs, sheet {sheet}', fr: 'Dos, planche {sheet}' },
  flip: {
    en: '{backs, select, long {flip on the long edge} short {flip on the short edge} fold {fold on the dashes, glue, then cut} other {fronts only}}',
    fr: '{backs, select, long {retourner sur le bord long} short {retourner sur le bord court} fold {plier sur les tirets, coller, puis couper} other {rectos seuls}}',
  },
  cardSize: { en: '{width, number} × {height, number} mm', fr: '{width, number} × {height, number} mm' },
  blank: { en: 'Blank page', fr: 'Page blanche' },
  whyBlank: {
    en: 'This page is blank so that the cards start on a new sheet.',
    fr: 'Cette page est blanche pour que les cartes commencent sur une nouvelle feuille.',
  },
  lead: { en: '{lead}:', fr: '{lead}\u00a0:' },

  table: {
    en: 'The table is {width} by {depth}, and each square is {square}. Places are measured across and down from the top left corner, to a piece’s centre.',
    fr: 'La table mesure {width} sur {depth}, et chaque carreau {square}. Les positions se comptent vers la droite et vers le bas, du coin supérieur gauche au centre de la pièce.',
  },
  minutes: { en: 'About {minutes} minutes.', fr: 'Environ {minutes} minutes.' },
  length: { en: '{length, number}{unit}', fr: '{length, number}{unit}' },
  place: { en: '{across, number}, {down, number}', fr: '{across, number} ; {down, number}' },
  terrain: { en: 'Terrain', fr: 'Terrain' },
  unitOfFigures: { en: '{name}, {figures} figures', fr: '{name}, {figures} figurines' },
  objectives: { en: 'Objectives', fr: 'Objectifs' },
  name: { en: 'Name', fr: 'Nom' },
  profile: { en: 'Profile', fr: 'Profil' },
  roster: { en: 'Roster: {side}', fr: 'Effectifs : {side}' },
  noRoster: {
    en: 'Write down this side’s forces here.',
    fr: 'Notez ici les forces de ce camp.',
  },

  reference: { en: '{system} at a glance', fr: '{system} en un coup d’œil' },
  rulebook: { en: 'The rules of {system}', fr: '{system} : les règles' },
  inForce: { en: 'In force for this battle', fr: 'En vigueur pour cette bataille' },
  alreadyApplied: {
    en: 'These settings differ from the usual rules. The text below already follows them.',
    fr: 'Ces réglages diffèrent des règles habituelles. Le texte qui suit en tient déjà compte.',
  },
  setting: { en: 'Setting', fr: 'Réglage' },
  rule: { en: 'Rule', fr: 'Règle' },
  usually: { en: 'Usually', fr: 'D’habitude' },
  now: { en: 'Now', fr: 'Ici' },
  switch: { en: '{on, select, true {Yes} other {No}}', fr: '{on, select, true {Oui} other {Non}}' },
  changed: { en: '{rule} (changed)', fr: '{rule} (modifiée)' },
  origin: {
    en: '{origin, select, ours {our ruling} other {from the published game}}',
    fr: '{origin, select, ours {notre arbitrage} other {du jeu publié}}',
  },
  abilities: { en: 'Abilities', fr: 'Capacités' },
  credit: { en: 'Credit', fr: 'Crédits' },

  alignment: { en: 'Lining up the backs', fr: 'Aligner les dos' },
  alignFront: {
    en: 'Print this sheet on both sides at actual size, with the setting to {flip}. Then turn it over and hold it up to the light.',
    fr: 'Imprimez cette feuille en recto verso et en taille réelle, avec le réglage « {flip} ». Retournez-la ensuite et regardez-la par transparence.',
  },
  alignBack: {
    en: 'The cross on the other side shows through. The two numbers that its lines fall on are your offset, in millimetres right and down.',
    fr: 'La croix de l’autre face se voit par transparence. Les deux nombres sur lesquels tombent ses traits sont votre décalage, en millimètres vers la droite et vers le bas.',
  },
  right: { en: 'right', fr: 'droite' },
  down: { en: 'down', fr: 'bas' },

  deckHelp: {
    en: 'In Tabletop Simulator, choose Objects, Components, Custom, Deck, once for each sheet. Leave “Back is Hidden” off: the last cell of a sheet is the hidden face.',
    fr: 'Dans Tabletop Simulator, choisissez Objects, Components, Custom, Deck, une fois par planche. Laissez « Back is Hidden » décoché : la dernière case d’une planche est la face cachée.',
  },
};

export type PageWords = Words<keyof typeof messages>;

export const WORDS = { en: wordsFor(messages, 'en'), fr: wordsFor(messages, 'fr') };
