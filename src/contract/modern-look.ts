import type { Text } from '../text/language.ts';

export const UNIFORM_NAMES = {
  american: { en: 'American', fr: 'américain' },
  british: { en: 'British', fr: 'britannique' },
  french: { en: 'French', fr: 'français' },
  german: { en: 'German', fr: 'allemand' },
  soviet: { en: 'Soviet', fr: 'soviétique' },
  spacesuit: { en: 'armoured suit', fr: 'scaphandre' },
  robot: { en: 'robot', fr: 'robot' },
} satisfies Record<string, Text>;

export const FIREARM_NAMES = {
  rifle: { en: 'rifle', fr: 'fusil' },
  submachineGun: { en: 'submachine gun', fr: 'mitraillette' },
  machineGun: { en: 'machine gun', fr: 'fusil-mitrailleur' },
  pistol: { en: 'pistol', fr: 'pistolet' },
  launcher: { en: 'launcher', fr: 'lance-roquettes' },
  flamethrower: { en: 'flamethrower', fr: 'lance-flammes' },
  beam: { en: 'beam gun', fr: 'arme à rayon' },
  shell: { en: 'ammunition', fr: 'munitions' },
} satisfies Record<string, Text>;

export const ORDNANCE_NAMES = {
  tripod: { en: 'gun on a tripod', fr: 'mitrailleuse sur trépied' },
  mortar: { en: 'mortar', fr: 'mortier' },
  antiTankGun: { en: 'anti-tank gun', fr: 'canon antichar' },
  howitzer: { en: 'howitzer', fr: 'obusier' },
} satisfies Record<string, Text>;

export const VEHICLE_NAMES = {
  lorry: { en: 'lorry', fr: 'camion' },
  halfTrack: { en: 'half-track', fr: 'semi-chenillé' },
  armouredCar: { en: 'armoured car', fr: 'automitrailleuse' },
  tank: { en: 'tank', fr: 'char' },
  heavyTank: { en: 'heavy tank', fr: 'char lourd' },
  tankDestroyer: { en: 'tank destroyer', fr: 'chasseur de chars' },
  assaultGun: { en: 'assault gun', fr: 'canon d’assaut' },
  selfPropelled: { en: 'self-propelled gun', fr: 'automoteur' },
  skimmer: { en: 'skimmer', fr: 'glisseur' },
  walker: { en: 'walker', fr: 'marcheur' },
} satisfies Record<string, Text>;

export type Uniform = keyof typeof UNIFORM_NAMES;
export type Firearm = keyof typeof FIREARM_NAMES;
export type Ordnance = keyof typeof ORDNANCE_NAMES;
export type Vehicle = keyof typeof VEHICLE_NAMES;

export const UNIFORMS = Object.keys(UNIFORM_NAMES) as Uniform[];
export const FIREARMS = Object.keys(FIREARM_NAMES) as Firearm[];

export function isVehicleModel(model: Ordnance | Vehicle): model is Vehicle {
  return Object.hasOwn(VEHICLE_NAMES, model);
}

/** Troops of the twentieth century or later: men spread out on one base, a gun with its crew, or a vehicle. */
export interface Detachment {
  look: { uniform: Uniform; model?: Ordnance | Vehicle };
  /** What each man carries. The last are the first to fall. */
  men: Firearm[];
  /** So many of them lie where they fell. */
  fallen?: number;
  /** The first wears an officer's cap. */
  led?: boolean;
  /** Men hug the ground, and a vehicle smokes. */
  stricken?: boolean;
  /** How far its turret is turned from straight ahead, in degrees. */
  traverse?: number;
}

/** The faces of an order die. */
export const ORDER_SIGNS = ['down', 'fire', 'advance', 'run', 'ambush', 'rally'] as const;
export type OrderSign = (typeof ORDER_SIGNS)[number];
