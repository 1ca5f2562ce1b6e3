import type { Setup } from '../../../../content/pack.ts';
import type { HeroesPack } from '../../pack/schema.ts';
import { foresee, type Foresight } from './foresee.ts';

export interface Forecasting {
  foresight: Foresight;
  /** From 0 to 1. */
  done: number;
}

/** For each trial: enough to know a chance to about two points. */
const BATTLES = 2000;

const tell = (message: Forecasting): void => postMessage(message);

// It serves one forecast, and is stopped by being ended.
addEventListener('message', ({ data }: MessageEvent<Setup<HeroesPack>>) => {
  foresee(data, {
    battles: BATTLES,
    onProgress: (foresight, { done, goal }) => tell({ foresight, done: done / goal }),
  }).then((foresight) => tell({ foresight, done: 1 }), reportError);
});
