import { fieldCounters } from '../../../contract/counters.ts';
import { assign, type Counter } from '../../../contract/umpiring.ts';
import type { Content } from '../pack/content.ts';
import { findUnit, type Attrition, type Board, type Unit, type View } from '../state.ts';
import { handCounters } from './cards.ts';

const MOST_MOVES = 9;
const MOST_CARRIED = 9;

const STATUSES = {
  ready: { en: 'ready', fr: 'prête' },
  done: { en: 'done', fr: 'a joué' },
  shoot: { en: 'shot in reserve', fr: 'tir en réserve' },
  melee: { en: 'melee in reserve', fr: 'mêlée en réserve' },
};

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

function activationCounters(active: NonNullable<Board['active']>): Counter<Attrition>[] {
  const own = fieldCounters<Attrition, typeof active>(active, ({ board }) => board.active!);
  const moves = { en: 'Moves left', fr: 'Déplacements restants' };
  return [
    { ...own.number('movesLeft', moves, 0, Math.max(MOST_MOVES, active.movesLeft)), key: 'moves' },
    own.flag('attacked', { en: 'Has attacked', fr: 'A attaqué' }),
  ];
}

export function counters(content: Content, view: View, piece: string): Counter<Attrition>[] {
  const { board } = view;
  const unit = findUnit(board, piece)!;
  const own = fieldCounters<Attrition, Unit>(unit, (state) => findUnit(state.board, piece)!);
  const all: Counter<Attrition>[] = [];
  if (board.active?.unit === piece) all.push(...activationCounters(board.active));
  else if (board.turn > 0) all.push(own.choice('status', { en: 'This turn', fr: 'Ce tour' }, STATUSES));
  // A17.
  if (content.settings.leftoverHits === 'carried') {
    const name = { en: 'Hits carried', fr: 'Touches reportées' };
    all.push(own.number('carried', name, 0, Math.max(MOST_CARRIED, unit.carried)));
  }
  if (unit.side === content.scenario.raiders) all.push(prizeBorne(view, unit));
  return [...all, ...handCounters(content, view, unit)];
}
