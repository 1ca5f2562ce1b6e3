import { numberParameter, type Procedure } from '../../dice/procedure.ts';
import { bounded, rollAttack, SIDES } from './dice.ts';
import type { Settings } from './settings/index.ts';

const WOUNDS = { en: 'wounds', fr: 'blessures' };
const ATTACK = {
  dice: numberParameter({ en: 'Dice', fr: 'Dés' }, 6, 1, 36),
  skill: numberParameter({ en: 'Skill', fr: 'Adresse' }, 4, 1, SIDES),
  armour: numberParameter({ en: 'The target’s Armour', fr: 'Armure de la cible' }, 2, 0, SIDES),
};

const shoot: Procedure<Settings, { dice: number; skill: number; armour: number; longRange: boolean }> = {
  name: { en: 'Shooting', fr: 'Un tir' },
  rule: 'B10',
  meaning: WOUNDS,
  parameters: {
    ...ATTACK,
    longRange: { kind: 'switch', name: { en: 'Long range', fr: 'Longue portée' }, default: true },
  },
  run: (chance, { dice, skill, armour, longRange }, settings) =>
    rollAttack(chance, {
      dice,
      long: longRange ? dice : 0,
      skill: bounded(settings, skill),
      armour: settings.shootingSaves ? bounded(settings, armour, 0) : 0,
    }),
};

const melee: Procedure<Settings, { dice: number; skill: number; armour: number; impetus: number }> = {
  name: { en: 'Blows in melee', fr: 'Les coups en mêlée' },
  rule: 'B8',
  meaning: WOUNDS,
  parameters: { ...ATTACK, impetus: numberParameter({ en: 'Impetus', fr: 'Impetus' }, 2, 0, 4) },
  run: (chance, { dice, skill, armour, impetus }, settings) =>
    rollAttack(chance, {
      dice,
      long: 0,
      skill: bounded(settings, skill + impetus),
      armour: bounded(settings, armour, 0),
    }),
};

export const procedures: Readonly<Record<string, Procedure>> = { shoot, melee };
