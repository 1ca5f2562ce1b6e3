import type { Chronicle } from '../../../contract/chronicle.ts';
import type { Sabre } from '../state.ts';

export const chronicle: Chronicle<Sabre> = (event) => {
  switch (event.type) {
    case 'moves':
      if (event.manner === 'aside') return null;
      return {
        kind: event.manner === 'flight' ? 'flight' : event.manner === 'fallBack' ? 'recoil' : 'move',
        piece: event.unit,
        path: event.path,
      };
    case 'fires':
      return { kind: 'shot', piece: event.unit, target: event.target };
    case 'contact':
      return { kind: 'clash', piece: event.unit, target: event.target, flank: event.face !== 'front' };
    case 'suffers':
      return { kind: event.bases > 0 ? 'mauling' : 'losses', piece: event.unit };
    case 'removed':
      return {
        kind: event.fate === 'fled' || event.fate === 'scattered' ? 'routed' : 'slain',
        piece: event.unit,
      };
    case 'arrives':
      return { kind: 'news', piece: event.unit };
    default:
      return null;
  }
};
