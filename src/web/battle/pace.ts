import type { Cue, Line } from '../../contract/presenter.ts';
import type { Pose } from '../../field/point.ts';
import type { Preferences } from '../frame/preferences.ts';

/** One still of a line's telling: where its piece stands, and for how long. */
export interface Beat {
  milliseconds: number;
  pose?: Pose;
}

const SLOWNESS: Record<Preferences['speed'], number> = { slow: 1.8, normal: 1, fast: 0.4, instant: 0 };
const CUE_MILLISECONDS: Record<Cue['kind'], number> = {
  move: 750,
  shot: 900,
  clash: 900,
  loss: 800,
  removed: 1100,
};
const DICE_MILLISECONDS = 1500;
const READING_MILLISECONDS = 700;
/** A player need not watch their own move at the pace of a surprise. */
const OWN_MOVE_SHARE = 0.4;

interface Telling {
  line: Line;
  rolled: boolean;
  own: boolean;
}

export function beatsOf({ line, rolled, own }: Telling, speed: Preferences['speed']): Beat[] {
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
