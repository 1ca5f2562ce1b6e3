import { assign, NOBODY_READY, NOT_STARTED, type Counter, type Umpiring } from '../../contract/umpiring.ts';
import type { Text } from '../../text/language.ts';
import { seatOf, type Content } from './pack/content.ts';
import { standingRefusal } from './deployment.ts';
import { takeOff } from './losses.ts';
import { dropReserves, endActivation, reservable } from './reserves.ts';
import {
  figuresOf,
  findFigure,
  kitOf,
  unitAt,
  unitOf,
  type Board,
  type Figure,
  type Fireteam,
  type Lasting,
} from './state.ts';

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
  const set: (position: { state: Board }, value: string) => null = ({ state }, value) => {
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
  return (Object.keys(NAMES) as Points[])
    .filter((key) => most[key] > 0)
    .map((key) => ({
      kind: 'number',
      key,
      name: NAMES[key],
      value: figure[key],
      least: 0,
      most: most[key],
      set: ({ state }, value: number) => assign(findFigure(state, figure.id)!, { [key]: value }),
    }));
}

/** F4: a caster's darkness or link can be lifted. */
function lasting(content: Content, { darkness, links }: Board, figure: Figure): Counter<Fireteam>[] {
  const { power } = kitOf(content, figure);
  const isOthers = ({ caster }: Lasting): boolean => caster !== figure.slot;
  if (!power || [...darkness, ...links].every(isOthers)) return [];
  return [
    {
      kind: 'flag',
      key: 'lasting',
      name: power.name,
      value: true,
      set: ({ state }) =>
        assign(state, { darkness: state.darkness.filter(isOthers), links: state.links.filter(isOthers) }),
    },
  ];
}

function endOrders(board: Board): void {
  unitAt(board, board.active)?.figures.forEach(endActivation);
  board.active = null;
}

export const umpiring: Umpiring<Fireteam> = {
  steps: ['deploy', 'choose', 'order'],

  move(content, { state: board }, piece, { x, y, facing }) {
    const figure = Object.assign(findFigure(board, piece)!, { x, y, facing });
    return standingRefusal(content, figuresOf(board), figure);
  },

  remove(_, { state: board }, piece) {
    takeOff(board, findFigure(board, piece)!, false);
    return null;
  },

  actNext(content, { state: board, agenda }, side, piece) {
    if (board.turn === 0) return NOT_STARTED;
    endOrders(board);
    if (piece !== undefined) unitOf(board, piece)!.activated = false;
    board.next = seatOf(content, side);
    agenda.splice(-1, 1, { name: 'choose' });
    return board.units.some(({ seat, activated }) => seat === board.next && !activated) ? null : NOBODY_READY;
  },

  counters(content, view, piece) {
    const figure = findFigure(view, piece)!;
    const activated: Counter<Fireteam> = {
      kind: 'flag',
      key: 'activated',
      name: { en: 'Unit activated', fr: 'Unité activée' },
      value: unitAt(view, figure.slot)!.activated,
      set: ({ state }, value) => assign(unitAt(state, figure.slot)!, { activated: value }),
    };
    return [
      activated,
      ...lasting(content, view, figure),
      ...(content.settings.edition === 2 ? stance(content, figure) : points(content, view, figure)),
    ];
  },

  sideCounters(content, view, side) {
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
  },

  /** With the unit in hand gone, or nobody left to choose, play passes on. */
  settle(_, { state: board, agenda }) {
    const { name } = agenda.at(-1)!;
    if (name === 'deploy' || (name === 'order' && unitAt(board, board.active))) return null;
    endOrders(board);
    const waiting = board.units.some(({ seat, activated }) => seat === board.next && !activated);
    agenda.splice(-1, 1, { name: waiting ? 'choose' : 'alternate' });
    return null;
  },
};
