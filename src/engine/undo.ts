import type { BattleRecord } from './record.ts';
import type { Game } from './rules.ts';

/** `pastChance`: the last answer can be taken back only by also undoing a roll, a draw, a reveal or an enemy's answer. */
export type Undo = 'none' | 'free' | 'pastChance';

/** The position among the inputs of a side's own last answer or of anyone's last override, or −1 if none can be undone. */
export function lastAnswer<G extends Game>(record: BattleRecord<G>, side: string): number {
  const index = record.inputs.findLastIndex(
    (input) =>
      input.kind === 'override' ||
      (input.side === side && (input.kind === 'resign' || (input.kind === 'answer' && !input.delegated))),
  );
  return index >= record.checkpoints[record.fitsFrom]!.inputs ? index : -1;
}

export function undoFor<G extends Game>(record: BattleRecord<G>, side: string): Undo {
  const index = lastAnswer(record, side);
  if (index < 0) return 'none';
  const own = record.inputs
    .slice(index)
    .every((input) =>
      input.kind === 'override'
        ? input.value.type !== 'roll'
        : input.kind === 'answer' && input.side === side,
    );
  const revealed = record.log.some((entry) => entry.reveals && entry.inputs > index);
  return own && !revealed && !record.current.position.result ? 'free' : 'pastChance';
}

/** Whether nobody has decided anything since an override. It is the umpire's, so either player may take it back. */
export function endsOnOverride<G extends Game>({ inputs }: BattleRecord<G>): boolean {
  const last = inputs.findLast(
    (input) =>
      input.kind === 'override' || input.kind === 'resign' || (input.kind === 'answer' && !input.delegated),
  );
  return last?.kind === 'override';
}

/** The record as it stood before the input at `index`, ready to be replayed from a checkpoint. */
export function rewound<G extends Game>(record: BattleRecord<G>, index: number): BattleRecord<G> {
  const last = record.checkpoints.findLastIndex((checkpoint) => checkpoint.inputs <= index);
  const current = record.checkpoints[last]!;
  const fits = last >= record.fitsFrom;
  return {
    setup: record.setup,
    inputs: record.inputs.slice(0, fits ? index : current.inputs),
    log: record.log.slice(0, current.log),
    checkpoints: record.checkpoints.slice(0, last + 1),
    current,
    fitsFrom: Math.min(record.fitsFrom, last),
  };
}
