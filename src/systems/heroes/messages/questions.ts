import type { Messages } from '../../../text/words.ts';

/** What is asked, what is refused, and how a battle ends. */
export const questionMessages = {
  'ask.orders': { en: 'The generals give their orders.', fr: 'Les généraux donnent leurs ordres.' },
  'ask.command': { en: '{side}: what is the order?', fr: '{side} : quel est l’ordre ?' },
  'routine.command': { en: 'The generals’ orders', fr: 'Les ordres des généraux' },
  'ask.individual': {
    en: 'Battle Sense keeps each character from the worst.',
    fr: 'Le Sens des batailles évite le pire à chacun.',
  },
  'ask.damage': { en: 'Each character rolls their damage.', fr: 'Chaque personnage lance ses dégâts.' },
  'ask.heroic': {
    en: 'Battle Sense may find an opportunity.',
    fr: 'Le Sens des batailles peut révéler une opportunité.',
  },
  'ask.offer': { en: 'Choose the opportunity to offer.', fr: 'Choisissez l’opportunité à proposer.' },
  'ask.opportunity': {
    en: 'Play it in your own game, then record how it ends.',
    fr: 'Jouez-la avec vos règles, puis notez son issue.',
  },
  'ask.placement': {
    en: 'Each character chooses the melee or the rear guard.',
    fr: 'Chacun choisit la mêlée ou l’arrière-garde.',
  },
  'roll.artOfWar': { en: 'Roll Art of War.', fr: 'Lancez l’Art de la guerre.' },
  'roll.sense': { en: 'Roll Battle Sense.', fr: 'Lancez le Sens des batailles.' },
  'roll.damage': { en: 'Roll the damage.', fr: 'Lancez les dégâts.' },
  'roll.healing': { en: 'Roll the healing.', fr: 'Lancez les soins.' },
  'roll.opportunity': { en: 'Roll for the opportunity.', fr: 'Lancez pour l’opportunité.' },
  'refuse.impossibleRoll': {
    en: 'These dice give a whole number from {least} to {most}.',
    fr: 'Ces dés donnent un nombre entier de {least} à {most}.',
  },
  'refuse.noSuchRoll': {
    en: 'That roll is not made in this phase.',
    fr: 'Ce jet n’a pas lieu dans cette phase.',
  },
  'refuse.groundDenied': {
    en: 'That army is denied the ground, and cannot attack this turn.',
    fr: 'Le terrain est interdit à cette armée : elle ne peut pas attaquer ce tour-ci.',
  },
  'refuse.cannotCarry': {
    en: 'A friend still standing in the melee can carry one who is down.',
    fr: 'Un ami encore debout dans la mêlée peut porter un seul personnage à terre.',
  },
  'refuse.cannotJoin': {
    en: 'Only those standing in the melee, and carrying nobody, take part.',
    fr: 'Seuls participent ceux qui sont debout dans la mêlée et ne portent personne.',
  },
  'refuse.isDown': {
    en: 'A character who is down cannot do that.',
    fr: 'Un personnage à terre ne peut pas faire cela.',
  },
  'refuse.noClash': {
    en: 'The generals have not rolled yet.',
    fr: 'Les généraux n’ont pas encore lancé les dés.',
  },
  'refuse.oneAtATime': {
    en: 'An opportunity is already under way.',
    fr: 'Une opportunité est déjà en cours.',
  },
  'result.destroyed': {
    en: '{army}: nobody is left to fight.',
    fr: '{army} : il ne reste personne pour combattre.',
  },
  'result.broken': {
    en: '{army}: morale breaks, and the ranks with it.',
    fr: '{army} : le moral cède, et les rangs avec lui.',
  },
  'result.fled': {
    en: '{army}: the army gets away, and gives up the field.',
    fr: '{army} : l’armée s’échappe et abandonne le terrain.',
  },
  'result.outlasted': {
    en: '{army}: the heavier losses decide it.',
    fr: '{army} : les pertes les plus lourdes font la différence.',
  },
  'result.bothBeaten': {
    en: 'Neither army can hold the field.',
    fr: 'Aucune des deux armées ne peut tenir le terrain.',
  },
  'result.spent': {
    en: 'The armies part, equally spent.',
    fr: 'Les armées se séparent, aussi épuisées l’une que l’autre.',
  },
  'result.declared': { en: 'The game master ends the battle.', fr: 'Le MJ met fin à la bataille.' },
  'engine.tookBack': { en: 'The game master undoes an entry.', fr: 'Le MJ annule une saisie.' },
  'ending.destroyed': { en: 'an army is destroyed', fr: 'une armée est détruite' },
  'ending.broken': { en: 'an army’s morale breaks', fr: 'le moral d’une armée cède' },
  'ending.fled': { en: 'an army gets away', fr: 'une armée s’échappe' },
  'ending.outlasted': { en: 'the last turn ends', fr: 'le dernier tour s’achève' },
  'ending.bothBeaten': { en: 'both armies are beaten', fr: 'les deux armées sont battues' },
  'ending.spent': { en: 'the armies are equally spent', fr: 'les armées sont aussi épuisées' },
  'ending.declared': { en: 'the game master ends it', fr: 'le MJ y met fin' },
  'measure.damage': { en: 'wounds', fr: 'blessures' },
  'measure.unitsLost': { en: 'steps of size lost', fr: 'crans de taille perdus' },
  'measure.fallen': { en: 'characters who went down', fr: 'personnages mis à terre' },
  'measure.offered': { en: 'opportunities offered', fr: 'opportunités proposées' },
  'measure.seized': { en: 'opportunities won', fr: 'opportunités réussies' },
  'measure.experience': { en: 'experience earned', fr: 'expérience gagnée' },
  'measure.rear': {
    en: 'share of turns spent in the rear guard',
    fr: 'part des tours passés à l’arrière-garde',
  },
} satisfies Messages;
