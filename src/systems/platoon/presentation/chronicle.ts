import type { Chronicle } from '../../../contract/chronicle.ts';
import type { Platoon } from '../state.ts';

export const chronicle: Chronicle<Platoon> = (event) => {
  switch (event.type) {
    case 'moves':
      return { kind: event.pace === 'back' ? 'recoil' : 'move', piece: event.unit, path: event.path };
    case 'fires':
      return { kind: 'shot', piece: event.unit, target: event.target };
    case 'assaults':
      return { kind: 'clash', piece: event.unit, target: event.target };
    case 'loses':
      return { kind: event.men >= event.left ? 'mauling' : 'losses', piece: event.unit };
    case 'removed':
      return {
        kind: event.fate === 'routed' || event.fate === 'broken' ? 'routed' : 'slain',
        piece: event.unit,
      };
    case 'ambushes':
    case 'blunders':
    case 'bailsOut':
      return { kind: 'news', piece: event.unit };
    default:
      return null;
  }
};
