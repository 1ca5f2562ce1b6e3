import { Halt, Intervened, LiveUmpire, Misfit, type DiceOptions } from './live-umpire.ts';
import { copy, EndlessBattle, runNextStep, type Position } from './position.ts';
import type { Question } from './questions.ts';
import type { BattleRecord } from './record.ts';
import type { Game, Rules } from './rules.ts';
import { intervene } from './stepping-in.ts';

/** Entries of an endless run that the log keeps: enough to see the loop. */
const ENDLESS_ENTRIES = 200;

/** Where a battle has stopped. */
export interface Standing<G extends Game> {
  position: Position<G>;
  /** Those that await an answer. */
  questions: Question[];
  /** What went wrong, if the rules threw. */
  fault: string | null;
}

function checkpoint<G extends Game>(
  rules: Rules<G>,
  record: BattleRecord<G>,
  position: Position<G>,
  inputs: number,
): void {
  record.current = { inputs, log: record.log.length, position: copy(position) };
  const turn = rules.turn(record.checkpoints.at(-1)!.position.state);
  if (rules.turn(position.state) !== turn && !position.result) record.checkpoints.push(record.current);
}

/** Keeps the save of an endless battle small, and stops it running further each time that it is opened. */
function forgetRun<G extends Game>(
  record: BattleRecord<G>,
  { current, checkpoints }: LiveUmpire<G>['lastAnswered'],
): void {
  record.current = current;
  record.log = record.log.slice(0, current.log + ENDLESS_ENTRIES);
  record.checkpoints = record.checkpoints.slice(0, checkpoints);
}

function runUntilHalted<G extends Game>(
  rules: Rules<G>,
  record: BattleRecord<G>,
  umpire: LiveUmpire<G>,
): Standing<G> | 'intervened' {
  const { position } = umpire;
  const standing: Standing<G> = { position, questions: [], fault: null };
  try {
    while (!position.result) {
      runNextStep(rules, umpire, position);
      umpire.showRolls();
      checkpoint(rules, record, position, umpire.taken);
    }
  } catch (error) {
    if (error instanceof Misfit) throw error;
    if (error instanceof Intervened) {
      checkpoint(rules, record, intervene(rules, record, umpire, error), umpire.taken);
      return 'intervened';
    }
    if (error instanceof Halt && error.questions.length === 0)
      checkpoint(rules, record, position, umpire.taken);
    else {
      // A result stands only once its step has returned.
      position.result = null;
      if (error instanceof Halt) standing.questions = error.questions;
      else standing.fault = error instanceof Error ? error.message : String(error);
      if (error instanceof EndlessBattle) forgetRun(record, umpire.lastAnswered);
    }
  }
  if (umpire.taken < record.inputs.length) throw new Misfit(umpire.taken);
  return standing;
}

/**
 * Restores a record's current step and plays on, adding to the record, until an answer is missing or the battle
 * ends. It throws `Misfit` if the inputs do not fit the rules.
 */
export function playOn<G extends Game>(
  rules: Rules<G>,
  content: G['content'],
  record: BattleRecord<G>,
  options: DiceOptions,
): Standing<G> {
  for (;;) {
    const standing = runUntilHalted(rules, record, new LiveUmpire(rules, content, record, options));
    if (standing !== 'intervened') return standing;
  }
}
