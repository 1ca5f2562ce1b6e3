import type { Refusal } from '../../engine/refusal.ts';
import { toInches, type Length } from '../../field/length.ts';
import type { Point } from '../../field/point.ts';
import { nameOf, type Content } from './pack/content.ts';
import type { refusalMessages } from './messages/refusals.ts';

export type Reason = keyof typeof refusalMessages extends `refuse.${infer Name}` ? Name : never;

type Details = Omit<Refusal, 'reason' | 'rule'>;

export function refuse(reason: Reason, rule: string, details?: Details): Refusal {
  return { reason, rule, ...details };
}

export function line(from: Point, to: Point): Details {
  return { measured: { from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y } } };
}

/** A length, and the limit that it breaks. */
export function against(length: Length, limit: Length): Details {
  return { about: { length: toInches(length), limit: toInches(limit) } };
}

export function inTheWay(content: Content, { id }: { id: string }): Details {
  return { piece: id, about: { figure: nameOf(content, id) } };
}
