import type { Messages } from '../../../text/words.ts';

export const logMessages = {
  'log.turn': { en: 'Turn {turn}', fr: 'Tour {turn}' },
  'log.deploys': { en: '{side} take their places.', fr: '{side} : mise en place.' },
  'log.leads': { en: '{side} have the initiative.', fr: 'Initiative : {side}.' },
  'log.scores': {
    en: '{side} hold {objectives, plural, one {an objective} other {# objectives}}: {points, plural, one {one point} other {# points}}.',
    fr: '{side} : {objectives, plural, one {un objectif tenu} other {# objectifs tenus}}, {points, plural, one {# point} other {# points}}.',
  },
  'log.promotes': { en: '{unit}: a trooper takes the lead.', fr: '{unit} : un soldat prend la tête.' },
  'log.declares': {
    en: '{unit}: {use, select, shoot {fire on} fight {{charge, select, true {a charge at} other {melee with}}} other {a power on}} {target}.',
    fr: '{unit} : {use, select, shoot {tir sur} fight {{charge, select, true {charge contre} other {mêlée contre}}} other {pouvoir sur}} {target}.',
  },
  'log.moves': {
    en: '{unit}: a move of {length}{reacting, select, true { in reaction} other {}}{astray, plural, =0 {} one {, with one figure out of control} other {, with # figures out of control}}.',
    fr: '{unit} : mouvement de {length}{reacting, select, true { en réaction} other {}}{astray, plural, =0 {} one {, avec une figurine incontrôlée} other {, avec # figurines incontrôlées}}.',
  },
  'log.reserves': {
    en: '{unit}: {figures, plural, one {one figure holds} other {# figures hold}} a reserve.',
    fr: '{unit} : {figures, plural, one {une figurine} other {# figurines}} en réserve.',
  },
  'log.alerts': {
    en: '{unit}: {figures, plural, one {one figure goes} other {# figures go}} on alert.',
    fr: '{unit} : {figures, plural, one {une figurine} other {# figurines}} en alerte.',
  },
  'log.readies': {
    en: '{unit}: a point spent on readying {figures, plural, one {a weapon} other {# weapons}}.',
    fr: '{unit} : un point pour préparer {figures, plural, one {une arme} other {# armes}}.',
  },
  'log.charges': {
    en: '{unit}: a point spent on charging a power.',
    fr: '{unit} : un point pour charger un pouvoir.',
  },
  'log.recovers': {
    en: '{unit}: {figures, plural, one {one figure spends} other {# figures spend}} action points to clear suppression.',
    fr: '{unit} : {figures, plural, one {une figurine dépense} other {# figurines dépensent}} des points d’action contre la suppression.',
  },
  'log.reacts': {
    en: '{unit}: {occasion, select, defence {a reserved attack on} barrage {a barrage against} covering {covering fire on} other {a reaction to}} {target}.',
    fr: '{unit} : {occasion, select, defence {riposte contre} barrage {tir de barrage contre} covering {couverture contre} other {réaction contre}} {target}.',
  },
  'log.alertTest': {
    en: '{unit}: Mental {pool} makes {total}, needing {need}. {passed, select, true {The reaction goes ahead.} other {The alert is lost, and the reserve is kept.}}',
    fr: '{unit} : test de Mental, {total} sur {pool}, il fallait {need}. {passed, select, true {La réaction a lieu.} other {L’alerte est perdue, la réserve demeure.}}',
  },
  'log.routTest': {
    en: '{unit}: Mental {pool} makes {total}, needing {need}. {passed, select, true {The unit holds.} other {The unit routs.}}',
    fr: '{unit} : test de Mental, {total} sur {pool}, il fallait {need}. {passed, select, true {L’unité tient.} other {L’unité part en déroute.}}',
  },
  'log.lent': { en: 'With the Mental of {lender}.', fr: 'Avec le Mental d’un allié ({lender}).' },
  'log.foiled': {
    en: '{unit}: {why, select, sight {nothing can be seen} other {no target is left in reach}}, and there is no attack.',
    fr: '{unit} : {why, select, sight {plus rien n’est visible} other {plus de cible à portée}}, l’attaque n’a pas lieu.',
  },
  'log.darkness': { en: '{unit}: {arm} rises in front of {target}.', fr: '{unit} : {arm} devant {target}.' },
  'log.link': { en: '{unit}: {arm} with {target}.', fr: '{unit} : {arm} avec {target}.' },
  'log.template': {
    en: '{unit}: {arm}, {attack}. The template covers {struck, plural, one {one figure} other {# figures}}.',
    fr: '{unit} : {arm}, {attack}. Le gabarit couvre {struck, plural, one {une figurine} other {# figurines}}.',
  },
  'log.attacks': {
    en: '{arm}{supporters, plural, =0 {} one { with a supporter} other { with # supporters}}: {attack} against {defence}. {killed, select, true {A kill.} other {No harm.}}',
    fr: '{arm}{supporters, plural, =0 {} one { avec un soutien} other { avec # soutiens}} : {attack} contre {defence}. {killed, select, true {Cible tuée.} other {Sans effet.}}',
  },
  'log.caught': {
    en: '{target}: Defence {defence} against {total}. {killed, select, true {Killed.} other {Unharmed.}}',
    fr: '{target} : Défense de {defence} contre {total}. {killed, select, true {La figurine est tuée.} other {Indemne.}}',
  },
  'log.suppresses': {
    en: '{unit}: Mental {pool} makes {total} against {attack}. {suppressed, select, true {A suppression point{cancelled, select, true {, which cancels a reserve point} other {}}.} other {Not suppressed.}}',
    fr: '{unit} : test de Mental, {total} sur {pool} contre {attack}. {suppressed, select, true {Un point de suppression{cancelled, select, true {, qui annule un point de réserve} other {}}.} other {Pas de suppression.}}',
  },
  'log.falls': {
    en: '{unit}: {left, plural, =0 {{routed, select, true {the unit has fled} other {destroyed}}} other {{routed, select, true {a figure flees} other {{leader, select, true {the leader falls} other {a figure falls}}, leaving {left}}}}}.',
    fr: '{unit} : {left, plural, =0 {{routed, select, true {l’unité a fui} other {unité détruite}}} other {{routed, select, true {une figurine s’enfuit} other {{leader, select, true {le meneur tombe} other {une figurine tombe}}, il en reste {left}}}}}.',
  },
  'log.total': { en: '{total} on {pool}', fr: '{total} sur {pool}' },
  'log.attackPool': { en: 'Attack {pool}: {terms}.', fr: 'Attaque {pool} : {terms}.' },
  'log.defencePool': { en: 'Defence {pool}: {terms}.', fr: 'Défense {pool} : {terms}.' },
  'log.handicap': {
    en: 'Out of control: {handicap, select, fives {sixes count as fives} other {one die is negative}}.',
    fr: 'Hors de contrôle : {handicap, select, fives {les 6 valent 5} other {un dé est négatif}}.',
  },
  cause: {
    en: '{cause, select, weapon {weapon} defence {profile} support {support} charge {charge} unready {not ready} light {light cover} other {heavy cover}}',
    fr: '{cause, select, weapon {arme} defence {profil} support {soutien} charge {charge} unready {arme non préparée} light {couvert léger} other {couvert lourd}}',
  },
} satisfies Messages;
