import { assign, NOT_STARTED, type Umpiring } from '../../../contract/umpiring.ts';
import { standingRefusal } from '../movement.ts';
import { findFigure, type Warband } from '../state.ts';
import { counters, dropActivations, sideCounters } from './counters.ts';

export const umpiring: Umpiring<Warband> = {
  steps: ['deploy', 'choose', 'activate', 'act'],

  // W3: a figure may have spent actions on standing up before it is asked.
  resume: ({ agenda }) => agenda.at(-1)!.name === 'act',

  move(content, { state: { board } }, piece, to) {
    const figure = Object.assign(findFigure(board, piece)!, to);
    if (board.active) board.active.charging = false;
    return standingRefusal(content, board, figure, figure);
  },

  remove(_, position, piece) {
    const { board } = position.state;
    const { id, profile, owner, summoned, x, y } = findFigure(board, piece)!;
    board.figures = board.figures.filter((figure) => figure.id !== id);
    board.lost.push({ id, profile, owner, summoned, x, y, fate: 'fled' });
    dropActivations(position, id);
    return null;
  },

  /** W2: a side that is handed the turn starts it afresh, and so does one with nobody left to activate. */
  actNext(_, position, side, piece) {
    const { board } = position.state;
    if (board.turn === 0) return NOT_STARTED;
    const goesOn =
      side === board.playing &&
      (piece !== undefined || board.figures.some((figure) => figure.ready && figure.side === side));
    for (const figure of board.figures)
      figure.ready = figure.id === piece || (goesOn ? figure.ready : figure.side === side);
    position.agenda = [{ name: 'choose' }];
    return assign(board, { playing: side, turnover: false, active: null });
  },

  counters,
  sideCounters,
};
