import { fieldCounters } from '../../../contract/counters.ts';
import { assign, type ChoiceCounter, type Counter } from '../../../contract/umpiring.ts';
import type { Text } from '../../../text/language.ts';
import { seatOf, type Content } from '../pack/content.ts';
import { dropReserves, endActivation, reservable } from '../reserves.ts';
import { findFigure, kitOf, unitOf, type Board, type Figure, type Fireteam, type Unit } from '../state.ts';
import { powerCounters } from './powers.ts';

type Points = 'moves' | 'actions' | 'reserve' | 'suppression' | 'readied' | 'charged';

const NAMES: Readonly<Record<Points, Text>> = {
  moves: { en: 'Movement points', fr: 'Points de mouvement' },
  actions: { en: 'Action points', fr: 'Points d’action' },
  reserve: { en: 'Reserve points', fr: 'Points de réserve' },
  suppression: { en: 'Suppression points', fr: 'Points de suppression' },
  readied: { en: 'Points spent readying', fr: 'Points de préparation' },
  charged: { en: 'Points of charge', fr: 'Points de charge' },
};

const STANCES = {
  none: { en: 'nothing', fr: 'rien' },
  reserve: { en: 'a reserve', fr: 'une réserve' },
  alert: { en: 'alert', fr: 'l’alerte' },
};

const MOST_SCORE = 10_000;

/** F6, F7. */
function stance(content: Content, figure: Figure): Counter<Fireteam>[] {
  const reserved = reservable(content, { ...figure, actions: 1, mayCast: true });
  const set: ChoiceCounter<Fireteam>['set'] = ({ state }, value) => {
    const changed = findFigure(state, figure.id)!;
    dropReserves(changed);
    if (value === 'none') return null;
    endActivation(changed);
    return assign(changed, { reserved, alert: value === 'alert' });
  };
  const value = figure.alert ? 'alert' : figure.reserved === 0 ? 'none' : 'reserve';
  return reserved === 0
    ? []
    : [{ kind: 'choice', key: 'stance', name: { en: 'Holds', fr: 'Tient' }, value, options: STANCES, set }];
}

/** F11 to F14. */
function points(content: Content, board: Board, figure: Figure): Counter<Fireteam>[] {
  const { movementPoints, actionPoints } = content.kinds[figure.slot]!;
  const { bulk, power } = kitOf(content, figure);
  const active = board.active === figure.slot;
  const most: Record<Points, number> = {
    moves: active ? movementPoints : 0,
    actions: active ? actionPoints : 0,
    reserve: actionPoints,
    suppression: content.settings.mostSuppression,
    readied: bulk,
    charged: power?.bulk ?? 0,
  };
  const own = fieldCounters<Fireteam, Figure>(figure, (state) => findFigure(state, figure.id)!);
  const held = (Object.keys(NAMES) as Points[]).filter((key) => most[key] > 0);
  return held.map((key) => own.number(key, NAMES[key], 0, most[key]));
}

export function counters(content: Content, view: Board, piece: string): Counter<Fireteam>[] {
  const figure = findFigure(view, piece)!;
  const unit = fieldCounters<Fireteam, Unit>(unitOf(view, piece)!, (board) => unitOf(board, piece)!);
  return [
    unit.flag('activated', { en: 'Unit activated', fr: 'Unité activée' }),
    ...powerCounters(content, view, figure),
    ...(content.settings.edition === 2 ? stance(content, figure) : points(content, view, figure)),
  ];
}

export function sideCounters(content: Content, view: Board, side: string): Counter<Fireteam>[] {
  const seat = seatOf(content, side);
  const name = { en: 'Points from objectives', fr: 'Points d’objectifs' };
  const value = view.ground[seat];
  return [
    {
      kind: 'number',
      key: 'ground',
      name,
      value,
      least: 0,
      most: Math.max(value, MOST_SCORE),
      set: ({ state }, score) =>
        assign(state, { ground: seat === 0 ? [score, state.ground[1]] : [state.ground[0], score] }),
    },
  ];
}
