import { z } from 'zod';

/** A timer runs from a moment on the clock, so that a reload or a locked phone loses no time. */
export const timerSchema = z.object({ spent: z.number(), since: z.number().nullable() });
export type Timer = z.infer<typeof timerSchema>;

export const UNSTARTED: Timer = { spent: 0, since: null };

export function millisecondsOn({ spent, since }: Timer, now: number): number {
  return spent + (since === null ? 0 : Math.max(0, now - since));
}

export function startedOrPaused(timer: Timer, now: number): Timer {
  return { spent: millisecondsOn(timer, now), since: timer.since === null ? now : null };
}

/** "19:59", and past the limit "+0:07". */
export function clockText(secondsLeft: number): string {
  const seconds = Math.abs(secondsLeft);
  return `${secondsLeft < 0 ? '+' : ''}${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
