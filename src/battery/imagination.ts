import { flawInTree } from '../engine/json.ts';
import { copy } from '../engine/position.ts';
import { demandSame, sampler, spareRandom, watch, type Trial } from './trial.ts';

/** An imagined state gives back its view: between steps, and at the questions inside them, which follow reveals. */
export function checkImagination(trial: Trial): void {
  const { system, content } = trial;
  const { rules } = system;
  const [random, sampled] = [spareRandom(trial), sampler()];

  function check(truth: unknown, moment: string, betweenSteps: boolean): void {
    if (!sampled(moment)) return;
    for (const side of [...rules.sides(content), null]) {
      const subject = `In turn ${rules.turn(truth)}, ${moment}, a state imagined by ${side ?? 'a spectator'}`;
      const view = copy(rules.view(content, truth, side));
      const given = copy(view);
      const state = system.imagine(content, given, random);
      demandSame(`${subject} changes the view it came from`, 'view', view, given);
      demandSame(`${subject} gives another view`, 'view', view, rules.view(content, state, side));
      // A view may share parts of the true state, which playing on from the imagined one would then change.
      const seen = new Map<object, string>();
      const flaw =
        flawInTree(given, 'view', seen) ??
        flawInTree(state, 'state', seen) ??
        (betweenSteps ? system.invariants(content, state)[0] : undefined);
      if (flaw) throw new Error(`${subject} is unsound: ${flaw}`);
    }
  }

  watch(trial, {
    between({ state, agenda, result }) {
      check(state, result ? 'at the end' : `before "${agenda.at(-1)!.name}"`, true);
    },
    around: (bot, state) => (question, desk) => {
      check(state, `at the question "${question.key}"`, false);
      return bot(question, desk);
    },
  });
}
