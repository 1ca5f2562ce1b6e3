import { numberParameter, type Parameter, type Procedure } from '../../dice/procedure.ts';
import type { Text } from '../../text/language.ts';
import { handicapOf } from './pack/content.ts';
import { beats, bounded, MOST_DICE, rollPool, type Pool } from './pools.ts';
import type { Settings } from './settings/index.ts';

type Counts = readonly number[];

function pool(name: Text, dice: number, keep: number): Parameter {
  const labels = [
    { en: 'rolled', fr: 'lancés' },
    { en: 'kept', fr: 'gardés' },
  ];
  return { kind: 'counts', name, default: [dice, keep], labels, most: MOST_DICE, separator: 'k' };
}

function poolFrom([dice, keep]: Counts): Pool {
  return bounded(dice!, keep!);
}

const roll: Procedure<Settings, { pool: Counts; controlled: boolean; edition: number }> = {
  name: { en: 'A roll', fr: 'Un jet' },
  rule: 'F1',
  meaning: { en: 'total', fr: 'total' },
  parameters: {
    pool: pool({ en: 'Dice', fr: 'Dés' }, 4, 3),
    controlled: { kind: 'switch', name: { en: 'In control', fr: 'Sous contrôle' }, default: false },
    edition: numberParameter({ en: 'Edition', fr: 'Édition' }, 3, 2, 3),
  },
  run: (chance, { pool: dice, controlled, edition }, { uncontrolled }) =>
    rollPool(chance, poolFrom(dice), controlled ? 'none' : handicapOf({ uncontrolled, edition })),
};

const attack: Procedure<Settings, { attack: Counts; defence: Counts }> = {
  name: { en: 'An attack', fr: 'Une attaque' },
  rule: 'F2',
  meaning: { en: 'what becomes of the target', fr: 'le sort de la cible' },
  parameters: {
    attack: pool({ en: 'Attack', fr: 'Attaque' }, 3, 3),
    defence: pool({ en: 'Defence', fr: 'Défense' }, 2, 2),
  },
  values: { killed: { en: 'killed', fr: 'tuée' }, safe: { en: 'safe', fr: 'indemne' } },
  run: (chance, args) =>
    beats(rollPool(chance, poolFrom(args.attack)), rollPool(chance, poolFrom(args.defence)))
      ? 'killed'
      : 'safe',
};

export const procedures: Readonly<Record<string, Procedure>> = { roll, attack };
