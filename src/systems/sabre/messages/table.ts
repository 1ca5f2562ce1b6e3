import type { Messages } from '../../../text/words.ts';

export const tableMessages = {
  length: { en: '{length, number}\u00a0cm', fr: '{length, number}\u00a0cm' },
  formation: {
    en: '{formation, select, open {open order} other {close order}}',
    fr: '{formation, select, open {ordre lâche} other {ordre serré}}',
  },
  phase: {
    en: '{phase, select, deployment {deployment} initiative {initiative} orders {orders} movement {movement} defence {defenders fire} closing {chargers close in} pistols {chargers fire} melee {first round of melee} results {results and pursuit} secondMelee {second round of melee} secondResults {last results} fire {the rest fire} other {reorganisation}}',
    fr: '{phase, select, deployment {déploiement} initiative {initiative} orders {ordres} movement {mouvement} defence {tir défensif} closing {fin des charges} pistols {tir en charge} melee {mêlée, 1er round} results {résultats et poursuite} secondMelee {mêlée, 2e round} secondResults {derniers résultats} fire {derniers tirs} other {réorganisation}}',
  },
  'scene.setUp': { en: 'Deployment', fr: 'Déploiement' },
  'scene.turn': { en: 'Turn {turn} of {turns}', fr: 'Tour {turn} sur {turns}' },
  'scene.score': { en: 'score {first}–{second}', fr: 'score {first}–{second}' },
  'scene.points': { en: 'Command points', fr: 'Points de commandement' },
  'scene.subtitle': {
    en: '{role, select, chief {Commander in chief} deputy {Second in command} foot {Foot} other {Horse}}',
    fr: '{role, select, chief {Commandant en chef} deputy {Commandant en second} foot {Infanterie} other {Cavalerie}}',
  },
  'notice.awaited': {
    en: '{arrival, select, ambush {In ambush} flank {On a flank march} other {On the way}}: appears at the end of this turn on {need} or less.',
    fr: '{arrival, select, ambush {En embuscade} flank {En marche de flanc} other {En route}} : arrive à la fin de ce tour sur {need} ou moins.',
  },
  going: {
    en: '{going, select, impassable {Impassable} rough {Slows close order, and spoils impetus} obstacle {An obstacle: foot behind it hinders horse} other {Open ground}}{cover, select, light {, light cover} heavy {, heavy cover} other {}}{hides, select, true {, blocks sight} other {}}',
    fr: '{going, select, impassable {Infranchissable} rough {Ralentit l’ordre serré et brise l’impetus} obstacle {Obstacle : les fantassins qu’il abrite gênent la cavalerie} other {Terrain dégagé}}{cover, select, light {, couvert léger} heavy {, couvert lourd} other {}}{hides, select, true {, bloque la vue} other {}}',
  },
  'status.order': { en: 'on {order}', fr: 'ordre : {order}' },
  'status.secret': { en: 'on {order}, face down', fr: 'ordre caché : {order}' },
  'status.faceDown': { en: 'order face down', fr: 'ordre caché' },
  'status.none': { en: 'no order', fr: 'sans ordre' },
  'status.bases': {
    en: '{bases} of {all, plural, one {one base} other {# bases}}',
    fr: '{bases, plural, one {# socle} other {# socles}} sur {all}',
  },
  'status.wounds': {
    en: '{wounds, plural, one {one loss marker} other {# loss markers}}',
    fr: '{wounds, plural, one {un pion de perte} other {# pions de perte}}',
  },
  'status.pending': {
    en: '{wounds, plural, one {one wound} other {# wounds}} to take at the end of this step',
    fr: '{wounds, plural, one {une blessure} other {# blessures}} à subir à la fin de l’étape',
  },
  'status.disordered': { en: 'in disorder', fr: 'en désordre' },
  'status.fleeing': { en: 'in flight', fr: 'en fuite' },
  'status.engaged': { en: 'in melee', fr: 'en mêlée' },
  'status.charging': { en: 'charging {target}', fr: 'charge : {target}' },
  'status.hidden': {
    en: 'not here yet, and unseen by the enemy',
    fr: 'pas encore là, et invisible à l’ennemi',
  },
  'status.points': {
    en: '{points, plural, one {one command point} other {# command points}} left',
    fr: '{points, plural, one {# point de commandement restant} other {# points de commandement restants}}',
  },
  'fact.bases': { en: 'Bases', fr: 'Socles' },
  'fact.skill': { en: 'Skill', fr: 'Adresse' },
  'fact.armour': { en: 'Armour', fr: 'Armure' },
  'fact.morale': { en: 'Morale', fr: 'Moral' },
  'fact.melee': { en: 'Dice', fr: 'Dés' },
  'fact.impetus': { en: 'Impetus', fr: 'Impetus' },
  'fact.move': { en: 'Move', fr: 'Mouv.' },
  'fact.command': { en: 'Command', fr: 'Pts de cdt' },
  'fact.range': { en: 'Range', fr: 'Portée' },
  'fact.orderCost': { en: 'Cost of an order', fr: 'Coût d’un ordre' },
  'card.weapon': {
    en: '{short}/{long}\u00a0cm, {dice, plural, one {one die} other {# dice}} a base',
    fr: '{short}/{long}\u00a0cm, {dice, plural, one {un dé} other {# dés}} par socle',
  },
  'card.aim': { en: '{amount} Skill', fr: '{amount} en Adresse' },
  'card.pierce': { en: '{amount} Armour', fr: '{amount} à l’Armure' },
  'card.unwieldy': { en: '{amount} after moving', fr: '{amount} après mouvement' },
  'card.onTheCharge': { en: 'fires on the charge', fr: 'tire en charge' },
  'card.overhead': { en: 'overhead', fr: 'en cloche' },
  'card.either': { en: 'close or open order', fr: 'ordre serré ou lâche' },
  'card.cost': {
    en: '{cost, plural, one {# point} other {# points}}',
    fr: '{cost, plural, one {# point} other {# points}}',
  },
  'roster.unit': { en: 'Unit', fr: 'Unité' },
  'roster.wounds': { en: 'Wounds', fr: 'Blessures' },
  'roster.total': {
    en: '{cost, plural, one {# point} other {# points}}, and {points, plural, one {one command point} other {# command points}} a turn.',
    fr: '{cost, plural, one {# point} other {# points}}, et {points, plural, one {un point} other {# points}} de commandement par tour.',
  },
  'roster.commander': {
    en: '{points, plural, one {One point} other {# points}}, with a range of {range}.',
    fr: '{points, plural, one {Un point} other {# points}}, avec une portée de {range}.',
  },
  'roster.awaited': {
    en: '{arrival, select, ambush {In ambush} flank {On a flank march} other {A reinforcement}}. Write down in secret where it will appear.',
    fr: '{arrival, select, ambush {En embuscade} flank {En marche de flanc} other {En renfort}}. Notez en secret où l’unité apparaîtra.',
  },
  'sheet.counters': { en: 'Order counters', fr: 'Pions d’ordre' },
  'sheet.countersHelp': {
    en: 'One of each order for every unit. Cut them out and glue them to card, so that their backs are alike.',
    fr: 'Un pion de chaque ordre par unité. Découpez-les et collez-les sur du carton, pour que leurs dos soient identiques.',
  },
} satisfies Messages;
