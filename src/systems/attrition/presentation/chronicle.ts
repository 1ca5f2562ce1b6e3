import type { Chronicle } from '../../../contract/chronicle.ts';
import { sum } from '../../../dice/chance.ts';
import type { Attrition } from '../state.ts';

/** Cards lost at one blow that make a mauling. */
const HEAVY = 3;

export const chronicle: Chronicle<Attrition> = (event) => {
  switch (event.type) {
    case 'attacks': {
      const { unit: piece, target, joiners: helpers, flank } = event;
      return { kind: event.kind === 'shoot' ? 'shot' : 'clash', piece, target, helpers, flank };
    }
    case 'loses':
      if (event.cause !== 'hits' && event.cause !== 'beaten') return null;
      return { kind: sum(event.lost) >= HEAVY ? 'mauling' : 'losses', piece: event.unit };
    case 'fallsBack':
      if (event.length === 0) return null;
      return { kind: event.fleeing ? 'flight' : 'recoil', piece: event.unit, path: event.path };
    case 'moves':
      return { kind: 'move', piece: event.unit, path: event.path };
    case 'removed':
      return { kind: event.fate === 'destroyed' ? 'slain' : 'routed', piece: event.unit };
    default:
      return null;
  }
};
