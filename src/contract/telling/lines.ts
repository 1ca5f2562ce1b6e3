import type { Params } from '../../text/words.ts';
import type { Line } from '../presenter.ts';
import { Names, type Contest } from './names.ts';

/** Whose doing a line is: a unit's, a figure's or a side's. A piece may act on a `target`. */
export interface Subject {
  unit?: string;
  figure?: string | null;
  side?: string;
  target?: string | null;
}

/** A major line, whose message is given the names of its subject: `{unit}` or `{figure}`, `{side}` and `{target}`. */
export function lineAbout<Key extends string>(
  names: Names<Contest, Key>,
  subject: Subject,
  key: NoInfer<Key>,
  rule: string,
  params: Params = {},
): Line {
  const piece = subject.unit ?? subject.figure;
  const side = subject.side ?? (piece ? names.sideOf(piece) : undefined);
  const { target } = subject;
  const name = piece ? names.told(piece) : '';
  const named = {
    unit: name,
    figure: name,
    side: side === undefined ? '' : names.side(side),
    target: target ? names.target(target, piece ?? target) : '',
  };
  return {
    text: names.words.say(key, { ...named, ...params }),
    weight: 'major',
    rule,
    ...(side !== undefined && { side }),
  };
}

export function minor(line: Line): Line {
  return { ...line, weight: 'minor' };
}

/** An event's numbers, words and switches, but not the ids that `lineAbout` turns into names. */
function valuesOf({ unit: _unit, figure: _figure, side: _side, target: _target, ...rest }: Subject): Params {
  const values = Object.entries<unknown>(rest).flatMap(([key, value]): [string, string | number][] => {
    if (typeof value === 'boolean') return [[key, String(value)]];
    return typeof value === 'number' || typeof value === 'string' ? [[key, value]] : [];
  });
  return Object.fromEntries(values);
}

/** Tells an event by the message `log.<type>`, unless given another. The message has the event's own values, `named` and `more`. */
export function teller<Key extends string>(
  names: Names<Contest, Key>,
  event: Subject & { type: string },
  named: Params = {},
): (weight: Line['weight'], rule: string, more?: Params, key?: Key) => Line {
  return (weight, rule, more = {}, key = `log.${event.type}` as Key) => ({
    ...lineAbout(names, event, key, rule, { ...valuesOf(event), ...named, ...more }),
    weight,
  });
}
