import type { Chronicle } from '../../../contract/chronicle.ts';
import type { Shift } from '../events.ts';
import type { Warband } from '../state.ts';

const SHIFTS = {
  recoils: 'recoil',
  pushed: 'recoil',
  flees: 'flight',
  follows: 'move',
  regroups: 'move',
  teleported: 'move',
} as const satisfies Record<Shift, string>;

export const chronicle: Chronicle<Warband> = (event) => {
  switch (event.type) {
    case 'moves':
      return { kind: 'move', piece: event.figure, path: event.path };
    case 'shifts':
      return { kind: SHIFTS[event.how], piece: event.figure, path: event.path };
    case 'falls':
      return { kind: 'fall', piece: event.figure };
    case 'removed':
      return { kind: event.fate === 'fled' ? 'routed' : 'slain', piece: event.figure };
    case 'transfixed':
    case 'poisoned':
    case 'burnsOut':
    case 'appears':
    case 'conjures':
      return { kind: 'news', piece: event.figure };
    case 'weather':
      return event.weather === null ? null : { kind: 'news' };
    default:
      return undefined;
  }
};
