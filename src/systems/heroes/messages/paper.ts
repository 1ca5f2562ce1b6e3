import type { Messages } from '../../../text/words.ts';

/** The chronicle, the cards and the sheets. */
export const paperMessages = {
  'chronicle.armies': { en: '{allies} against {enemy}.', fr: '{allies} contre {enemy}.' },
  'chronicle.won': {
    en: '{ours, select, true {Victory} other {Defeat}} for {army}, {turns, plural, one {in one turn} other {after # turns}}.',
    fr: '{ours, select, true {Victoire} other {Défaite}} pour {army}, {turns, plural, one {en un tour} other {après # tours}}.',
  },
  'chronicle.drawn': {
    en: 'No victor, {turns, plural, one {after one turn} other {after # turns}}.',
    fr: 'Pas de vainqueur, {turns, plural, one {après un tour} other {après # tours}}.',
  },
  'chronicle.open': { en: 'The battle is still being fought.', fr: 'La bataille se poursuit.' },
  'chronicle.party': { en: 'The party', fr: 'Le groupe' },
  'chronicle.character': { en: 'Character', fr: 'Personnage' },
  'chronicle.wounds': { en: 'Wounds', fr: 'Blessures' },
  'chronicle.falls': { en: 'Times down', fr: 'Fois à terre' },
  'chronicle.armiesTitle': { en: 'The armies', fr: 'Les armées' },
  'chronicle.army': { en: 'Army', fr: 'Armée' },
  'card.opportunity': { en: 'Opportunity', fr: 'Opportunité' },
  'card.score': { en: 'Score', fr: 'Score' },
  'card.rounds': { en: 'Rounds', fr: 'Rounds' },
  'card.experience': { en: 'Experience', fr: 'Expérience' },
  'card.objective': { en: 'Objective', fr: 'Objectif' },
  'card.opposition': { en: 'Opposition', fr: 'Adversité' },
  'card.burden': {
    en: '−{burden} to all the characters’ rolls.',
    fr: '−{burden} à tous les jets des personnages.',
  },
  'card.success': { en: 'Success: {effect}.', fr: 'Réussite : {effect}.' },
  'card.failure': { en: 'Failure: {effect}.', fr: 'Échec : {effect}.' },
  'sheet.title': { en: 'Battle sheet: {name}', fr: 'Feuille de bataille : {name}' },
  'sheet.general': { en: 'General', fr: 'Général' },
  'sheet.turns': { en: 'The turns', fr: 'Les tours' },
  'sheet.turn': { en: 'Turn', fr: 'Tour' },
  'sheet.ourOrder': { en: 'Our order', fr: 'Notre ordre' },
  'sheet.theirOrder': { en: 'Their order', fr: 'Leur ordre' },
  'sheet.outcome': { en: 'Outcome', fr: 'Issue' },
  'sheet.losses': { en: 'Losses', fr: 'Pertes' },
  'sheet.opportunities': { en: 'Opportunities', fr: 'Opportunités' },
  'sheet.played': { en: 'Played', fr: 'Jouée' },
  'reference.turn': { en: 'A turn', fr: 'Un tour' },
  'reference.orders': {
    en: 'Orders. Both generals roll Art of War; within {standoff} is a stand-off.',
    fr: 'Ordres. Les deux généraux lancent l’Art de la guerre ; à {standoff} près, c’est un statu quo.',
  },
  'reference.individual': {
    en: 'Individual phase. Damage in the melee; one action in the rear guard.',
    fr: 'Phase individuelle. Dégâts dans la mêlée ; une action à l’arrière-garde.',
  },
  'reference.heroic': {
    en: 'Heroic phase. Battle Sense against the enemy’s difficulty: +{tide} in victory, −{tide} in defeat.',
    fr: 'Phase héroïque. Sens des batailles contre la difficulté ennemie : +{tide} en victoire, −{tide} en défaite.',
  },
  'reference.losses': {
    en: 'Losses. {shock} steps at once cost a step of morale.',
    fr: 'Pertes. {shock} crans d’un coup coûtent un cran de moral.',
  },
  'reference.placement': {
    en: 'Placement. Battle Sense against {rearDifficulty} to reach the rear guard.',
    fr: 'Placement. Sens des batailles contre {rearDifficulty} pour gagner l’arrière-garde.',
  },
  'reference.table': { en: 'Steps lost, winner/loser', fr: 'Crans perdus, vainqueur/perdant' },
  'reference.corner': { en: 'Winner', fr: 'Vainqueur' },
  'reference.damage': { en: 'Dice of damage', fr: 'Dés de dégâts' },
  'reference.cause': { en: 'Cause', fr: 'Cause' },
  'reference.dice': { en: 'Dice', fr: 'Dés' },
  'reference.testLead': { en: 'Tests', fr: 'Tests' },
  'reference.test': {
    en: '{dice}{skillAdds, select, points { + skill} other {, with a die more for each point of skill}}, passing at the difficulty or over.',
    fr: '{dice}{skillAdds, select, points { + compétence} other {, avec un dé de plus par point de compétence}} ; réussi à la difficulté ou plus.',
  },
  'reference.tiredLead': { en: 'Tiredness', fr: 'Fatigue' },
  'reference.tired': {
    en: '−{tiredness} for each turn beyond {freshTurns} without rest{charactersTire, select, true {} other {, for the generals only}}.',
    fr: '−{tiredness} par tour sans repos au-delà de {freshTurns}{charactersTire, select, true {} other {, pour les généraux seuls}}.',
  },
  'reference.healingLead': { en: 'Healing', fr: 'Soins' },
  'reference.healing': {
    en: '{healingDice}d{damageSides}, up to the maximum{healingRaises, select, true {} other {, and not for one who is down}}.',
    fr: '{healingDice}d{damageSides}, sans dépasser le maximum{healingRaises, select, true {} other {, sauf pour qui est à terre}}.',
  },
  'reference.levelsLead': { en: 'Wound levels', fr: 'Niveaux de blessure' },
  'reference.levels': {
    en: 'One at {lightWound} points, two at {seriousWound}, three at {graveWound}.',
    fr: 'Un à partir de {lightWound} points, deux à {seriousWound}, trois à {graveWound}.',
  },
  'reference.rewardLead': { en: 'Rewards', fr: 'Récompenses' },
  'reference.reward': {
    en: '{leaderShare}% of the experience to the leader, {friendShare}% to the others.',
    fr: '{leaderShare} % de l’expérience pour le meneur, {friendShare} % pour les autres.',
  },
} satisfies Messages;
