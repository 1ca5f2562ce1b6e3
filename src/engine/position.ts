import type { Game, Position, Rules, Umpire } from './rules.ts';

export type { Position } from './rules.ts';

/** Steps, questions and rolls after which a battle is taken to have no end. */
export const WORK_LIMIT = 200_000;

export class EndlessBattle extends Error {
  override readonly name = 'EndlessBattle';

  constructor(work = WORK_LIMIT) {
    super(`The battle had not ended after ${work} steps, questions and rolls.`);
  }
}

export function startPosition<G extends Game>(rules: Rules<G>, content: G['content']): Position<G> {
  const { state, step } = rules.start(content);
  return { state, agenda: [step], result: null };
}

export function runNextStep<G extends Game>(rules: Rules<G>, umpire: Umpire<G>, position: Position<G>): void {
  const step = position.agenda.pop();
  if (!step) throw new Error('The battle has no result and no step left to run.');
  const name: G['step']['name'] = step.name;
  rules.steps[name](umpire, step);
}

export { copy } from './json.ts';
