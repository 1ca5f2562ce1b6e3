import { z } from 'zod';
import { scenarioOf, type Setup } from '../../../../content/pack.ts';
import type { Settings } from '../../../../content/settings.ts';
import { usualFigure } from '../../pack/content.ts';
import type { ArmyEntry, HeroesPack } from '../../pack/schema.ts';
import { FIGURES, keysOf, LADDER, TEMPERS, TROOPS } from '../../terms.ts';
import { BLANK, typedFrom, typedSchema, wordingIn, wordingSchema } from '../fields/typed.ts';
import { writtenSchema } from '../fields/written.ts';

const armySchema = z.object({
  name: wordingSchema,
  general: wordingSchema,
  colour: z.string(),
  artOfWar: typedSchema,
  size: typedSchema,
  difficulty: typedSchema,
  walls: typedSchema,
  supplies: typedSchema,
  morale: z.enum(LADDER),
  temper: z.enum(keysOf(TEMPERS)),
  troops: z.enum(keysOf(TROOPS)),
  tireless: z.boolean(),
});

const characterSchema = z.object({
  name: wordingSchema,
  sense: typedSchema,
  health: typedSchema,
  armour: z.boolean(),
  figure: z.enum(keysOf(FIGURES)),
});

/** A battle being prepared, as it was typed. The browser keeps it. */
export const planSchema = z.object({
  format: z.literal(1),
  name: wordingSchema,
  settings: z.record(z.string(), z.union([typedSchema, z.boolean()])),
  armies: z.tuple([armySchema, armySchema]),
  party: z.array(characterSchema),
  prepared: z.array(z.string()),
  written: z.array(writtenSchema),
  /** The Workshop project that it was last copied to. */
  project: z.object({ id: z.string(), savedAt: z.number() }).optional(),
});

export type Plan = z.infer<typeof planSchema>;
export type ArmyPlan = z.infer<typeof armySchema>;
export type CharacterPlan = z.infer<typeof characterSchema>;

export function typedSettings(settings: Settings): Plan['settings'] {
  const typed = Object.entries(settings).map(([name, value]) => [
    name,
    typeof value === 'number' ? String(value) : value,
  ]);
  return Object.fromEntries(typed) as Plan['settings'];
}

function armyPlan(army: ArmyEntry): ArmyPlan {
  const { name, general = BLANK, colour, morale, temper, troops, tireless } = army;
  return {
    name,
    general,
    colour,
    morale,
    temper,
    troops,
    tireless,
    artOfWar: typedFrom(army.artOfWar),
    size: typedFrom(army.size),
    difficulty: typedFrom(army.difficulty),
    walls: typedFrom(army.walls || undefined),
    supplies: typedFrom(army.supplies),
  };
}

export function planFrom(setup: Setup<HeroesPack>): Plan {
  const { name, sides, party, opportunities } = scenarioOf(setup);
  return {
    format: 1,
    name,
    settings: typedSettings(setup.pack.settings),
    armies: [armyPlan(sides[0]!), armyPlan(sides[1]!)],
    party: party.map(({ name, sense, health, armour, figure }, hero) => ({
      name,
      sense: typedFrom(sense),
      health: typedFrom(health),
      armour,
      figure: figure ?? usualFigure(hero),
    })),
    prepared: opportunities,
    written: [],
  };
}

/** It needs only a party, and fits an evening: some six turns. Its opportunities are those that suit any setting. */
export function blankPlan({ settings, opportunities }: HeroesPack): Plan {
  const blank = {
    name: BLANK,
    general: BLANK,
    artOfWar: '',
    size: '3',
    difficulty: '',
    walls: '',
    supplies: '',
  };
  const army = { ...blank, morale: 'trained', temper: 'steady', troops: 'humans', tireless: false } as const;
  return {
    format: 1,
    name: BLANK,
    settings: typedSettings(settings),
    armies: [
      { ...army, colour: '#2f5da8' },
      { ...army, colour: '#a8322a', temper: 'bold' },
    ],
    party: [],
    prepared: Object.keys(opportunities).filter((id) => opportunities[id]!.genre === 'any'),
    written: [],
  };
}

export function newCharacter(hero: number): CharacterPlan {
  return { name: BLANK, sense: '', health: '', armour: false, figure: usualFigure(hero) };
}

/** A row that is left empty is nobody. */
export function isSomebody({ name, sense, health }: CharacterPlan): boolean {
  return wordingIn(name) !== undefined || (sense + health).trim() !== '';
}
