import {
  assign,
  because,
  NOBODY_READY,
  NOT_STARTED,
  type Counter,
  type Umpiring,
} from '../../contract/umpiring.ts';
import { straysOf } from './command.ts';
import { profileOf, seatOf } from './pack/content.ts';
import { standingRefusal } from './movement.ts';
import { findFigure, type Gait, type Magelord } from './state.ts';
import { isDue } from './turns.ts';
import type { Text } from '../../text/language.ts';

const GAIT_NAMES: Record<Gait, Text> = {
  still: { en: 'has not moved', fr: 'n’a pas bougé' },
  walk: { en: 'has moved', fr: 'a bougé' },
  charge: { en: 'has charged', fr: 'a chargé' },
  run: { en: 'has run', fr: 'a couru' },
};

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

  counters(content, view, piece) {
    const figure = findFigure(view, piece)!;
    const life: Counter<Magelord> = {
      kind: 'number',
      key: 'life',
      name: { en: 'Life', fr: 'Vie' },
      value: figure.life,
      least: 1,
      most: profileOf(content, figure).life,
      set: ({ state }, value) => assign(findFigure(state, piece)!, { life: value }),
    };
    // A power that it bears can be lifted. Laying one takes a mage.
    const charms = [...new Set(figure.charms.map(({ power }) => power))].map((power): Counter<Magelord> => ({
      kind: 'flag',
      key: `power.${power}`,
      name: content.pack.powers[power]!.name,
      value: true,
      set: ({ state }) =>
        assign(findFigure(state, piece)!, { charms: figure.charms.filter((charm) => charm.power !== power) }),
    }));
    if (figure.seat !== view.playing || view.phase === 'command') return [life, ...charms];
    const flag = (key: 'astray' | 'attacked', name: Text): Counter<Magelord> => ({
      kind: 'flag',
      key,
      name,
      value: figure[key],
      set: ({ state }, value) => assign(findFigure(state, piece)!, { [key]: value }),
    });
    return [
      life,
      ...charms,
      flag('astray', { en: 'Out of command', fr: 'Hors commandement' }),
      flag('attacked', { en: 'Has attacked', fr: 'A attaqué' }),
      {
        kind: 'choice',
        key: 'gait',
        name: { en: 'Movement', fr: 'Mouvement' },
        value: figure.gait,
        options: GAIT_NAMES,
        set: ({ state }, gait) => assign(findFigure(state, piece)!, { gait: gait as Gait }),
      },
    ];
  },

  sideCounters(content, view, side) {
    if (seatOf(content, side) !== view.playing || view.phase === 'command') return [];
    return [
      {
        kind: 'number',
        key: 'tries',
        name: { en: 'Powers tried', fr: 'Pouvoirs tentés' },
        value: view.tries,
        least: 0,
        most: content.settings.powersATurn,
        set: ({ state }, tries) => assign(state, { tries }),
      },
    ];
  },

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
