import type { Messages } from '../../../text/words.ts';

/** The optional rules (A25 to A29) and the mages (A31). */
export const optionMessages = {
  'ask.sureHits': {
    en: '{unit}: discard a card to count its {kind, select, shoot {shooting} other {melee}} icons as hits, or roll them all.',
    fr: '{unit} : défaussez une carte pour que ses icônes de {kind, select, shoot {tir} other {mêlée}} soient des touches, ou lancez tous les dés.',
  },
  'ask.keepBack': {
    en: '{unit}: pick any cards to keep hidden, which then add nothing to the roll.',
    fr: '{unit} : choisissez les cartes à garder cachées ; elles n’apporteront rien au jet.',
  },
  'ask.stratagemColour': {
    en: '{unit}: name the colour of the card to be {fate, select, frozen {frozen} other {transformed}}.',
    fr: '{unit} : nommez la couleur de la carte à {fate, select, frozen {geler} other {transformer}}.',
  },
  'ask.transform': {
    en: '{unit}: pick {left, plural, one {a card} other {# cards}} to turn into {card}.',
    fr: '{unit} : choisissez {left, plural, one {une carte} other {# cartes}} à changer en «\u00a0{card}\u00a0».',
  },
  'pass.sureHits': { en: 'Roll the dice', fr: 'Lancer les dés' },
  'routine.sureHits': {
    en: 'Spending a card on sure hits',
    fr: 'Sacrifier une carte pour garantir des touches',
  },
  'routine.keepBack': { en: 'Which cards to keep hidden', fr: 'Quelles cartes garder cachées' },
  'routine.transform': { en: 'Which card to transform', fr: 'Quelle carte transformer' },

  'refuse.beyondReach': {
    en: 'The target would be {gap}″ away, and the reach is {reach}″.',
    fr: 'La cible serait à {gap, number}″, pour une portée de {reach, number}″.',
  },
  'refuse.notAFriend': { en: 'Pick one of your own units.', fr: 'Choisissez l’une de vos unités.' },
  'refuse.notAnotherFriend': {
    en: 'A spell is lent to another of your units.',
    fr: 'Un sort se prête à une autre de vos unités.',
  },
  'refuse.stratagemIdle': {
    en: 'The conditions of this stratagem are not met.',
    fr: 'Les conditions de ce stratagème ne sont pas remplies.',
  },
  'refuse.lendsInContact': {
    en: 'A mage in contact with the enemy cannot lend a spell.',
    fr: 'Un mage au contact de l’ennemi ne peut pas prêter de sort.',
  },
  'refuse.spellLimit': {
    en: 'A unit can be lent only {most, plural, one {one spell} other {# spells}} at a time.',
    fr: 'On ne peut prêter à une unité {most, plural, one {qu’un sort} other {que # sorts}} à la fois.',
  },
  'refuse.spellHeld': { en: 'That unit already has this card.', fr: 'Cette unité a déjà cette carte.' },
  'refuse.unitInTheWay': { en: 'Another unit hides the target.', fr: 'Une autre unité masque la cible.' },
  'refuse.throughFriend': {
    en: 'A friend is in the way: {unit}.',
    fr: 'Une unité amie barre le passage : {unit}.',
  },

  sureHits: {
    en: '{unit}: {card} is given up for {hits, plural, one {one sure hit} other {# sure hits}}.',
    fr: '{unit} : «\u00a0{card}\u00a0» est sacrifiée pour {hits, plural, one {une touche garantie} other {# touches garanties}}.',
  },
  sureInRoll: {
    en: '{hits, plural, one {One hit was} other {# hits were}} sure before the roll.',
    fr: '{hits, plural, one {Une touche était garantie} other {# touches étaient garanties}} avant le jet.',
  },
  shownNothing: { en: 'No card is shown.', fr: 'Aucune carte n’est montrée.' },
  plays: {
    en: '{unit}: {ability} is played{self, select, true {} other { on the {target}}}.',
    fr: '{unit} : stratagème «\u00a0{ability}\u00a0»{self, select, true {} other {, sur les {target}}}.',
  },
  showsCards: {
    en: '{unit}: {count, plural, =0 {there is nothing more to reveal} one {{cards} is revealed} other {{cards} are revealed}}.',
    fr: '{unit} : {count, plural, =0 {plus rien à révéler} other {l’ennemi découvre {cards}}}.',
  },
  freezes: {
    en: '{unit}: {count, plural, =0 {a last card cannot be frozen} one {{cards} is frozen until the turn ends} other {{cards} are frozen until the turn ends}}.',
    fr: '{unit} : {count, plural, =0 {une dernière carte ne peut pas être gelée} other {gel de {cards} jusqu’à la fin du tour}}.',
  },
  thaws: {
    en: '{unit}: {cards} is no longer frozen.',
    fr: '{unit} : «\u00a0{cards}\u00a0» n’est plus gelée.',
  },
  gainsCards: {
    en: '{unit}: {count, plural, =0 {the hand is full} one {{cards} joins the hand} other {{cards} join the hand}}.',
    fr: '{unit} : {count, plural, =0 {la main est pleine} other {la main reçoit {cards}}}.',
  },
  terrainPays: {
    en: 'The terrain stands for {cards, plural, one {one card} other {# cards}} of the offer.',
    fr: 'Le terrain tient lieu {cards, plural, one {d’une carte} other {de # cartes}} dans l’offre.',
  },
  breaksCover: {
    en: '{unit}: out of hiding, each move is {length}″ longer.',
    fr: '{unit} : en surgissant du couvert, chaque déplacement gagne {length}″.',
  },
  lends: {
    en: '{unit}: {card} is lent to the {target}.',
    fr: '{unit} : le sort «\u00a0{card}\u00a0» est prêté aux {target}.',
  },
  spellEnds: {
    en: '{unit}: {fate, select, held {{card} wears off} lost {{card} had already been lost} other {{card} is the last card left, and stays}}.',
    fr: '{unit} : le sort «\u00a0{card}\u00a0» {fate, select, held {se dissipe} lost {était déjà perdu} other {est la dernière carte, et demeure}}.',
  },

  'plan.forceMarch': { en: 'Forced march', fr: 'Marche forcée' },
  'plan.forceMarchTo': {
    en: 'Forced march{kind, select, melee {, to charge} shoot {, to shoot} other {}}',
    fr: 'Marche forcée{kind, select, melee {, pour charger} shoot {, pour tirer} other {}}',
  },
  'caption.forceMarch': { en: 'a card for one more move', fr: 'une carte pour un déplacement de plus' },
  'note.forceMarch': {
    en: 'These moves fall short. Make them, discard a card of your choice, and move once more, up to {length}″.',
    fr: 'Ces déplacements ne suffisent pas. Faites-les, défaussez une carte de votre choix, puis déplacez-vous encore, de {length, number}″ au plus.',
  },
  'odds.forceMarch': {
    en: 'An estimate, for the attack that follows, if you give up {card}.',
    fr: 'Estimation, pour l’attaque qui suit, si vous défaussez «\u00a0{card}\u00a0».',
  },
  'note.sureHits': {
    en: 'Before the roll, {kind, select, melee {each side} other {you}} may give up a card for sure hits. These odds leave that out.',
    fr: 'Avant le jet, {kind, select, melee {chaque camp peut} other {vous pouvez}} sacrifier une carte pour garantir des touches. Ces chances n’en tiennent pas compte.',
  },
  'note.hidden': {
    en: 'Out of hiding, each move is {length}″ longer.',
    fr: 'En surgissant du couvert, chaque déplacement gagne {length}″.',
  },
  'note.endsHidden': {
    en: 'Hidden here: next activation, each move will be {length}″ longer.',
    fr: 'Position dissimulée : à la prochaine activation, chaque déplacement gagnera {length}″.',
  },
  'note.endsInTerrain': {
    en: 'From this terrain, the momentum costs {cards, plural, one {a card} other {# cards}} less.',
    fr: 'Depuis ce terrain, l’élan coûte {cards, plural, one {une carte} other {# cartes}} de moins.',
  },
  'plan.play': { en: 'Play {ability}', fr: 'Jouer «\u00a0{ability}\u00a0»' },
  'caption.play': {
    en: '{effects} {cost, select, attack {Costs the attack} other {Costs its card}}.',
    fr: '{effects} {cost, select, attack {Coûte l’attaque} other {Coûte sa carte}}.',
  },
  'plan.lend': { en: 'Lend {card}', fr: 'Prêter «\u00a0{card}\u00a0»' },
  'note.spell': {
    en: '{card}: shooting {shoot}, melee {melee}, morale {morale}. {effects}',
    fr: '{card} : tir {shoot}, mêlée {melee}, moral {morale}. {effects}',
  },
  'note.loan': {
    en: 'It lasts until the mage next activates, unless it is lost first.',
    fr: 'Il dure jusqu’à la prochaine activation du mage, s’il n’est pas perdu avant.',
  },
  'advice.terrainBadge': { en: '−{cards}', fr: '−{cards}' },
  'scene.lent': { en: '{summary}; was lent {cards}', fr: '{summary} ; sort reçu : {cards}' },
  'advice.sureOdds': {
    en: '{role, select, shooter {Wound} other {Win}} {before}→{after}%, {role, select, defender {survive} other {rout}} {fateBefore}→{fateAfter}%',
    fr: '{role, select, shooter {Perte} other {Victoire}} {before}→{after}\u00a0%, {role, select, defender {survie} other {déroute}} {fateBefore}→{fateAfter}\u00a0%',
  },
  'scene.spells': { en: 'Spells', fr: 'Sorts' },
  'advice.colour': {
    en: '{count, plural, one {their only one} other {one of #, at random}}',
    fr: '{count, plural, one {la seule} other {une sur #, au hasard}}',
  },
  'advice.terrain': {
    en: 'In terrain: pays {cards, plural, one {a card} other {# cards}} less than it offers.',
    fr: 'Dans un terrain : paie {cards, plural, one {une carte} other {# cartes}} de moins que son offre.',
  },
  'advice.pays': {
    en: '{cards, plural, =0 {the terrain pays it all} one {pays one card} other {pays # cards}}',
    fr: '{cards, plural, =0 {le terrain paie tout} one {coûte une carte} other {coûte # cartes}}',
  },
  'note.staysHidden': {
    en: '{unit}: pick any cards to keep hidden, which add nothing to the roll. {count, plural, =0 {Your whole hand is shown} one {One card stays hidden} other {# cards stay hidden}}.',
    fr: '{unit} : choisissez les cartes à cacher, qui n’apporteront rien au jet. {count, plural, =0 {Toute votre main est montrée} one {Une carte reste cachée} other {# cartes restent cachées}}.',
  },
  'fact.terrain': { en: 'Terrain', fr: 'Terrain' },
  'fact.terrainValue': {
    en: 'momentum costs {cards} less{length, plural, =0 {} other {; hidden, +#″ a move}}',
    fr: 'élan : {cards} de moins{length, plural, =0 {} other { ; dissimulée, +#″ par déplacement}}',
  },
  'fact.frozen': { en: 'Frozen', fr: 'Cartes gelées' },
  'fact.spells': { en: 'Spells at hand', fr: 'Sorts disponibles' },
  'fact.spellReach': { en: 'Reach of spells', fr: 'Portée des sorts' },
  'fact.lent': { en: 'Was lent', fr: 'Sort reçu' },
  'notice.loan': { en: '{unit}: {effects}', fr: '{unit} : {effects}' },
  'notice.frozenName': { en: 'Frozen: {card}', fr: 'Carte gelée : {card}' },
  'notice.frozen': { en: '{unit}, until the turn ends.', fr: '{unit}, jusqu’à la fin du tour.' },
} satisfies Messages;
