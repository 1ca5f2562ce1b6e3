import type { Text } from '../text/language.ts';
import { textsFrom } from '../text/words.ts';
import { Battle, type BattleOptions } from './battle.ts';
import { difference } from './json.ts';
import { Misfit } from './live-umpire.ts';
import type { BattleRecord } from './record.ts';
import type { Game, Rules } from './rules.ts';

export interface Reopened<G extends Game> {
  battle: Battle<G>;
  /** Why the inputs no longer replay, if they do not. The battle then goes on from its current step. */
  misfit: Text | null;
}

const why = textsFrom({
  refused: {
    en: 'Input {input} does not fit the rules.',
    fr: 'L’entrée {input} ne cadre pas avec les règles.',
  },
  elsewhere: { en: 'The inputs lead to another position.', fr: 'Les entrées mènent à une autre position.' },
});

function attempt<G extends Game>(open: () => Battle<G>): Battle<G> | Misfit {
  try {
    return open();
  } catch (error) {
    if (error instanceof Misfit) return error;
    throw error;
  }
}

/** Opens a record by replaying it. If the rules have changed under it, it keeps its log and turns and goes on. */
export function reopen<G extends Game>(
  rules: Rules<G>,
  record: BattleRecord<G>,
  options: BattleOptions<G> = {},
): Reopened<G> {
  const shared = { ...options, content: options.content ?? rules.prepare(record.setup) };
  const { current, fitsFrom } = record;
  const checkpoints = record.checkpoints.slice(0, fitsFrom + 1);
  // With real dice on every side, a roll that the record lacks halts the replay and is not made up.
  const dry = { ...shared, realDice: rules.sides(shared.content) };
  const replayed = attempt(
    () => new Battle(rules, { ...record, checkpoints, current: checkpoints.at(-1)! }, dry),
  );
  if (replayed instanceof Battle && !difference(replayed.save().current.position, current.position)) {
    return { battle: new Battle(rules, replayed.save(), shared), misfit: null };
  }

  const resumed = { ...current, log: current.log + 1 };
  const kept = record.checkpoints.filter((checkpoint) => checkpoint.inputs < current.inputs);
  const onward: BattleRecord<G> = {
    ...record,
    log: [...record.log.slice(0, current.log), { event: { type: 'engine.resumed' }, inputs: current.inputs }],
    checkpoints: [...kept, resumed],
    current: resumed,
    fitsFrom: kept.length,
  };
  const whole = attempt(() => new Battle(rules, onward, shared));
  const inputs = record.inputs.slice(0, current.inputs);
  return {
    battle: whole instanceof Battle ? whole : new Battle(rules, { ...onward, inputs }, shared),
    misfit: replayed instanceof Misfit ? why('refused', { input: replayed.input }) : why('elsewhere'),
  };
}
