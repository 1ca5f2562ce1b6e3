import type { Random } from '../dice/random.ts';
import type { Bot } from '../engine/player.ts';
import type { Answer } from '../engine/questions.ts';
import type { Game } from '../engine/rules.ts';
import { candidatesFor } from './candidates.ts';
import type { Candidate, Foresight, Searchable } from './foresight.ts';
import { race, type Course, type Form } from './race.ts';
import { Supposition, type Decision } from './supposition.ts';

export interface Budget {
  /** The most imagined battles for one decision. */
  playouts: number;
  /** It also stops after this long, and then no longer repeats itself at the same seed. */
  milliseconds?: number;
}

const PLAYTEST_BUDGET: Budget = { playouts: 32 };
const LIVE_BUDGET: Budget = { playouts: 600, milliseconds: 1000 };

/** How much the captain's opinion is worth, in playouts, and the chance of winning that its own answer is granted. */
const TRUST = {
  judged: { weight: 5, edge: 0.004, spread: 0.04 },
  /** A battle played to its end says much less about its first move. */
  unjudged: { weight: 40, edge: 0.04, spread: 1 },
};
/** What a lead of `telling` points adds to the chance of winning, over battles both close and lopsided. */
const SLOPE = 0.2;
const USUAL_HORIZON = 0.5;
/** Worlds in a row that may fail to come to the question, before it is left to the captain. */
const MISSES = 6;
const PAIRS = 2 ** 30;

/** One half for no lead, and three quarters for a telling one. `Math.exp` would differ between Node and Chromium. */
function chanceOfWinning(lead: number, telling: number): number {
  return 0.5 + lead / (2 * Math.sqrt(lead * lead + 3 * telling * telling));
}

/** The chance of winning after an answer in one world, or nothing if the question does not come up in it. */
function playout<G extends Game>(
  decision: Decision<G>,
  world: number,
  answer: Answer,
  first: boolean,
): number | undefined {
  const { system, content, question } = decision;
  const judgement = system.foresight?.judgement;
  const supposition = new Supposition(decision, world);
  const { position, state } = supposition;
  const clock = (): number => judgement?.clock?.(content, state) ?? system.rules.turn(state);
  const horizon = judgement ? clock() + (judgement.horizon ?? USUAL_HORIZON) : Infinity;
  if (!supposition.open(answer, first)) return undefined;
  while (!position.result && clock() < horizon) supposition.step();
  if (!position.result)
    return chanceOfWinning(judgement!.lead(content, state, question.side), judgement!.telling);
  const { winner } = position.result;
  return winner === null ? 0.5 : Number(winner === question.side);
}

function heatsFor<G extends Game>(
  decision: Decision<G>,
  candidates: readonly Candidate[],
  random: Random,
): Course['heat'] {
  let [first, world] = [true, -1];
  return (entrants) => {
    for (let misses = 0; misses < MISSES; misses++) {
      world = world % 2 === 0 ? world + 1 : 2 * random.below(PAIRS);
      const chances: number[] = [];
      for (const entrant of entrants) {
        const chance = playout(decision, world, candidates[entrant]!.answer, first);
        if (chance === undefined) break;
        first = false;
        if (chances.push(chance) === entrants.length) return chances;
      }
    }
    return undefined;
  };
}

function formOf<G extends Game>(
  candidates: readonly Candidate[],
  { judgement, trust }: Foresight<G> = {},
): Form {
  const { weight, edge, spread } = judgement ? TRUST.judged : TRUST.unjudged;
  const slope = judgement ? SLOPE / judgement.telling : 0;
  return {
    weight: trust ?? weight,
    spread,
    expected: candidates.map(({ score }, place) => (place === 0 ? edge : slope * score)),
  };
}

/**
 * The search bot of every system. It imagines battles that fit its view, tries each of a few answers in the
 * same ones with captains playing on, and gives the answer that did best.
 */
export function general<G extends Game>(
  system: Searchable<G>,
  { playouts, milliseconds }: Budget = PLAYTEST_BUDGET,
): Bot<G> {
  return (question, desk) => {
    const start = milliseconds === undefined ? 0 : performance.now();
    const candidates = candidatesFor(system, question, desk);
    const agenda = (candidates.length > 1 && desk.agenda?.()) || [];
    if (agenda.length === 0) return candidates[0]!.answer;
    const decision = { system, content: desk.content, question, view: desk.view(), agenda };
    const winner = race(formOf(candidates, system.foresight), {
      heat: heatsFor(decision, candidates, desk.random),
      runs: playouts,
      elapsed: milliseconds === undefined ? undefined : () => (performance.now() - start) / milliseconds,
    });
    return candidates[winner]!.answer;
  };
}

/** For a person's opponent or adviser. A fault met in an imagined battle must not spoil the real one. */
export function liveGeneral<G extends Game>(system: Searchable<G>): Bot<G> {
  const searcher = general(system, LIVE_BUDGET);
  return (question, desk) => {
    try {
      return searcher(question, desk);
    } catch {
      return system.bots.captain(question, desk);
    }
  };
}
