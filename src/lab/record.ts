import type { System, SystemGame } from '../contract/system.ts';
import { Battle } from '../engine/battle.ts';
import { copy, startPosition } from '../engine/position.ts';
import type { RuleQuestion } from '../engine/questions.ts';
import { SAVE_FORMAT, SAVE_VERSION, type Save } from '../engine/record.ts';
import { setupFor, streamsFor, type PlaytestPlan } from './plan.ts';
import { noTimeLimit, type TimeLimit } from './time-limit.ts';

/** A battle that has not ended by then is cut, so that its save stays small enough to open. */
const LONGEST = { turns: 200, inputs: 20_000, log: 40_000 };

function opens(system: System, content: unknown, save: Save<SystemGame>): boolean {
  return (
    save.checkpoints.length <= LONGEST.turns &&
    save.inputs.length <= LONGEST.inputs &&
    save.log.length <= LONGEST.log &&
    system.invariants(content, save.current.position.state).length === 0
  );
}

/**
 * Fights one battle of a playtest again, with a log. A faulty one is saved as near to its fault as
 * a save can stand and still open.
 */
export function recordBattle(
  system: System,
  plan: PlaytestPlan,
  number: number,
  withinLimit: TimeLimit = noTimeLimit,
): Save<SystemGame> {
  const { rules } = system;
  const setup = setupFor(system, plan, number);
  const content = rules.prepare(setup);
  const { dice, players } = streamsFor(system, plan, number);
  const current = { inputs: 0, log: 0, position: copy(startPosition(rules, content)) };
  let kept: Save<SystemGame> = {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    system: rules.id,
    stateVersion: rules.stateVersion,
    setup,
    inputs: [],
    log: [],
    checkpoints: [current],
    current,
    fitsFrom: 0,
  };

  withinLimit(() => {
    const battle = new Battle(rules, kept, { content, dice });
    for (let save = battle.save(); opens(system, content, save); save = battle.save()) {
      kept = save;
      const question = battle.questions[0] as RuleQuestion | undefined;
      if (!question) return;
      try {
        const answer = battle.consult(question, players[battle.sides.indexOf(question.side)]!);
        if (battle.answer(question.side, answer)) return;
      } catch {
        // The fault is the bot's, and the save stands at the question that it failed.
        return;
      }
    }
  });
  return kept;
}
