import type { Text } from '../text/language.ts';

export const GUN_NAMES = {
  musket: { en: 'musket', fr: 'mousquet' },
  pistol: { en: 'pistol', fr: 'pistolet' },
  carbine: { en: 'carbine', fr: 'carabine' },
  longRifle: { en: 'long rifle', fr: 'fusil long' },
  machineGun: { en: 'machine gun', fr: 'mitrailleuse' },
  launcher: { en: 'launcher', fr: 'lance-roquettes' },
} satisfies Record<string, Text>;

export const MODEL_NAMES = {
  catapult: { en: 'catapult', fr: 'catapulte' },
  ballista: { en: 'ballista', fr: 'baliste' },
  armoured: { en: 'trooper in powered armour', fr: 'soldat en armure assistée' },
  masked: { en: 'raider in cloak and mask', fr: 'pillard en cape et masque' },
  walker: { en: 'walker', fr: 'marcheur' },
} satisfies Record<string, Text>;

export type Gun = keyof typeof GUN_NAMES;
export type Model = keyof typeof MODEL_NAMES;

/** What a single figure has that no fantasy look gives it. */
export interface Outfit {
  /** It is drawn as this, in place of its look. */
  model?: Model | undefined;
  /** It holds this, in place of its look's weapon. */
  gun?: Gun | undefined;
  /** A model wears the marks of a leader. */
  officer?: boolean | undefined;
}
