import type { SummaryLine } from '../../../contract/summary.ts';

export const REFERENCE: readonly SummaryLine[] = [
  { heading: { en: 'A turn', fr: 'Un tour' } },
  {
    rule: 'F2',
    lead: { en: 'Activation', fr: 'Activation' },
    text: {
      en: 'Take turns to activate one unit each. {edition, select, 2 {It moves, then each figure uses one weapon and its power. A run or a charge adds {runBonus}″.} other {A figure has {movementPoints} movement points of {pointLength}″ and {actionPoints} action points.}} Rough ground counts ×{roughFactor}.',
      fr: 'Activez une unité chacun à votre tour. {edition, select, 2 {Elle bouge, puis chaque figurine emploie une arme et son pouvoir. Course ou charge : +{runBonus}″.} other {Une figurine a {movementPoints} points de mouvement de {pointLength}″ et {actionPoints} points d’action.}} Terrain difficile : ×{roughFactor}.',
    },
  },
  {
    rule: 'F11',
    lead: { en: 'An action point', fr: 'Un point d’action' },
    text: {
      en: '{edition, select, 3 {Attack, ready a weapon, charge or use a power, move {pointLength}″, or reserve.} other {}}',
      fr: '{edition, select, 3 {Attaquer, préparer une arme, charger ou utiliser un pouvoir, bouger de {pointLength}″, ou mettre en réserve.} other {}}',
    },
  },
  {
    rule: 'F2',
    lead: { en: 'Victory', fr: 'Victoire' },
    text: {
      en: 'Each turn, {objectiveScore} for each objective at which you have more figures within {objectiveReach}″. Add the cost of the enemies removed, after turn {turns}.',
      fr: 'À chaque tour, {objectiveScore} par objectif où vous avez le plus de figurines à {objectiveReach}″. Ajoutez le coût des ennemis retirés, après le tour {turns}.',
    },
  },
  { heading: { en: 'Attacks', fr: 'Les attaques' } },
  {
    rule: 'F1',
    lead: { en: 'Dice', fr: 'Les dés' },
    text: {
      en: 'XkY: roll X, add the best Y. An attack kills if it beats the Defence roll.',
      fr: 'XkY : lancez X dés, gardez les Y meilleurs. Une attaque tue si elle dépasse le jet de Défense.',
    },
  },
  {
    rule: 'F4',
    lead: { en: 'Attack', fr: 'Attaque' },
    text: {
      en: '+{supportBonus} for each supporter, up to {mostSupporters}; +{chargeBonus} in a charge{edition, select, 3 {; −{unreadyPenalty} for each point of bulk missing} other {}}. Powers come first.',
      fr: '+{supportBonus} par soutien, jusqu’à {mostSupporters} ; +{chargeBonus} en charge{edition, select, 3 { ; −{unreadyPenalty} par point d’encombrement manquant} other {}}. Les pouvoirs passent d’abord.',
    },
  },
  {
    rule: 'F2',
    lead: { en: 'Defence', fr: 'Défense' },
    text: {
      en: 'Against a shot, +{lightCover} in light cover and +{heavyCover} in heavy. Walls cover {wallReach}″ behind them.',
      fr: 'Contre un tir, +{lightCover} en couvert léger et +{heavyCover} en couvert lourd. Un muret abrite sur {wallReach}″.',
    },
  },
  {
    rule: 'F2',
    lead: { en: 'Melee', fr: 'Mêlée' },
    text: {
      en: 'Within {meleeReach}″. No shooting out of it{shootIntoMelee, select, true {} other { or into it}}{leaveMelee, select, true {} other {, and no leaving it}}.',
      fr: 'À {meleeReach}″ ou moins. On ne tire pas depuis une mêlée{shootIntoMelee, select, true {} other { ni dedans}}{leaveMelee, select, true {} other {, et on ne la quitte pas}}.',
    },
  },
  {
    rule: 'F14',
    lead: { en: 'Templates', fr: 'Gabarits' },
    text: {
      en: 'Centre it on the target. One attack roll; each figure touched rolls Defence.',
      fr: 'Centrez-le sur la cible. Un seul jet d’attaque ; chaque figurine touchée lance sa Défense.',
    },
  },
  {
    rule: 'F14',
    lead: { en: 'Suppression', fr: 'Suppression' },
    text: {
      en: '{edition, select, 3 {A survivor whose Mental, with cover, is beaten takes a point (at most {mostSuppression}). Each cancels a reserve point and costs an action point.} other {}}',
      fr: '{edition, select, 3 {Un survivant dont le Mental, couvert compris, est dépassé prend un point ({mostSuppression} au plus). Chacun annule un point de réserve et coûte un point d’action.} other {}}',
    },
  },
  { heading: { en: 'Leaders', fr: 'Les meneurs' } },
  {
    rule: 'F3',
    lead: { en: 'Control', fr: 'Contrôle' },
    text: {
      en: 'Stay within {controlRadius}″ of the leader. Otherwise, in attacks, {uncontrolled, select, fives {sixes count as fives} negative {one kept die is subtracted} none {nothing changes} other {{edition, select, 2 {sixes count as fives} other {one kept die is subtracted}}}}.',
      fr: 'Restez à {controlRadius}″ du meneur. Sinon, en attaque, {uncontrolled, select, fives {les 6 valent 5} negative {un dé gardé se soustrait} none {rien ne change} other {{edition, select, 2 {les 6 valent 5} other {un dé gardé se soustrait}}}}.',
    },
  },
  {
    rule: 'F3',
    lead: { en: 'Rout', fr: 'Déroute' },
    text: {
      en: 'On losing the leader, or a figure that leaves half or less: Mental {routTest}+, or remove the unit.',
      fr: 'À la perte du meneur, ou d’une figurine qui laisse la moitié ou moins : Mental {routTest}+, ou retirez l’unité.',
    },
  },
  { heading: { en: 'Reactions', fr: 'Les réactions' } },
  {
    rule: 'F6',
    lead: { en: 'Reserve', fr: 'Réserve' },
    text: {
      en: '{edition, select, 2 {Ends the activation. Answer first when your own unit is charged or shot at.} other {}}',
      fr: '{edition, select, 2 {Termine l’activation. Répondez d’abord si votre unité est chargée ou visée.} other {}}',
    },
  },
  {
    rule: 'F8',
    lead: { en: 'Alert', fr: 'Alerte' },
    text: {
      en: '{edition, select, 2 {{alert, select, true {For a controlled figure with an unused ranged weapon or power. On Mental {alertTest}+, act first when a friend attacks or is attacked. A failure loses the alert, not the reserve.} other {}}} other {}}',
      fr: '{edition, select, 2 {{alert, select, true {Pour une figurine contrôlée qui a une arme de tir ou un pouvoir inutilisé. Sur Mental {alertTest}+, agissez d’abord quand un allié attaque ou est attaqué. Un échec perd l’alerte, non la réserve.} other {}}} other {}}',
    },
  },
  {
    rule: 'F12',
    lead: { en: 'Reserve points', fr: 'Points de réserve' },
    text: {
      en: '{edition, select, 3 {Spend one in any enemy activation to move, shoot, fight, or charge or use a power.} other {}}',
      fr: '{edition, select, 3 {Dépensez-en un à toute activation ennemie pour bouger, tirer, combattre, charger ou utiliser un pouvoir.} other {}}',
    },
  },
];
