import type { PipColour } from '../contract/scene.ts';

/** Each colour has its own shape, about ten units across, so that colour is never the only signal. */
export const PIPS: Readonly<Record<PipColour, { shape: string; colour: string }>> = {
  green: { shape: 'M-4.4 0a4.4 4.4 0 1 0 8.8 0a4.4 4.4 0 1 0 -8.8 0Z', colour: '#2e7540' },
  blue: { shape: 'M-4 -4h8v8h-8Z', colour: '#28569f' },
  red: { shape: 'M0 -5.4L5 0L0 5.4L-5 0Z', colour: '#b02a24' },
  gold: {
    shape: 'M0 -5.4L1.6 -1.8L5.4 -1.4L2.6 1.2L3.4 5L0 3L-3.4 5L-2.6 1.2L-5.4 -1.4L-1.6 -1.8Z',
    colour: '#d9a521',
  },
};
