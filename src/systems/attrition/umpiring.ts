import {
  assign,
  NOBODY_READY,
  NOT_STARTED,
  TURN_OVER,
  type Counter,
  type Umpiring,
} from '../../contract/umpiring.ts';
import type { Position } from '../../engine/position.ts';
import { standingRefusal } from './movement.ts';
import {
  findUnit,
  readyUnits,
  type Attrition,
  type State,
  type Status,
  type Unit,
  type View,
} from './state.ts';
import { commanderCounters, handCounters, holdCards } from './umpired-cards.ts';
import { dressLine } from './versions/flanks.ts';
import { carryPrize } from './versions/prize.ts';

const MOST_MOVES = 9;
const MOST_CARRIED = 9;

const STATUSES = {
  ready: { en: 'ready', fr: 'prête' },
  done: { en: 'done', fr: 'a joué' },
  shoot: { en: 'shot in reserve', fr: 'tir en réserve' },
  melee: { en: 'melee in reserve', fr: 'mêlée en réserve' },
};

/** A unit that has done nothing yet stays ready. */
function interrupt({ state: { board } }: Position<Attrition>): void {
  const unit = board.active && findUnit(board, board.active.unit);
  if (unit && (board.active!.movesMade > 0 || board.active!.attacked)) unit.status = 'done';
  board.active = null;
}

function turnCounters({ board }: View, unit: Unit): Counter<Attrition>[] {
  const { active } = board;
  const unitIn = (state: State): Unit => findUnit(state.board, unit.id)!;
  if (active?.unit !== unit.id) {
    return [
      {
        kind: 'choice',
        key: 'status',
        name: { en: 'This turn', fr: 'Ce tour' },
        value: unit.status,
        options: STATUSES,
        set: ({ state }, status) => assign(unitIn(state), { status: status as Status }),
      },
    ];
  }
  return [
    {
      kind: 'number',
      key: 'moves',
      name: { en: 'Moves left', fr: 'Déplacements restants' },
      value: active.movesLeft,
      least: 0,
      most: Math.max(MOST_MOVES, active.movesLeft),
      set: ({ state }, movesLeft) => assign(state.board.active!, { movesLeft }),
    },
    {
      kind: 'flag',
      key: 'attacked',
      name: { en: 'Has attacked', fr: 'A attaqué' },
      value: active.attacked,
      set: ({ state }, attacked) => assign(state.board.active!, { attacked }),
    },
  ];
}

/** A17. */
function carriedHits({ id, carried }: Unit): Counter<Attrition> {
  return {
    kind: 'number',
    key: 'carried',
    name: { en: 'Hits carried', fr: 'Touches reportées' },
    value: carried,
    least: 0,
    most: Math.max(MOST_CARRIED, carried),
    set: ({ state }, hits) => assign(findUnit(state.board, id)!, { carried: hits }),
  };
}

/** A32: the prize comes to a raider from wherever it is, and is put down where its bearer stands. */
function prizeBorne({ board }: View, { id, x, y }: Unit): Counter<Attrition> {
  return {
    kind: 'flag',
    key: 'prize',
    name: { en: 'Carries the prize', fr: 'Porte le butin' },
    value: board.prize?.bearer === id,
    set: ({ state }, borne) => assign(state.board, { prize: { x, y, bearer: borne ? id : null } }),
  };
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

  counters(content, view, piece) {
    const unit = findUnit(view.board, piece)!;
    return [
      ...(view.board.turn > 0 ? turnCounters(view, unit) : []),
      ...(content.settings.leftoverHits === 'carried' ? [carriedHits(unit)] : []),
      ...(unit.side === content.scenario.raiders ? [prizeBorne(view, unit)] : []),
      ...handCounters(content, view, unit),
    ];
  },

  sideCounters: commanderCounters,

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
