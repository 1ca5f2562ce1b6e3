import type { Chronicle } from '../../../contract/chronicle.ts';
import type { Magelord } from '../state.ts';

export const chronicle: Chronicle<Magelord> = (event) => {
  switch (event.type) {
    case 'moves':
      return { kind: event.how === 'push' ? 'recoil' : 'move', piece: event.figure, path: event.path };
    case 'attacks':
      return event.manner === 'power'
        ? null
        : { kind: event.manner === 'shot' ? 'shot' : 'clash', piece: event.figure, target: event.target };
    case 'casts':
      return event.works ? { kind: 'news', piece: event.figure, targets: event.targets } : null;
    case 'loses':
      return event.left > 0 ? { kind: 'losses', piece: event.figure } : null;
    case 'removed':
      return { kind: 'slain', piece: event.figure };
    case 'astray':
      return { kind: 'news', piece: event.figure };
    default:
      return null;
  }
};
