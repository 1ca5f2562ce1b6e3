import { numberParameter, type Parameter, type Procedure } from '../../dice/procedure.ts';
import { roll, rollTest, trialOf, type Test } from './dice.ts';
import type { Term } from './events.ts';
import { tideOf } from './heroic.ts';
import type { Settings } from './settings/index.ts';
import { ORDERS, OUTCOMES, RANGES, type Order, type Outcome } from './terms.ts';
import { perilOf } from './wounds.ts';

const sense = numberParameter({ en: 'Battle Sense', fr: 'Sens des batailles' }, 4, ...RANGES.skill);
const difficulty = numberParameter({ en: 'Difficulty', fr: 'Difficulté' }, 15, ...RANGES.difficulty);

const outcome: Parameter = {
  kind: 'choice',
  name: { en: 'Outcome', fr: 'Issue' },
  default: 'defeat',
  choices: OUTCOMES,
};

function testOf(settings: Settings, args: { sense: number; difficulty: number }, terms: Term[] = []): Test {
  return { ...trialOf(settings, { why: 'sense', add: args.sense }, terms), difficulty: args.difficulty };
}

const wounds: Procedure<
  Settings,
  { order: Order; outcome: Outcome; armour: boolean; sense: number; difficulty: number }
> = {
  name: { en: 'A turn in the melee', fr: 'Un tour dans la mêlée' },
  rule: 'H4',
  meaning: { en: 'damage taken', fr: 'dégâts subis' },
  parameters: {
    order: { kind: 'choice', name: { en: 'Order', fr: 'Ordre' }, default: 'charge', choices: ORDERS },
    outcome,
    armour: { kind: 'switch', name: { en: 'Heavy armour', fr: 'Armure lourde' }, default: false },
    sense,
    difficulty,
  },
  run(chance, args, settings) {
    const covered = rollTest(chance, testOf(settings, args)).passed;
    return roll(chance, perilOf(settings, { ...args, covered }).handful);
  },
};

const search: Procedure<Settings, { outcome: Outcome; sense: number; difficulty: number }> = {
  name: { en: 'Seeking an opportunity', fr: 'Chercher une opportunité' },
  rule: 'H6',
  meaning: { en: 'whether one character finds one', fr: 'si un personnage en trouve une' },
  parameters: { outcome, sense, difficulty },
  values: { found: { en: 'an opportunity', fr: 'une opportunité' }, none: { en: 'none', fr: 'aucune' } },
  run: (chance, args, settings) =>
    rollTest(chance, testOf(settings, args, tideOf(settings, args.outcome))).passed ? 'found' : 'none',
};

export const procedures: Readonly<Record<string, Procedure>> = { wounds, search };
