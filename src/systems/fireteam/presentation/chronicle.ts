import type { Chronicle } from '../../../contract/chronicle.ts';
import type { Fireteam } from '../state.ts';

/** A report tells of units, and not of their figures: a unit is lost with its last. */
export const chronicle: Chronicle<Fireteam> = (event) => {
  switch (event.type) {
    case 'moves':
      return { kind: 'move', piece: event.unit, path: [event.from, event.places[0]!] };
    case 'declares':
      return event.use === 'cast'
        ? null
        : { kind: event.use === 'fight' ? 'clash' : 'shot', piece: event.unit, target: event.target };
    case 'falls':
      if (event.left === 0) return { kind: event.routed ? 'routed' : 'slain', piece: event.unit };
      return event.routed ? null : { kind: event.leader ? 'mauling' : 'losses', piece: event.unit };
    case 'reacts':
    case 'darkness':
      return { kind: 'news', piece: event.unit, targets: [event.target] };
    default:
      return null;
  }
};
