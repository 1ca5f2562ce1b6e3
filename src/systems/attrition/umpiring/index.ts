import { NOBODY_READY, NOT_STARTED, TURN_OVER, type Umpiring } from '../../../contract/umpiring.ts';
import type { Position } from '../../../engine/position.ts';
import { standingRefusal } from '../movement.ts';
import { findUnit, readyUnits, type Attrition } from '../state.ts';
import { dressLine } from '../versions/flanks.ts';
import { carryPrize } from '../versions/prize.ts';
import { holdCards, sideCounters } from './cards.ts';
import { counters } from './counters.ts';

/** A unit that has done nothing yet stays ready. */
function interrupt({ state: { board } }: Position<Attrition>): void {
  const unit = board.active && findUnit(board, board.active.unit);
  if (unit && (board.active!.movesMade > 0 || board.active!.attacked)) unit.status = 'done';
  board.active = null;
}

export const umpiring: Umpiring<Attrition> = {
  steps: ['deploy', 'reinforce', 'bid', 'choose', 'act', 'momentum'],

  // A28: frozen cards thaw before the commanders are asked.
  resume: ({ agenda }) => agenda.at(-1)!.name === 'reinforce',

  move(content, { state: { board } }, piece, to) {
    const unit = Object.assign(findUnit(board, piece)!, to);
    return standingRefusal(content, board.units, unit, unit);
  },

  remove(content, { state, agenda }, piece) {
    if (agenda.at(-1)!.name === 'deploy') return NOT_STARTED;
    const { board } = state;
    const unit = findUnit(board, piece)!;
    holdCards(content, state, unit, []);
    board.units = board.units.filter((other) => other !== unit);
    board.lost.push(piece);
    if (board.prize?.bearer === piece) board.prize = { x: unit.x, y: unit.y, bearer: null };
    if (board.active?.unit !== piece) return null;
    board.active = null;
    agenda.splice(-1, 1, { name: 'momentum', side: unit.side, after: piece });
    return null;
  },

  actNext(_, position, side, piece) {
    const { board } = position.state;
    if (board.turn === 0) return NOT_STARTED;
    if (position.agenda.at(-1)!.name === 'reinforce') return TURN_OVER;
    interrupt(position);
    if (piece !== undefined) findUnit(board, piece)!.status = 'ready';
    position.agenda.splice(-1, 1, { name: 'choose', side });
    return readyUnits(board, side).length > 0 ? null : NOBODY_READY;
  },

  counters,
  sideCounters,

  settle(content, { state: { board }, agenda }) {
    if (content.guardsFlanks) dressLine(content, board);
    if (board.prize) carryPrize(board);
    const step = agenda.at(-1)!;
    // With nobody left to choose, the turn goes on as it does after an activation.
    if (step.name === 'choose' && readyUnits(board, step.side).length === 0)
      agenda.splice(-1, 1, { name: 'momentum', side: step.side, after: '' });
    return null;
  },
};
