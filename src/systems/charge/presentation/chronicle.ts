import type { Chronicle } from '../../../contract/chronicle.ts';
import type { Charge } from '../state.ts';

/** Fatigue at one blow that makes a mauling. */
const HEAVY = 2;

export const chronicle: Chronicle<Charge> = (event) => {
  switch (event.type) {
    case 'moves':
      return { kind: 'move', piece: event.unit, path: event.path };
    case 'attacks':
      return {
        kind: event.kind === 'shoot' ? 'shot' : 'clash',
        piece: event.unit,
        target: event.target,
        flank: event.flank,
      };
    case 'tires':
      return { kind: event.fatigue >= HEAVY ? 'mauling' : 'losses', piece: event.unit };
    case 'shifts':
      return { kind: event.why === 'lured' ? 'move' : 'recoil', piece: event.unit, path: [event.to] };
    case 'destroyed':
    case 'routs':
      return { kind: event.type === 'routs' ? 'routed' : 'slain', piece: event.unit };
    case 'generalLost':
    case 'breaks':
    case 'pursues':
      return { kind: 'news' };
    default:
      return null;
  }
};
