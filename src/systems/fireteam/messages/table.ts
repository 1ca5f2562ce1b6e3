import type { Messages } from '../../../text/words.ts';

export const tableMessages = {
  length: { en: '{length, number}″', fr: '{length, number}″' },
  'scene.setUp': { en: 'Setting up', fr: 'Mise en place' },
  'scene.turn': { en: 'Turn {turn} of {turns}', fr: 'Tour {turn} sur {turns}' },
  'scene.score': { en: 'points {first}–{second}', fr: 'points {first}–{second}' },
  'scene.waiting': { en: 'Units to activate', fr: 'Unités à activer' },
  'scene.oneLost': { en: '{unit}\u00a0×\u00a01', fr: '{unit}\u00a0×\u00a01' },
  'scene.role': {
    en: '{role, select, alone {Lone figure} leader {Leader} other {Trooper {place}}}',
    fr: '{role, select, alone {Figurine isolée} leader {Meneur} other {Soldat {place}}}',
  },
  'scene.darkness': {
    en: 'Nothing is seen into, out of or across it, until its caster is activated again.',
    fr: 'On ne voit ni dedans ni au travers, jusqu’à une nouvelle activation de son lanceur.',
  },
  'scene.link': {
    en: '{unit}: in control at any distance, and tests with the caster’s Mental.',
    fr: '{unit} : sous contrôle à toute distance, et teste avec le Mental du lanceur.',
  },
  'state.status': {
    en: '{status, select, active {acting} ready {yet to be activated} other {activated}}',
    fr: '{status, select, active {en action} ready {à activer} other {activation faite}}',
  },
  'state.astray': { en: 'out of control', fr: 'hors de contrôle' },
  'state.alert': { en: 'on alert', fr: 'en alerte' },
  'state.reserve': {
    en: '{count, plural, =0 {holds a reserve} one {one reserve point} other {# reserve points}}',
    fr: '{count, plural, =0 {en réserve} one {un point de réserve} other {# points de réserve}}',
  },
  'state.action': {
    en: '{count, plural, one {one action point} other {# action points}}',
    fr: '{count, plural, one {un point d’action} other {# points d’action}}',
  },
  'state.suppressed': {
    en: '{count, plural, one {one suppression point} other {# suppression points}}',
    fr: '{count, plural, one {un point de suppression} other {# points de suppression}}',
  },
  'state.readied': {
    en: '{count, plural, =0 {weapon ready} other {weapon partly ready}}',
    fr: '{count, plural, =0 {arme prête} other {arme en préparation}}',
  },
  'state.power': {
    en: '{count, plural, one {one point of charge} other {# points of charge}}',
    fr: '{count, plural, one {un point de charge} other {# points de charge}}',
  },
  'state.leader': { en: 'leads the unit', fr: 'mène l’unité' },
  'fact.figures': { en: 'Figures', fr: 'Figurines' },
  'fact.strength': { en: '{left} of {figures}', fr: '{left} sur {figures}' },
  'fact.reserved': { en: 'Reserved', fr: 'En réserve' },
  'fact.control': { en: 'Control radius', fr: 'Rayon de contrôle' },
  team: {
    en: '{verb, select, shoot {Shoot} charge {Charge} other {Fight}}{supporters, plural, =0 {{many, select, true { singly} other {}}} =1 { in pairs} =2 { in threes} =3 { in fours} other { in fives}}',
    fr: '{verb, select, shoot {Tirer} charge {Charger} other {Combattre}}{supporters, plural, =0 {{many, select, true { un par un} other {}}} =1 { par deux} =2 { par trois} =3 { par quatre} other { par cinq}}',
  },
  'plan.move': {
    en: '{run, select, true {Run} other {Move}} {length}{ends, select, true { and finish} other {}}',
    fr: '{run, select, true {Courir sur} other {Avancer de}} {length}{ends, select, true { et finir} other {}}',
  },
  'plan.shootAt': { en: 'Shoot at {target}', fr: 'Tirer sur {target}' },
  'plan.closeRanks': { en: 'Close ranks', fr: 'Serrer les rangs' },
  'plan.hold': { en: 'Finish', fr: 'Terminer' },
  'plan.stay': { en: 'Stay put', fr: 'Rester sur place' },
  'plan.alert': { en: 'Go on alert', fr: 'En alerte' },
  'plan.reserve': { en: 'Reserve', fr: 'En réserve' },
  'plan.ready': { en: 'Ready the weapon', fr: 'Préparer l’arme' },
  'plan.charge': { en: 'Charge the power', fr: 'Charger le pouvoir' },
  'plan.dodge': { en: 'Move', fr: 'Bouger' },
  'plan.support': { en: 'Support it', fr: 'Soutenir' },
  'caption.alert': { en: 'to fire later, for any friend', fr: 'pour couvrir tout allié' },
  'caption.reserve': {
    en: '{edition, select, 3 {to react to any enemy} other {to strike first if attacked}}',
    fr: '{edition, select, 3 {pour réagir à tout ennemi} other {pour riposter d’abord}}',
  },
  'caption.single': { en: 'this figure only', fr: 'cette figurine seule' },
  'caption.point': { en: 'one point', fr: 'un point' },
  'caption.kills': {
    en: '{kills, number, ::.0} kills',
    fr: '{kills, number, ::.0} {kills, plural, one {perte} other {pertes}}',
  },
  'caption.tested': {
    en: '{caption}; {chance, number, percent} to react',
    fr: '{caption} ; réagit à {chance, number, percent}',
  },
  'caption.darkness': { en: 'blocks their sight', fr: 'leur bloque la vue' },
  'caption.link': { en: 'lends control and Mental', fr: 'prête contrôle et Mental' },
  'caption.dodge': { en: 'up to {length}', fr: 'jusqu’à {length}' },
  'caption.support': { en: 'ends the alert', fr: 'met fin à l’alerte' },
  'note.move': {
    en: 'The furthest figure goes {length}.',
    fr: 'La figurine qui va le plus loin fait {length}.',
  },
  'note.points': {
    en: 'It costs {points, plural, one {one point} other {# points}}{actions, plural, =0 {} one {, one of them an action point} other {, # of them action points}}.',
    fr: 'Cela coûte {points, plural, one {un point} other {# points}}{actions, plural, =0 {} one {, dont un d’action} other {, dont # d’action}}.',
  },
  'note.astray': {
    en: '{count, plural, one {One figure} other {# figures}} will be out of control.',
    fr: '{count, plural, one {Une figurine sera incontrôlée} other {# figurines seront incontrôlées}}.',
  },
  'note.attacks': {
    en: '{count, plural, one {One attack} other {# attacks}} of {attack} against Defence {defence}: {chance, number, percent} to kill{count, plural, one {} other {, each}}.',
    fr: '{count, plural, one {Une attaque} other {# attaques}} à {attack} contre une Défense de {defence} : {chance, number, percent} de tuer{count, plural, one {} other {, chacune}}.',
  },
  'note.uncontrolled': { en: 'out of control', fr: 'hors de contrôle' },
  'note.idle': {
    en: '{count, plural, one {One figure} other {# figures}} cannot join in.',
    fr: '{count, plural, one {Une figurine ne peut} other {# figurines ne peuvent}} pas participer.',
  },
  'note.friends': {
    en: 'A template covers {count, plural, one {a friend} other {# friends}}.',
    fr: 'Un gabarit couvre {count, plural, one {un allié} other {# alliés}}.',
  },
  'note.reactions': { en: 'Waiting to react: {units}.', fr: 'En attente pour réagir : {units}.' },
  'odds.kills': {
    en: '{kills, plural, =0 {No kill} one {One kill} other {# kills}}',
    fr: '{kills, plural, =0 {Aucune perte} one {Une perte} other {# pertes}}',
  },
  'odds.reactions': {
    en: 'Reactions come first, and are not counted.',
    fr: 'Les réactions passent avant, et ne sont pas comptées.',
  },
} satisfies Messages;
