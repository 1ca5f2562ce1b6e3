import type { Cue, Line, Retouch } from '../../contract/presenter.ts';
import type { ScenePiece } from '../../contract/scene.ts';
import { isOverrideEvent } from '../../contract/umpire-words.ts';
import type { Pose } from '../../field/point.ts';
import type { Preferences } from '../frame/preferences.ts';
import type { Entry, Kit } from './kit.ts';

/** A line being acted out on the table as it stood before. */
export interface Telling {
  entry: Entry;
  cue: Cue | undefined;
  milliseconds: number;
  poses: Readonly<Record<string, Pose>>;
  /** What the lines told so far have done to the pieces' looks, and the pieces that they have removed. */
  retouches: readonly Retouch[];
  gone: readonly string[];
  step: Line['step'];
  /** The last turn that it has opened, if any. */
  heading: Entry | undefined;
  /** How much of the log has been told, this line included. */
  told: number;
}

/** One still of a line's telling: where its piece stands, and for how long. */
interface Beat {
  milliseconds: number;
  pose?: Pose;
}

const SLOWNESS: Record<Preferences['speed'], number> = { slow: 1.8, normal: 1, fast: 0.4, instant: 0 };
const CUE_MILLISECONDS: Record<Cue['kind'], number> = {
  move: 750,
  shot: 900,
  clash: 900,
  spell: 1100,
  loss: 800,
  removed: 1100,
};
const DICE_MILLISECONDS = 1500;
const READING_MILLISECONDS = 700;
/** A player need not watch their own move at the pace of a surprise. */
const OWN_MOVE_SHARE = 0.4;

interface Spoken {
  line: Line;
  rolled: boolean;
  own: boolean;
}

function beatsOf({ line, rolled, own }: Spoken, speed: Preferences['speed']): Beat[] {
  const { cue, weight } = line;
  const reading = weight === 'minor' || own ? 0 : READING_MILLISECONDS;
  const usual = rolled ? DICE_MILLISECONDS : cue ? CUE_MILLISECONDS[cue.kind] : reading;
  const milliseconds = usual * SLOWNESS[speed];
  if (milliseconds === 0) return [];
  if (cue?.kind !== 'move') return [{ milliseconds }];
  return cue.path.map((pose) => ({
    pose,
    milliseconds: (milliseconds * (own ? OWN_MOVE_SHARE : 1)) / cue.path.length,
  }));
}

interface Audience {
  lineOf: Kit['lineOf'];
  /** The side whose orders the watcher gave. */
  author: string | null;
  speed: Preferences['speed'];
}

function marksStep(line: Line | null): boolean {
  return line !== null && (line.step !== undefined || line.weight === 'heading');
}

/** The pieces as a telling has left them so far. */
export function retouched(pieces: readonly ScenePiece[], { retouches, gone }: Telling): ScenePiece[] {
  return pieces
    .filter(({ id }) => !gone.includes(id))
    .map((before) =>
      retouches
        .filter(({ piece }) => piece === before.id)
        .reduce<ScenePiece>(
          (now, { piece: _, order = now.order, ...looks }) => ({
            ...now,
            ...looks,
            order: order ?? undefined,
          }),
          before,
        ),
    );
}

/** How to act out a log, from one of its entries to its end. */
export function scriptOf(
  log: readonly Entry[],
  from: number,
  { lineOf, author, speed }: Audience,
): Telling[] {
  let poses: Telling['poses'] = {};
  let retouches: Telling['retouches'] = [];
  let heading: Telling['heading'];
  let removed: Telling['gone'] = [];
  const opening = log.slice(0, from).findLast((entry) => marksStep(lineOf(entry)));
  let step = opening && lineOf(opening)?.step;
  return log.slice(from).flatMap((entry, offset) => {
    const line = lineOf(entry);
    // A player who has just made an override by hand need not watch it again.
    if (!line || (author !== null && isOverrideEvent(entry.event))) return [];
    const { cue } = line;
    const gone = removed;
    if (cue?.kind === 'removed') removed = [...removed, cue.piece];
    if (line.weight === 'heading') heading = entry;
    if (marksStep(line)) step = line.step;
    retouches = [...retouches, ...(line.retouches ?? [])];
    for (const { piece, body } of line.retouches ?? [])
      if (body) poses = { ...poses, [piece]: { x: body.x, y: body.y, facing: body.facing } };
    const beats = beatsOf({ line, own: line.side === author, rolled: !!entry.rolls }, speed);
    return beats.map(({ milliseconds, pose }) => {
      if (cue && pose) poses = { ...poses, [cue.piece]: pose };
      if (cue?.kind === 'move' && cue.group)
        poses = { ...poses, ...Object.fromEntries(cue.group.map((place) => [place.piece, place])) };
      return { entry, cue, milliseconds, poses, retouches, gone, step, heading, told: from + offset + 1 };
    });
  });
}
