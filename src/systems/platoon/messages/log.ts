import type { Messages } from '../../../text/words.ts';

/** A unit's name may be singular or plural, so none is the subject of a verb. */
export const logMessages = {
  'log.turn': { en: 'Turn {turn}', fr: 'Tour {turn}' },
  'log.deploys': { en: '{side}: in position.', fr: '{side} : en position.' },
  'log.draws': {
    en: '{side}: their die is drawn{run, plural, one {} other {, # in a row}}.',
    fr: '{side} : leur dé sort du sac{run, plural, one {} other {, # de suite}}.',
  },
  'log.keeps': {
    en: '{unit}: {order, select, ambush {still in Ambush} other {still Down}}.',
    fr: '{unit} : {order, select, ambush {toujours en Embuscade} other {toujours À terre}}.',
  },
  'log.ordered': {
    en: '{unit}: {order, select, ambush {waiting in Ambush} other {going Down}}.',
    fr: '{unit} : {order, select, ambush {en Embuscade} other {À terre}}.',
  },
  'log.extraTurn': {
    en: '{played, select, true {There is time for one more turn.} other {Time is up.}}',
    fr: '{played, select, true {Il reste le temps d’un tour.} other {Le temps est écoulé.}}',
  },
  'log.orderTest': {
    en: '{unit}: {order} order, with a test on {morale} or less. {result, select, obeys {The unit obeys, and sheds a pin} down {The unit goes Down instead} other {A double 6 is a blunder}}.',
    fr: '{unit} : ordre {order}, avec un test à {morale} ou moins. {result, select, obeys {L’unité obéit, et perd un marqueur} down {L’unité se met À terre} other {Double 6 : c’est une bévue}}.',
  },
  'log.moraleTest': {
    en: '{unit}: a test on {morale} or less for {why, select, fire {the fire} other {losses}}. The unit {passed, select, true {holds} other {fails}}.',
    fr: '{unit} : test à {morale} ou moins pour {why, select, fire {l’incendie} other {les pertes}}. L’unité {passed, select, true {tient bon} other {échoue}}.',
  },
  'log.morale': { en: 'Morale: {terms}.', fr: 'Moral : {terms}.' },
  'log.blunders': {
    en: '{unit}: the unit {result, select, fires {fires on friends} flees {flees} other {freezes, and goes Down}}.',
    fr: '{unit} : l’unité {result, select, fires {tire sur les siens} flees {prend la fuite} other {se fige, À terre}}.',
  },
  'log.rallies': {
    en: '{unit}: a rally{shed, plural, =0 {} one { sheds a pin} other { sheds # pins}}, and {left, plural, =0 {no pin is left} one {one is left} other {# are left}}.',
    fr: '{unit} : ralliement{shed, plural, =0 {} one {, un marqueur de moins} other {, # marqueurs de moins}}. {left, plural, =0 {Il n’en reste aucun} other {Il en reste #}}.',
  },
  'log.moves': {
    en: '{unit}: {pace, select, advance {an advance} run {a run} other {a retreat}} of {length}.',
    fr: '{unit} : {pace, select, advance {avance} run {course} other {repli}} de {length}.',
  },
  'log.pivots': {
    en: '{unit}: a turn on the spot.',
    fr: '{unit} : pivot sur place.',
  },
  'log.ducks': {
    en: '{unit}: going Down under fire.',
    fr: '{unit} : À terre sous le feu.',
  },
  'log.losesTarget': {
    en: '{unit}: no weapon can fire any more.',
    fr: '{unit} : plus aucune arme ne peut tirer.',
  },
  'log.ambushes': {
    en: '{unit}: an ambush on {target}.',
    fr: '{unit} : embuscade contre « {target} ».',
  },
  'log.defends': {
    en: '{unit}: defensive fire at {target}.',
    fr: '{unit} : tir défensif sur « {target} ».',
  },
  'log.assaults': {
    en: '{unit}: an assault on {target}.',
    fr: '{unit} : assaut contre « {target} ».',
  },
  'log.boards': {
    en: '{unit}: boarding {target}.',
    fr: '{unit} : embarquement dans « {target} ».',
  },
  'log.leaves': {
    en: '{unit}: getting out of {target}.',
    fr: '{unit} : débarquement de « {target} ».',
  },
  'log.standOff': {
    en: 'Neither {unit} nor {target} can harm the other.',
    fr: '{unit} et {target} ne peuvent se faire aucun mal.',
  },
  'log.fires': {
    en: '{unit}: fire at {target}. {weapon}: {hits, plural, =0 {no hit} one {one hit} other {# hits}}{casualties, plural, =0 {} one {, one casualty} other {, # casualties}}.',
    fr: '{unit} : tir sur « {target} ». {weapon} : {hits, plural, =0 {aucune touche} one {une touche} other {# touches}}{casualties, plural, =0 {} one {, une perte} other {, # pertes}}.',
  },
  'log.toHit': {
    en: '{weapon}: {method, select, flame {automatic hits} other {{shots, plural, one {one shot} other {# shots}} on {need}}}{terms}.',
    fr: '{weapon} : {method, select, flame {touches automatiques} other {{shots, plural, one {un tir} other {# tirs}} à {need}}}{terms}.',
  },
  'log.toDamage': { en: 'Damage value {value}+{terms}.', fr: 'Seuil de dégâts {value}+{terms}.' },
  'log.pierces': {
    en: '{unit}: {effects}.',
    fr: '{unit} : {effects}.',
  },
  'log.glances': {
    en: '{unit}: the hit does no damage.',
    fr: '{unit} : le coup reste sans effet.',
  },
  'log.firstPinned': {
    en: '{unit}: pinned down, with {pins, plural, one {one pin} other {# pins}}.',
    fr: '{unit} : l’unité est clouée au sol, avec {pins, plural, one {un marqueur} other {# marqueurs}}.',
  },
  'log.pinned': {
    en: '{unit}: {pins, plural, one {one more pin} other {# more pins}}, {total} in all.',
    fr: '{unit} : {pins, plural, one {un marqueur} other {# marqueurs}} de plus, {total} en tout.',
  },
  'log.loses': {
    en: '{unit}: {men, plural, one {one man} other {# men}} lost{left, plural, =0 {} other {, # left}}.',
    fr: '{unit} : {men, plural, one {un homme perdu} other {# hommes perdus}}{left, plural, =0 {} other {, il en reste #}}.',
  },
  'log.bailsOut': {
    en: '{unit}: out of the wreck, with {hits, plural, one {one hit} other {# hits}}.',
    fr: '{unit} : sortie de l’épave, avec {hits, plural, one {une touche} other {# touches}}.',
  },
  'log.strikes': {
    en: '{unit}: {dice, plural, one {one blow} other {# blows}} on {need}+, and {casualties, plural, =0 {no casualty} one {one casualty} other {# casualties}} inflicted.',
    fr: '{unit} : {dice, plural, one {un coup} other {# coups}} à {need}+, {casualties, plural, =0 {aucune perte infligée} one {une perte infligée} other {# pertes infligées}}.',
  },
  'log.removed': {
    en: '{unit}: the unit {fate, select, killed {is wiped out} broken {has as many pins as its morale, and breaks} routed {breaks and runs} overrun {loses the assault, and is destroyed} wrecked {is a wreck} abandoned {is abandoned by its crew} other {cannot get out, and is lost}}.',
    fr: '{unit} : l’unité {fate, select, killed {n’a plus un homme} broken {a autant de marqueurs que de moral, et se débande} routed {se débande} overrun {perd l’assaut, et disparaît} wrecked {n’est plus qu’une épave} abandoned {perd son équipage, qui l’abandonne} other {ne peut pas sortir, et disparaît}}.',
  },
  effect: {
    en: '{effect, select, stunned {stunned} immobilised {immobilised} burning {on fire} other {destroyed}}',
    fr: '{effect, select, stunned {équipage sonné} immobilised {immobilisation} burning {incendie} other {destruction}}',
  },
  order: {
    en: '{order, select, fire {Fire} advance {Advance} run {Run} ambush {Ambush} rally {Rally} other {Down}}',
    fr: '{order, select, fire {Feu} advance {Avance} run {Course} ambush {Embuscade} rally {Ralliement} other {À terre}}',
  },
  need: {
    en: '{need, plural, =2 {2+} =3 {3+} =4 {4+} =5 {5+} =6 {6} other {6 and then 6}}',
    fr: '{need, plural, =2 {2+} =3 {3+} =4 {4+} =5 {5+} =6 {6} other {6 puis 6}}',
  },
  length: {
    en: '{length, number}{scale, select, centimetres { cm} other {″}}',
    fr: '{length, number}{scale, select, centimetres { cm} other {″}}',
  },
  term: { en: '{amount} {cause}', fr: '{amount} {cause}' },
  'term.ability': { en: 'for {ability}', fr: 'pour {ability}' },
  'term.experience': { en: 'for experience', fr: 'pour l’expérience' },
  'term.pins': { en: 'for pins', fr: 'pour les marqueurs' },
  'term.officer': { en: 'for an officer', fr: 'pour un officier' },
  'term.pointBlank': { en: 'at point-blank range', fr: 'à bout portant' },
  'term.longRange': { en: 'over half range', fr: 'au-delà de la demi-portée' },
  'term.recruits': { en: 'for recruits', fr: 'pour des recrues' },
  'term.moving': { en: 'on the move', fr: 'en mouvement' },
  'term.down': { en: 'for a target that is Down', fr: 'pour une cible À terre' },
  'term.small': { en: 'for a small target', fr: 'pour une petite cible' },
  'term.softCover': { en: 'for soft cover', fr: 'pour un couvert léger' },
  'term.hardCover': { en: 'for hard cover', fr: 'pour un couvert lourd' },
  'term.ranging': { en: 'for ranging in', fr: 'pour le réglage du tir' },
  'term.weapon': { en: 'for penetration', fr: 'pour la pénétration' },
  'term.side': { en: 'from the side', fr: 'de flanc' },
  'term.rear': { en: 'from the rear', fr: 'de dos' },
} satisfies Messages;
