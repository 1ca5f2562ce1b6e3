import type { Messages } from '../../../text/words.ts';

export const logMessages = {
  'log.turn': { en: 'Turn {turn}', fr: 'Tour {turn}' },
  'log.deploys': { en: '{side} deploy.', fr: '{side} : déploiement.' },
  'log.hides': { en: '{side} choose their hiding places.', fr: '{side} : les cachettes sont choisies.' },
  'log.bids': {
    en: '{side} bid {points, plural, =0 {nothing} one {one point} other {# points}}.',
    fr: '{side} : {points, plural, =0 {aucune mise} one {mise d’un point} other {mise de # points}}.',
  },
  'log.initiative': {
    en: '{side} win the initiative, {total} to {against}.',
    fr: '{side} : initiative gagnée, {total} contre {against}.',
  },
  'log.initiativeTied': {
    en: 'The initiative is tied at {total}, and is rolled again.',
    fr: 'Égalité à {total} pour l’initiative : on relance.',
  },
  'log.leads': {
    en: '{side} choose to go {first, select, true {first} other {second}}.',
    fr: '{side} : ce camp choisit de jouer en {first, select, true {premier} other {second}}.',
  },
  'log.orders': {
    en: '{side} spend {cost, plural, one {one point} other {# points}}{count, plural, =0 {} one {, with a new order for {units}} other {, with new orders for {units}}}.',
    fr: '{side} : {cost, plural, one {un point dépensé} other {# points dépensés}}{count, plural, =0 {} one {, avec un nouvel ordre pour {units}} other {, avec de nouveaux ordres pour {units}}}.',
  },
  'log.noOrders': { en: '{side} let their orders stand.', fr: '{side} : les ordres sont maintenus.' },
  'log.sealed': { en: '{unit}: {order} order given.', fr: '{unit} : ordre {order} donné.' },
  'log.shows': {
    en: '{unit}: {order} order revealed.',
    fr: '{unit} : ordre {order} révélé.',
  },
  'log.rallies': { en: '{unit}: facing about, with no order.', fr: '{unit} : demi-tour, sans ordre.' },
  'log.transfers': {
    en: 'A command point is passed to {unit}.',
    fr: '{unit} : un point de commandement reçu.',
  },
  'log.reorganises': {
    en: '{unit}: ranks closed{steadied, select, true {, and good order restored} other {}}{markers, plural, =0 {} other {; loss markers removed: {removed} of #}}.',
    fr: '{unit} : on serre les rangs{steadied, select, true {, et le bon ordre revient} other {}}{markers, plural, =0 {} other { ; pions de perte retirés : {removed} sur #}}.',
  },
  'log.tests': {
    en: '{unit}: a test on {morale} or less {trial, select, rally {to rally} charge {for a charge that fell short} fire {for a lost base} other {for a heavy defeat}}. {trial, select, rally {{passed, select, true {The unit rallies} other {The flight goes on}}} charge {The order is {passed, select, true {kept} other {lost}}} other {It is {passed, select, true {passed} other {failed}}}}.',
    fr: '{unit} : test à {morale} ou moins {trial, select, rally {pour se rallier} charge {après une charge trop courte} fire {pour un socle perdu} other {après une lourde défaite}}. {trial, select, rally {{passed, select, true {L’unité se rallie} other {La fuite continue}}} charge {L’ordre est {passed, select, true {conservé} other {perdu}}} other {Il est {passed, select, true {réussi} other {raté}}}}.',
  },
  'log.morale': { en: 'Morale: {terms}.', fr: 'Moral : {terms}.' },
  'log.moves': {
    en: '{unit}: {manner, select, charge {{length} at the charge} fallBack {{length} back} flight {{length} in flight} pursuit {{length} in pursuit} aside {a step aside} turn {a turn in place} other {a move of {length}}}.',
    fr: '{unit} : {manner, select, charge {{length} en charge} fallBack {recul de {length}} flight {fuite de {length}} pursuit {poursuite de {length}} aside {un pas de côté} turn {pivot sur place} other {mouvement de {length}}}.',
  },
  'log.reforms': { en: '{unit}: now in {formation}.', fr: '{unit} : passage en {formation}.' },
  'log.charges': { en: '{unit}: a charge at {target}!', fr: '{unit} : charge sur {target} !' },
  'log.counterCharges': {
    en: '{unit}: a counter-charge at {target}!',
    fr: '{unit} : contre-charge sur {target} !',
  },
  'log.contact': {
    en: '{unit}: into the {face, select, front {front} rear {rear} other {flank}} of {target}{impetus, select, true {, with impetus} other {}}.',
    fr: '{unit} : contact {face, select, front {de face} rear {de dos} other {de flanc}} avec {target}{impetus, select, true {, avec impetus} other {}}.',
  },
  'log.stage': {
    en: 'Combat, step {step} of {steps}: {stage}',
    fr: 'Combat, étape {step} sur {steps} : {stage}',
  },
  'log.fires': {
    en: '{unit}: fire on {target}. {hits, plural, =0 {No hit} one {One hit} other {# hits}}{hits, plural, =0 {} other {, {wounds, plural, =0 {no wound} one {one wound} other {# wounds}}}}.',
    fr: '{unit} : feu sur {target}. {hits, plural, =0 {Aucune touche} one {Une touche} other {# touches}}{hits, plural, =0 {} other {, {wounds, plural, =0 {aucune blessure} one {une blessure} other {# blessures}}}}.',
  },
  'log.strikes': {
    en: '{unit}: melee with {target}. {hits, plural, =0 {No hit} one {One hit} other {# hits}}{hits, plural, =0 {} other {, {wounds, plural, =0 {no wound} one {one wound} other {# wounds}}}}.',
    fr: '{unit} : mêlée contre {target}. {hits, plural, =0 {Aucune touche} one {Une touche} other {# touches}}{hits, plural, =0 {} other {, {wounds, plural, =0 {aucune blessure} one {une blessure} other {# blessures}}}}.',
  },
  'log.toHit': {
    en: '{dice, plural, one {One die} other {# dice}}{long, plural, =0 {} other { (# at long range, which must hit twice)}} on {skill} or less{terms}.',
    fr: '{dice, plural, one {Un dé} other {# dés}}{long, plural, =0 {} other { (# à longue portée, à réussir deux fois)}} sur {skill} ou moins{terms}.',
  },
  'log.toSave': {
    en: '{armour, plural, =0 {No Armour save} other {Armour saves on # or less}}{terms}.',
    fr: '{armour, plural, =0 {Pas de sauvegarde d’Armure} other {L’Armure sauve sur # ou moins}}{terms}.',
  },
  'log.suffers': {
    en: 'End of the step. {unit}: {wounds, plural, one {one wound} other {# wounds}}{bases, plural, =0 {} one {, and a base is lost} other {, and # bases are lost}}.',
    fr: 'Fin de l’étape. {unit} : {wounds, plural, one {une blessure} other {# blessures}}{bases, plural, =0 {} one {, et un socle perdu} other {, et # socles perdus}}.',
  },
  'log.result': {
    en: 'Melee won by {winners} against {losers}, {high} to {low}.',
    fr: 'Mêlée gagnée par {winners} contre {losers}, {high} à {low}.',
  },
  'log.tie': {
    en: 'A tie at {high} between {winners} and {losers}: both fall back.',
    fr: 'Égalité à {high} entre {winners} et {losers} : chacun recule.',
  },
  'log.score': { en: '{units}: {terms}.', fr: '{units} : {terms}.' },
  'log.shaken': {
    en: '{unit}: {nerve, select, fleeing {in flight} other {in disorder}}, with no order.',
    fr: '{unit} : {nerve, select, fleeing {en fuite} other {en désordre}}, et sans ordre.',
  },
  'log.removed': {
    en: '{unit}: {fate, select, fled {fled from the field} scattered {the last of them scatter} caught {ridden down in flight} trapped {cut down, with no way to flee} other {wiped out}}.',
    fr: '{unit} : {fate, select, fled {l’unité quitte le champ de bataille} scattered {les derniers hommes se dispersent} caught {les fuyards sont rattrapés et dispersés} trapped {l’unité, cernée, est taillée en pièces} other {l’unité est anéantie}}.',
  },
  'log.delayed': {
    en: 'No sign yet of {unit}, needing {need} or less.',
    fr: '{unit} : rien en vue pour l’instant, il fallait {need} ou moins.',
  },
  'log.arrives': {
    en: '{unit}: {arrival, select, ambush {out of ambush} flank {the flank march arrives} other {reinforcements arrive}}!',
    fr: '{unit} : {arrival, select, ambush {l’embuscade surgit} flank {la marche de flanc débouche} other {les renforts arrivent}} !',
  },
  term: {
    en: '{amount}{cause, select, own {} impetus { for impetus} obstacle { for the obstacle} disorder { for disorder} weapon { for the weapon} moved { for moving} cover { for cover} openOrder { for open order} lostBases { for lost bases} wounds { for wounds} flank { for the flank} rear { for the rear} numbers { for numbers} other { for this test}}',
    fr: '{amount}{cause, select, own {} impetus { pour l’impetus} obstacle { pour l’obstacle} disorder { pour le désordre} weapon { pour l’arme} moved { pour le mouvement} cover { pour le couvert} openOrder { pour l’ordre lâche} lostBases { pour les socles perdus} wounds { pour les blessures} flank { pour le flanc} rear { pour le dos} numbers { pour le nombre} other { pour ce test}}',
  },
  'term.ability': { en: '{amount} for {ability}', fr: '{amount} pour {ability}' },
} satisfies Messages;
