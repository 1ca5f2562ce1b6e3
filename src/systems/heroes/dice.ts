import { sum, type Chance, type Dice } from '../../dice/chance.ts';
import type { Sum, Term, Tested, Thrown } from './events.ts';
import type { Settings } from './settings/index.ts';
import type { Range } from './terms.ts';

/** A handful of dice, of which the best `keep` count. */
export interface Handful extends Dice {
  keep: number;
  explosions: number;
}

/** At a real table, dice go on exploding for longer than ours. */
const MOST_CALLED = 999;

/** H3 */
export function testDice(
  { testDice: keep, testSides: sides, skillAdds, explosions }: Settings,
  skill: number,
): Handful {
  const dice = skillAdds === 'dice' ? Math.max(1, keep + skill) : keep;
  return { dice, sides, keep: Math.min(dice, keep), explosions };
}

/** For damage and healing. */
export function plainDice({ damageSides: sides }: Settings, dice: number): Handful {
  return { dice, sides, keep: dice, explosions: 0 };
}

export function possibleTotals({ keep, sides, explosions }: Handful): Range {
  return [keep, explosions > 0 ? MOST_CALLED : keep * sides];
}

/** The dice that show their highest face tie for the lead, so their next roll alone says which of them are kept. */
function rollExploding(chance: Chance, { dice, sides, keep, explosions }: Handful): number {
  const next = (stage: Chance, [highest, ...best]: number[]): number[] => {
    const face = stage.total({ dice: 1, sides });
    return [highest! + Number(face === sides), ...[...best, face].sort((a, b) => b - a).slice(0, keep)];
  };
  const [highest = 0, ...best] = chance.stages([0], Array<typeof next>(dice).fill(next));
  const again = { dice: highest, sides, keep: Math.min(highest, keep), explosions: explosions - 1 };
  return sum(best) + roll(chance, again);
}

export function roll(chance: Chance, handful: Handful): number {
  const { dice, sides, keep, explosions } = handful;
  if (dice === 0) return 0;
  if (explosions === 0) return chance.total({ dice, sides }, keep);
  return chance.stages(0, [(stage) => rollExploding(stage, handful)]);
}

/** A total that a player calls out stands in for the dice. */
export function throwDice(chance: Chance, handful: Handful, called: number | undefined): Thrown {
  return { rolled: called ?? roll(chance, handful), called: called !== undefined };
}

/** A roll that is about to be made. */
export interface Trial {
  handful: Handful;
  terms: Term[];
}

export interface Test extends Trial {
  difficulty: number;
}

export function added(terms: readonly Term[]): number {
  return terms.reduce((total, { add }) => total + add, 0);
}

export function trialOf(settings: Settings, skill: Term, modifiers: readonly Term[]): Trial {
  const terms = settings.skillAdds === 'points' ? [skill, ...modifiers] : modifiers;
  return { handful: testDice(settings, skill.add), terms: terms.filter(({ add }) => add !== 0) };
}

export function rollSum(chance: Chance, { handful, terms }: Trial, given?: number): Sum {
  const { rolled, called } = throwDice(chance, handful, given);
  return { rolled, called, terms, total: rolled + added(terms) };
}

/** H3: a test passes at the difficulty or over. */
export function rollTest(chance: Chance, test: Test, given?: number): Tested {
  const { rolled, called, terms, total } = rollSum(chance, test, given);
  return { rolled, called, terms, total, difficulty: test.difficulty, passed: total >= test.difficulty };
}
