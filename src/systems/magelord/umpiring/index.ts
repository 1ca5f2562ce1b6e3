import { because, NOBODY_READY, NOT_STARTED, type Umpiring } from '../../../contract/umpiring.ts';
import { straysOf } from '../command.ts';
import { standingRefusal } from '../movement.ts';
import { profileOf, seatOf } from '../pack/content.ts';
import { findFigure, type Magelord } from '../state.ts';
import { isDue } from '../turns.ts';
import { counters, sideCounters } from './counters.ts';

const VITAL = {
  en: 'Losing the mage would end the battle. Resign, or play with “The mage is vital” turned off.',
  fr: 'Perdre le mage mettrait fin à la bataille. Abandonnez, ou jouez sans le réglage « Le mage est vital ».',
};

export const umpiring: Umpiring<Magelord> = {
  steps: ['deploy', 'choose', 'move', 'attack'],

  move(content, { state: board }, piece, { x, y }) {
    const figure = Object.assign(findFigure(board, piece)!, { x, y });
    return standingRefusal(content, board, figure, figure);
  },

  remove(content, { state: board }, piece) {
    const figure = findFigure(board, piece)!;
    const { id, profile, seat, summoned, x, y } = figure;
    if (profileOf(content, figure).mage && content.settings.mageIsVital) return because(VITAL);
    board.figures.splice(board.figures.indexOf(figure), 1);
    board.lost.push({ id, profile, seat, summoned, x, y });
    return null;
  },

  /** A side that is not playing takes over from the start of its movement. */
  actNext(content, { state: board, agenda }, side, piece) {
    if (board.turn === 0) return NOT_STARTED;
    const seat = seatOf(content, side);
    if (seat !== board.playing) {
      Object.assign(board, { playing: seat, phase: 'movement', tries: 0 });
      for (const figure of board.figures)
        Object.assign(figure, {
          ready: figure.seat === seat,
          astray: false,
          attacked: false,
          gait: 'still',
          quarry: null,
        });
      for (const stray of straysOf(content, board, seat)) stray.astray = true;
    }
    const chosen = findFigure(board, piece ?? null);
    if (chosen) Object.assign(chosen, { ready: true, attacked: false });
    board.active = null;
    agenda.splice(-1, 1, { name: 'choose' });
    return (chosen ? [chosen] : board.figures).some((figure) => isDue(content, board, figure))
      ? null
      : NOBODY_READY;
  },

  counters,
  sideCounters,

  /** If the figure in hand has gone, or has nothing left to do, its side picks another. */
  settle(content, { state: board, agenda }) {
    const { name } = agenda.at(-1)!;
    const figure = findFigure(board, board.active);
    if ((name !== 'move' && name !== 'attack') || (figure && isDue(content, board, figure))) return null;
    board.active = null;
    agenda.splice(-1, 1, { name: 'choose' });
    return null;
  },
};
