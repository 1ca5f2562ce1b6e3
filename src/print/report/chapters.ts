import type { Chronicle, Deed } from '../../contract/chronicle.ts';
import type { Cue, Line } from '../../contract/presenter.ts';
import type { System, SystemGame } from '../../contract/system.ts';
import type { Voice } from '../../contract/voice.ts';
import type { Battle } from '../../engine/battle.ts';
import { isEngineEvent, type Checkpoint, type LogEntry } from '../../engine/record.ts';
import { byUnit, type UnitScene } from './units.ts';

/** One public event: its sentence, and what it comes to in the story. */
export interface Moment {
  line: Line;
  deed: Deed | null;
}

/** One turn. Turn 0 is whatever comes before the first. */
export interface Chapter {
  turn: number;
  moments: Moment[];
  /** The table when it starts and when it ends, if the system has one. */
  scenes: { before: UnitScene; after: UnitScene } | undefined;
}

/** A piece that moves just after it was attacked is taken to have been driven back. */
function deedOfCue(cue: Cue, attacked: string | undefined): Deed {
  switch (cue.kind) {
    case 'move':
      return { ...cue, kind: cue.piece === attacked ? 'recoil' : 'move' };
    case 'spell':
      return { ...cue, kind: 'news' };
    case 'loss':
      return { kind: 'losses', piece: cue.piece };
    case 'removed':
      return { kind: 'slain', piece: cue.piece };
    default:
      return cue;
  }
}

function momentsOf(
  log: readonly LogEntry<SystemGame>[],
  voice: Voice,
  chronicle?: Chronicle<SystemGame>,
): Moment[] {
  let attacked: string | undefined;
  const deedOf = ({ event }: LogEntry<SystemGame>, { cue, weight }: Line): Deed | null => {
    if (isEngineEvent(event)) return { kind: 'news' };
    // An event of earlier rules that can no longer be told is a minor line with no cue.
    if (!cue && weight === 'minor') return null;
    const told = chronicle?.(event);
    if (told !== undefined) return told;
    return cue ? deedOfCue(cue, attacked) : null;
  };
  return log.flatMap((entry) => {
    const line = entry.only === undefined && entry.event.type !== 'engine.rolled' && voice.line(entry);
    if (!line) return [];
    const deed = deedOf(entry, line);
    if (deed?.kind === 'shot' || deed?.kind === 'clash') attacked = deed.target;
    else if (deed && 'path' in deed) attacked = undefined;
    return [{ line, deed }];
  });
}

/** A turn's checkpoint comes after the step that opens it, and so after its heading. */
function openingOf(
  log: readonly LogEntry<SystemGame>[],
  { inputs, log: told }: Checkpoint<SystemGame>,
  voice: Voice,
): number {
  for (let index = told - 1; log[index]?.inputs === inputs; index--) {
    if (voice.line(log[index]!)?.weight === 'heading') return index;
  }
  return told;
}

/** It replays nothing, so it also reads a save whose inputs no longer fit the rules. Secrets stay out. */
export function chaptersOf(system: System, battle: Battle<SystemGame>, voice: Voice): Chapter[] {
  const { rules, chronicle } = system;
  const { log, checkpoints } = battle.save();
  const { table } = voice.presenter;
  const states = [...checkpoints.map(({ position }) => position.state), battle.state];
  const scenes = table && states.map((state) => byUnit(table.scene(rules.view(battle.content, state, null))));
  const starts = [0];
  for (const checkpoint of checkpoints.slice(1)) {
    const opening = openingOf(log, checkpoint, voice);
    starts.push(starts.length > 1 && opening <= starts.at(-1)! ? checkpoint.log : opening);
  }
  return checkpoints.map((_, index) => ({
    turn: rules.turn(states[index]),
    moments: momentsOf(log.slice(starts[index], starts[index + 1]), voice, chronicle),
    scenes: scenes && { before: scenes[index]!, after: scenes[index + 1]! },
  }));
}
