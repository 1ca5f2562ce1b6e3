import type { Messages } from '../../../text/words.ts';

export const logMessages = {
  'log.turn': { en: 'Turn {turn}', fr: 'Tour {turn}' },
  'log.deploys': { en: '{side}: in position.', fr: '{side} : en position.' },
  'log.draws': {
    en: 'The die drawn is for {side}{run, plural, one {} other {: # in a row}}.',
    fr: 'Le dé tiré revient à : {side}{run, plural, one {} other { (# de suite)}}.',
  },
  'log.keeps': {
    en: '{unit} {order, select, ambush {stays in Ambush} other {stays Down}}.',
    fr: '{unit} {order, select, ambush {reste en Embuscade} other {reste À terre}}.',
  },
  'log.ordered': {
    en: '{unit} {order, select, ambush {waits in Ambush} other {goes Down}}.',
    fr: '{unit} {order, select, ambush {se met en Embuscade} other {se met À terre}}.',
  },
  'log.extraTurn': {
    en: '{played, select, true {There is time for one more turn.} other {Time is up.}}',
    fr: '{played, select, true {Il reste le temps d’un tour.} other {Le temps est écoulé.}}',
  },
  'log.orderTest': {
    en: '{unit} tests on {morale} or less for {order}, and {result, select, obeys {obeys, shedding a pin} down {goes Down instead} other {blunders on a double 6}}.',
    fr: '{unit} teste à {morale} ou moins ({order}), et {result, select, obeys {obéit, en perdant un marqueur} down {se met À terre} other {commet une bévue sur un double 6}}.',
  },
  'log.moraleTest': {
    en: '{unit} tests on {morale} or less for {why, select, fire {the fire} other {its losses}}, and {passed, select, true {holds} other {fails}}.',
    fr: '{unit} teste à {morale} ou moins pour {why, select, fire {l’incendie} other {ses pertes}}, et {passed, select, true {tient bon} other {échoue}}.',
  },
  'log.morale': { en: 'Morale: {terms}.', fr: 'Moral : {terms}.' },
  'log.blunders': {
    en: '{unit} {result, select, fires {fires on friends} flees {flees} other {freezes, and goes Down}}.',
    fr: '{unit} {result, select, fires {tire sur les siens} flees {prend la fuite} other {se fige, À terre}}.',
  },
  'log.rallies': {
    en: '{unit} rallies{shed, plural, =0 {} one { and sheds a pin} other { and sheds # pins}}: {left, plural, =0 {none is left} one {one is left} other {# are left}}.',
    fr: '{unit} se rallie{shed, plural, =0 {} one { et perd un marqueur} other { et perd # marqueurs}} : {left, plural, =0 {il n’en reste aucun} other {il en reste #}}.',
  },
  'log.moves': {
    en: '{unit} {pace, select, advance {advances} run {runs} other {falls back}} {length}.',
    fr: '{unit} {pace, select, advance {avance de} run {fonce sur} other {recule de}} {length}.',
  },
  'log.pivots': { en: '{unit} turns on the spot.', fr: '{unit} pivote sur place.' },
  'log.ducks': { en: '{unit} goes Down under fire.', fr: '{unit} se met À terre sous le feu.' },
  'log.losesTarget': {
    en: '{unit} no longer has a weapon that can fire.',
    fr: '{unit} n’a plus d’arme en mesure de tirer.',
  },
  'log.ambushes': {
    en: '{unit} springs its ambush on {target}.',
    fr: '{unit} déclenche son embuscade sur : {target}.',
  },
  'log.defends': {
    en: '{unit} fires as {target} comes on.',
    fr: '{unit} ouvre le feu sur l’assaillant : {target}.',
  },
  'log.assaults': { en: '{unit} assaults {target}.', fr: '{unit} donne l’assaut à : {target}.' },
  'log.boards': { en: '{unit} boards {target}.', fr: '{unit} embarque dans : {target}.' },
  'log.leaves': { en: '{unit} gets out of {target}.', fr: '{unit} débarque de : {target}.' },
  'log.standOff': {
    en: 'Neither {unit} nor {target} can harm the other.',
    fr: '{unit} et {target} ne peuvent se faire aucun mal.',
  },
  'log.fires': {
    en: '{unit} fires at {target}. {weapon}: {hits, plural, =0 {no hit} one {one hit} other {# hits}}{casualties, plural, =0 {} one {, one casualty} other {, # casualties}}.',
    fr: '{unit} tire sur : {target}. {weapon} : {hits, plural, =0 {aucune touche} one {une touche} other {# touches}}{casualties, plural, =0 {} one {, une perte} other {, # pertes}}.',
  },
  'log.toHit': {
    en: '{weapon}: {method, select, flame {automatic hits} other {{shots, plural, one {one shot} other {# shots}} on {need}}}{terms}.',
    fr: '{weapon} : {method, select, flame {touches automatiques} other {{shots, plural, one {un tir} other {# tirs}} à {need}}}{terms}.',
  },
  'log.toDamage': { en: 'Damage value {value}+{terms}.', fr: 'Seuil de dégâts {value}+{terms}.' },
  'log.pierces': { en: '{unit} is {effects}.', fr: '{unit} : {effects}.' },
  'log.glances': { en: 'The hit does not damage {unit}.', fr: 'Le coup reste sans effet sur : {unit}.' },
  'log.pinned': {
    en: '{unit} takes {pins, plural, one {a pin} other {# pins}}, and has {total}.',
    fr: '{unit} reçoit {pins, plural, one {un marqueur} other {# marqueurs}}, et en a {total}.',
  },
  'log.loses': {
    en: '{unit} loses {men, plural, one {a man} other {# men}}: {left, plural, =0 {none is left} one {one is left} other {# are left}}.',
    fr: '{unit} perd {men, plural, one {un homme} other {# hommes}} : {left, plural, =0 {il n’en reste aucun} other {il en reste #}}.',
  },
  'log.bailsOut': {
    en: '{unit} bails out of the wreck, and takes {hits, plural, one {one hit} other {# hits}}.',
    fr: '{unit} s’extrait de l’épave, et subit {hits, plural, one {une touche} other {# touches}}.',
  },
  'log.strikes': {
    en: '{unit} strikes with {dice, plural, one {one die} other {# dice}} on {need}+: {casualties, plural, =0 {no casualty} one {one casualty} other {# casualties}}.',
    fr: '{unit} frappe avec {dice, plural, one {un dé} other {# dés}} à {need}+ : {casualties, plural, =0 {aucune perte} one {une perte} other {# pertes}}.',
  },
  'log.removed': {
    en: '{unit} {fate, select, killed {is wiped out} broken {has as many pins as its morale, and breaks} routed {breaks and runs} overrun {loses the assault, and is destroyed} wrecked {is a wreck} abandoned {is abandoned by its crew} other {cannot get out, and is lost}}.',
    fr: '{unit} {fate, select, killed {n’a plus un homme} broken {a autant de marqueurs que de moral, et se débande} routed {se débande} overrun {perd l’assaut, et disparaît} wrecked {n’est plus qu’une épave} abandoned {perd son équipage, qui l’abandonne} other {ne peut pas sortir, et disparaît}}.',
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
