import type { Refusal } from '../../engine/refusal.ts';
import { toInches, type Length } from '../../field/length.ts';
import type { Point } from '../../field/point.ts';
import type { Content } from './pack/content.ts';
import type { refusalMessages } from './messages/refusals.ts';

export type Reason = keyof typeof refusalMessages extends `refuse.${infer Name}` ? Name : never;

export function refuse(reason: Reason, rule: string, details?: Omit<Refusal, 'reason' | 'rule'>): Refusal {
  return { reason, rule, ...details };
}

export function lineBetween(from: Point, to: Point): Pick<Refusal, 'measured'> {
  return { measured: { from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y } } };
}

/** A length, and the limit that it breaks. */
export function against({ settings }: Content, length: Length, limit: Length): Pick<Refusal, 'about'> {
  return { about: { length: toInches(length), limit: toInches(limit), scale: settings.scale } };
}
