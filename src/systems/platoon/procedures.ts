import type { Stage } from '../../dice/chance.ts';
import { numberParameter, type Procedure } from '../../dice/procedure.ts';
import {
  drawDie,
  needFor,
  noRun,
  rollDamage,
  rollEffects,
  rollMargin,
  rollOrderTest,
  rollToHit,
  type Effect,
  type Run,
} from './dice.ts';
import type { Settings } from './settings/index.ts';

const DAMAGE_VALUE = { en: 'Damage value', fr: 'Seuil de dégâts' };
const PENETRATION = { en: 'Penetration', fr: 'Pénétration' };

const order: Procedure<Settings, { morale: number; pins: number }> = {
  name: { en: 'An order test', fr: 'Un test d’ordre' },
  rule: 'P6',
  meaning: { en: 'what the unit does', fr: 'ce que fait l’unité' },
  parameters: {
    morale: numberParameter({ en: 'Morale, with any officer', fr: 'Moral, officier compris' }, 9, 2, 16),
    pins: numberParameter({ en: 'Pins', fr: 'Marqueurs de suppression' }, 2, 0, 12),
  },
  values: {
    obeys: { en: 'it obeys', fr: 'elle obéit' },
    down: { en: 'it goes Down', fr: 'elle se met À terre' },
    blunders: { en: 'it blunders', fr: 'elle commet une bévue' },
  },
  run: (chance, { morale, pins }) => rollOrderTest(chance, morale - pins, pins),
};

const shoot: Procedure<Settings, { shots: number; modifier: number; damage: number; penetration: number }> = {
  name: { en: 'Shooting', fr: 'Un tir' },
  rule: 'P7',
  meaning: { en: 'hits that do damage', fr: 'touches qui font des dégâts' },
  parameters: {
    shots: numberParameter({ en: 'Shots', fr: 'Tirs' }, 6, 1, 60),
    modifier: numberParameter({ en: 'Modifier to hit', fr: 'Modificateur pour toucher' }, -4, -20, 10),
    damage: numberParameter(DAMAGE_VALUE, 4, 2, 12),
    penetration: numberParameter(PENETRATION, 0, 0, 14),
  },
  run: (chance, { shots, modifier, damage, penetration }, settings) =>
    chance.stages(shots, [
      (dice, fired) => rollToHit(dice, fired, needFor(settings.hitNeed, modifier)),
      (dice, hits) => rollDamage(dice, hits, needFor(damage, penetration)),
    ]),
};

const WORST_FIRST: readonly Effect[] = ['destroyed', 'burning', 'immobilised', 'stunned'];

const armour: Procedure<Settings, { damage: number; penetration: number }> = {
  name: { en: 'A hit on a vehicle', fr: 'Une touche sur un véhicule' },
  rule: 'P10',
  meaning: { en: 'the worst effect', fr: 'le pire effet' },
  parameters: {
    damage: numberParameter(DAMAGE_VALUE, 9, 2, 12),
    penetration: numberParameter(PENETRATION, 5, 0, 14),
  },
  values: {
    none: { en: 'no damage', fr: 'aucun dégât' },
    stunned: { en: 'stunned', fr: 'sonné' },
    immobilised: { en: 'immobilised', fr: 'immobilisé' },
    burning: { en: 'on fire', fr: 'en feu' },
    destroyed: { en: 'destroyed', fr: 'détruit' },
  },
  run(chance, { damage, penetration }, settings) {
    const effects = rollEffects(chance, settings, rollMargin(chance, damage, penetration));
    return WORST_FIRST.find((effect) => effects.includes(effect)) ?? 'none';
  },
};

interface Drawing {
  bag: [number, number];
  run: Run;
  longest: number;
}

const streak: Procedure<Settings, { ours: number; theirs: number }> = {
  name: { en: 'A run of enemy dice', fr: 'Une série de dés ennemis' },
  rule: 'P2',
  meaning: {
    en: 'the enemy’s longest run of dice in a turn',
    fr: 'la plus longue série de dés ennemis dans un tour',
  },
  parameters: {
    ours: numberParameter({ en: 'Our dice', fr: 'Nos dés' }, 10, 0, 20),
    theirs: numberParameter({ en: 'Their dice', fr: 'Leurs dés' }, 10, 0, 20),
  },
  run(chance, { ours, theirs }, settings) {
    const drawOne: Stage<Drawing> = (dice, { bag, run: before, longest }) => {
      const run = drawDie(dice, settings, bag, before);
      if (run.seat === 0) return { bag: [bag[0] - 1, bag[1]], run, longest };
      return { bag: [bag[0], bag[1] - 1], run, longest: Math.max(longest, run.length) };
    };
    return chance.stages<Drawing>(
      { bag: [ours, theirs], run: noRun(), longest: 0 },
      Array<Stage<Drawing>>(ours + theirs).fill(drawOne),
    ).longest;
  },
};

export const procedures: Readonly<Record<string, Procedure>> = { order, shoot, armour, streak };
