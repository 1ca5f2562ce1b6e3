import type { Messages } from '../../../text/words.ts';

export const refusalMessages = {
  'refuse.needsOrder': {
    en: 'A move needs an order: Advance or Run.',
    fr: 'Un mouvement demande un ordre : Avance ou Course.',
  },
  'refuse.noSuchTarget': { en: 'That unit is not on the table.', fr: 'Cette unité n’est pas sur la table.' },
  'refuse.standsStill': {
    en: 'Only an Advance or a Run moves a unit.',
    fr: 'Seules l’Avance et la Course déplacent une unité.',
  },
  'refuse.mustMove': {
    en: 'An Advance or a Run needs somewhere to go.',
    fr: 'Une Avance ou une Course demande une destination.',
  },
  'refuse.needsTarget': { en: 'A Fire order needs a target.', fr: 'Un ordre de Feu demande une cible.' },
  'refuse.takesNoTarget': { en: 'That order has no target.', fr: 'Cet ordre n’a pas de cible.' },
  'refuse.friend': { en: 'That unit is on your side.', fr: 'Cette unité est dans votre camp.' },
  'refuse.noPins': { en: 'This unit has no pins to shed.', fr: 'Cette unité n’a aucun marqueur à retirer.' },
  'refuse.immobilised': { en: 'This vehicle is immobilised.', fr: 'Ce véhicule est immobilisé.' },
  'refuse.aboard': {
    en: 'Passengers cannot shoot. They must get out, with an Advance or a Run.',
    fr: 'Les passagers ne tirent pas. Ils doivent débarquer, par une Avance ou une Course.',
  },
  'refuse.targetAboard': {
    en: 'Passengers cannot be singled out. Aim at their transport.',
    fr: 'On ne vise pas des passagers. Visez leur transport.',
  },
  'refuse.noSeats': {
    en: 'There is no room aboard for this unit.',
    fr: 'Il n’y a pas de place à bord pour cette unité.',
  },
  'refuse.cannotAssault': {
    en: 'Guns and vehicles cannot assault.',
    fr: 'Ni les canons ni les véhicules ne donnent l’assaut.',
  },
  'refuse.noContact': {
    en: 'The Run must end in contact with that unit.',
    fr: 'La Course doit finir au contact de cette unité.',
  },
  'refuse.unarmed': { en: 'This unit has no weapon.', fr: 'Cette unité n’a pas d’arme.' },
  'refuse.outOfArc': {
    en: 'With no turret, it fires only ahead. Turning takes an Advance.',
    fr: 'Sans tourelle, il ne tire que vers l’avant. Pivoter demande une Avance.',
  },
  'refuse.fixed': {
    en: 'A fixed weapon cannot fire on an Advance.',
    fr: 'Une arme fixe ne tire pas lors d’une Avance.',
  },
  'refuse.indirectOnly': {
    en: 'Indirect fire needs a Fire order.',
    fr: 'Le tir indirect demande un ordre de Feu.',
  },
  'refuse.tooClose': {
    en: 'The target is {length, number}{scale, select, centimetres { cm} other {″}} away, and indirect fire needs at least {limit, number}{scale, select, centimetres { cm} other {″}}.',
    fr: 'La cible est à {length, number}{scale, select, centimetres { cm} other {″}}, et le tir indirect demande au moins {limit, number}{scale, select, centimetres { cm} other {″}}.',
  },
  'refuse.noSight': { en: 'The target is out of sight.', fr: 'La cible est hors de vue.' },
  'refuse.beyondRange': {
    en: 'The target is {length, number}{scale, select, centimetres { cm} other {″}} away, and the range is {limit, number}{scale, select, centimetres { cm} other {″}}.',
    fr: 'La cible est à {length, number}{scale, select, centimetres { cm} other {″}}, pour une portée de {limit, number}{scale, select, centimetres { cm} other {″}}.',
  },
  'refuse.tooLight': {
    en: 'Only heavy weapons can hurt armour, and this unit has none.',
    fr: 'Seules les armes lourdes entament un blindage, et cette unité n’en a pas.',
  },
  'refuse.offTable': { en: 'That is off the table.', fr: 'C’est hors de la table.' },
  'refuse.impassable': {
    en: '{drive, select, wheeled {Wheels cannot cross rough ground, walls, hedges or buildings.} tracked {A vehicle cannot go through there.} other {That ground is impassable.}}',
    fr: '{drive, select, wheeled {Des roues ne passent ni en terrain difficile, ni par les murets, les haies ou les bâtiments.} tracked {Un véhicule ne peut pas passer par là.} other {Ce terrain est infranchissable.}}',
  },
  'refuse.occupied': { en: 'Another unit is standing there.', fr: 'Une autre unité s’y trouve.' },
  'refuse.throughEnemy': { en: 'An enemy is in the way.', fr: 'Un ennemi barre le passage.' },
  'refuse.tooNear': {
    en: 'Only an assault may end within {limit, number}{scale, select, centimetres { cm} other {″}} of an enemy.',
    fr: 'Seul un assaut peut finir à moins de {limit, number}{scale, select, centimetres { cm} other {″}} d’un ennemi.',
  },
  'refuse.roughRun': {
    en: 'There is no running in rough ground, or over a wall or a hedge.',
    fr: 'On ne court ni en terrain difficile, ni par-dessus un muret ou une haie.',
  },
  'refuse.tooFar': {
    en: 'That is {length, number}{scale, select, centimetres { cm} other {″}}, and it may go {limit, number}{scale, select, centimetres { cm} other {″}}.',
    fr: 'Cela fait {length, number}{scale, select, centimetres { cm} other {″}}, pour {limit, number}{scale, select, centimetres { cm} other {″}} permis.',
  },
  'refuse.tooFarInRough': {
    en: 'That is {length, number}{scale, select, centimetres { cm} other {″}}, and through rough ground it may go {limit, number}{scale, select, centimetres { cm} other {″}}.',
    fr: 'Cela fait {length, number}{scale, select, centimetres { cm} other {″}}, pour {limit, number}{scale, select, centimetres { cm} other {″}} permis en terrain difficile.',
  },
} satisfies Messages;
