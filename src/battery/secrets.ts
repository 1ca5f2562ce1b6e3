import type { Odds, TablePresenter } from '../contract/presenter.ts';
import type { SystemGame } from '../contract/system.ts';
import { Voice } from '../contract/voice.ts';
import { copy } from '../engine/position.ts';
import type { Move } from '../engine/questions.ts';
import { seenOfNextStep } from './onlooker.ts';
import { demandSame, sampler, spareRandom, watch, type Trial } from './trial.ts';

/** The odds of every plan against every piece. */
function oddsIn(table: TablePresenter<SystemGame>, view: unknown, question: Move): Odds[] {
  const planner = table.planner(view, question);
  const plans = table.scene(view).pieces.flatMap(({ id }) => planner.against(id));
  return plans.flatMap((plan) => plan.odds?.() ?? []);
}

const BRIEF_GENERAL = 'general:4';
const TURNS_SEARCHED = 3;

/** The general is costly, so it is tried once for each kind of step in each of the first turns that captains play. */
function searchSampler({ bots }: Trial): (step: string, turn: number) => boolean {
  const tried = new Set<string>();
  const wanted = bots.every((bot) => bot === 'captain');
  return (step, turn) => wanted && turn <= TURNS_SEARCHED && tried.size < tried.add(`${step} ${turn}`).size;
}

/** Changing what a side cannot see changes nothing that reaches it. */
export function checkSecrets(trial: Trial): void {
  const { system, setup, content } = trial;
  const { rules } = system;
  const { table } = new Voice(system, setup, content, 'en').presenter;
  const [random, sampled] = [spareRandom(trial), sampler()];
  const searches = searchSampler(trial);
  const withGeneral = { ...trial, bots: trial.bots.map(() => BRIEF_GENERAL) };
  watch(trial, {
    around: (bot, truth) => (question, desk) => {
      if (table && question.kind === 'move' && sampled('odds')) {
        const view = copy(rules.view(content, truth, question.side));
        const otherView = rules.view(content, system.imagine(content, copy(view), random), question.side);
        const leak = `In turn ${rules.turn(truth)}, a secret or a stray die reaches the plans of ${question.side}`;
        demandSame(leak, 'odds', oddsIn(table, view, question), oddsIn(table, otherView, question));
      }
      return bot(question, desk);
    },
    between(truth) {
      const step = truth.agenda.at(-1);
      if (truth.result || !step || !sampled(step.name)) return;
      const trials = searches(step.name, rules.turn(truth.state)) ? [trial, withGeneral] : [trial];
      for (const side of rules.sides(content)) {
        const leak = `In turn ${rules.turn(truth.state)}, at ${JSON.stringify(step)}, a secret reaches ${side}`;
        const view = copy(rules.view(content, truth.state, side));
        const state = system.imagine(content, copy(view), random);
        const otherView = copy(rules.view(content, state, side));
        demandSame(leak, 'view', view, otherView);
        demandSame(leak, 'scene', table?.scene(view), table?.scene(otherView));
        for (const seated of trials) {
          const seen = seenOfNextStep(seated, truth, side);
          const otherSeen = seenOfNextStep(seated, { ...truth, state }, side);
          // A secret may decide whether something is disclosed, so only what comes before either disclosure counts.
          const shared = Math.min(seen.length, otherSeen.length);
          demandSame(leak, 'seen', seen.slice(0, shared), otherSeen.slice(0, shared));
        }
      }
    },
  });
}
