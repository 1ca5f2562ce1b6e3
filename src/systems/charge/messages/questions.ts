import type { Messages } from '../../../text/words.ts';

/** Prompts, rolls and results. */
export const questionMessages = {
  'ask.deploy': {
    en: 'Deploy your army behind the screen. Keep each division together.',
    fr: 'Déployez votre armée derrière le paravent, sans mêler les divisions.',
  },
  'ask.deployDivision': {
    en: 'Deploy this division: {division}.',
    fr: 'Déployez cette division : {division}.',
  },
  'ask.focus': {
    en: 'Which division has the focus? Its units draw fewer dice, so they risk fewer reds.',
    fr: 'Quelle division reçoit le focus ? Ses unités piochent moins de dés, et risquent donc moins de rouges.',
  },
  'ask.stake': {
    en: 'How many blue dice do you stake on the initiative?',
    fr: 'Combien de dés bleus misez-vous sur l’initiative ?',
  },
  'routine.stake': { en: 'Dice staked on the initiative', fr: 'Les dés misés sur l’initiative' },
  'ask.draw': {
    en: 'Activate a unit: each shows the dice that it draws. Your bag holds {blue} blue and {red} red.',
    fr: 'Activez une unité : chacune affiche ses dés à piocher. Votre pioche contient {blue, plural, one {# bleu} other {# bleus}} et {red, plural, one {# rouge} other {# rouges}}.',
  },
  'pass.draw': { en: 'Give up the phase', fr: 'Passer la main' },
  'ask.lead': {
    en: 'Play a card for the initiative. The higher wins, and aces are low.',
    fr: 'Abattez une carte pour l’initiative. La plus forte gagne, et l’as vaut 1.',
  },
  'routine.lead': { en: 'The card played for the initiative', fr: 'La carte jouée pour l’initiative' },
  'ask.openDivision': {
    en: 'Pick the first unit of a division, or pass.',
    fr: 'Choisissez la première unité d’une division, ou passez.',
  },
  'pass.openDivision': {
    en: 'Pass, and {cards, plural, =0 {give up your last card} one {draw one new card} other {draw # new cards}}',
    fr: 'Passer, et {cards, plural, =0 {rendre votre dernière carte} one {tirer une carte neuve} other {tirer # cartes neuves}}',
  },
  'ask.continueDivision': {
    en: '{division}: activate another unit, or finish.',
    fr: '{division} : activez une autre unité, ou terminez.',
  },
  'pass.continueDivision': { en: 'Finish this division', fr: 'Terminer cette division' },
  'ask.drop': { en: 'The division is done. Drop a card.', fr: 'La division a terminé. Écartez une carte.' },
  'routine.drop': { en: 'The card dropped after a division', fr: 'La carte écartée après une division' },
  'ask.pay': { en: 'Which card do you play for {unit}?', fr: 'Quelle carte jouez-vous pour {unit} ?' },
  'routine.pay': { en: 'The card played for a unit', fr: 'La carte jouée pour une unité' },
  'ask.payCourt': {
    en: 'Add a court card for the reaction of {unit}.',
    fr: 'Ajoutez une figure pour faire réagir {unit}.',
  },
  'routine.payCourt': { en: 'The court card added to a reaction', fr: 'La figure ajoutée à une réaction' },
  'ask.useCard': {
    en: 'The card is yours: activate a unit or a group.',
    fr: 'La carte est à vous : activez une unité ou un groupe.',
  },
  'pass.useCard': { en: 'Let the card go', fr: 'Laisser passer la carte' },
  'ask.useCourt': {
    en: 'A court card: activate a unit, even a second time, or keep it.',
    fr: 'Une figure : activez une unité, même une seconde fois, ou gardez-la.',
  },
  'pass.useCourt': { en: 'Keep it for a reaction or a bonus', fr: 'La garder pour une réaction ou un bonus' },
  'ask.playCard': {
    en: 'Activate a unit or a group with a card from your hand.',
    fr: 'Activez une unité ou un groupe avec une carte de votre main.',
  },
  'pass.playCard': { en: 'Pass', fr: 'Passer' },
  'ask.swap': {
    en: 'Swap a card{optional, select, true {, or stand down until the next turn} other {}}.',
    fr: 'Changez une carte{optional, select, true {, ou restez-en là jusqu’au prochain tour} other {}}.',
  },
  'pass.swap': { en: 'Stand down', fr: 'En rester là' },
  'ask.group': { en: 'Who joins {unit}?', fr: 'Qui se joint à {unit} ?' },
  'routine.group': { en: 'Who joins a group', fr: 'La composition d’un groupe' },
  'ask.react': {
    en: '{unit}: the enemy is about to act. Do you react first?',
    fr: '{unit} : l’ennemi va agir. Réagissez-vous avant lui ?',
  },
  'pass.react': { en: 'No reaction', fr: 'Ne pas réagir' },
  'routine.react': { en: 'Reactions', fr: 'Les réactions' },
  'ask.act': {
    en: '{unit}: move, then attack with {dice, plural, one {one die} other {# dice}}.',
    fr: '{unit} : bougez, puis attaquez avec {dice, plural, one {un dé} other {# dés}}.',
  },
  'ask.reaction': {
    en: '{unit}: react with one move or one attack.',
    fr: '{unit} : réagissez par un mouvement ou une attaque.',
  },
  'roll.initiative': { en: '{side}: roll for the initiative.', fr: '{side} : lancez les dés d’initiative.' },
  'roll.rollOff': {
    en: '{side}: roll to see who starts.',
    fr: '{side} : lancez un dé pour savoir qui commence.',
  },
  'roll.attack': { en: '{side}: roll the attack.', fr: '{side} : lancez les dés d’attaque.' },
  'roll.morale': { en: '{side}: roll for morale.', fr: '{side} : lancez les dés de moral.' },
  'roll.pursuit': { en: '{side}: roll for the pursuit.', fr: '{side} : lancez les dés de poursuite.' },
  'verdict.wipedOut': {
    en: '{side}: the army is destroyed to its last unit.',
    fr: '{side} : l’armée est anéantie jusqu’à sa dernière unité.',
  },
  'result.broken': {
    en: '{side}: the army breaks, with {destroyed} of {units} units destroyed{routed, plural, =0 {} other { and # routed}}. After the pursuit, {casualties, plural, one {one is} other {# are}} lost for good.',
    fr: '{side} : l’armée est brisée, avec {destroyed, plural, one {# unité anéantie} other {# unités anéanties}} sur {units}{routed, plural, =0 {} other { et # en déroute}}. Après la poursuite, {casualties, plural, one {# est perdue} other {# sont perdues}} pour de bon.',
  },
  'result.nightfall': {
    en: 'Night falls. {side}: the heavier losses, with {destroyed} of {units} units destroyed{routed, plural, =0 {} other { and # routed}}.',
    fr: 'La nuit tombe. {side} : les pertes les plus lourdes, avec {destroyed, plural, one {# unité anéantie} other {# unités anéanties}} sur {units}{routed, plural, =0 {} other { et # en déroute}}.',
  },
  'result.level': {
    en: 'Night falls, and each army has lost the same share.',
    fr: 'La nuit tombe, et les deux armées ont perdu la même part de leurs unités.',
  },
  'result.bothBroken': {
    en: 'Both armies break at once.',
    fr: 'Les deux armées se brisent au même instant.',
  },
} satisfies Messages;
