import { assign, because, NOT_STARTED, type Counter, type Umpiring } from '../../contract/umpiring.ts';
import type { Position } from '../../engine/position.ts';
import type { Refusal } from '../../engine/refusal.ts';
import type { Text } from '../../text/language.ts';
import { WORST_QUALITY } from './bands.ts';
import { profileOf, seatOf, spellOf, type Content } from './pack/content.ts';
import { reserveSize } from './figures.ts';
import { standingRefusal } from './movement.ts';
import { qualityOf } from './quality.ts';
import { findFigure, type Board, type Figure, type Warband } from './state.ts';

const MOST_ACTIONS = 9;
const MOST_POOL = 999;

const FLAGS = {
  fallen: { en: 'Fallen', fr: 'À terre' },
  transfixed: { en: 'Transfixed', fr: 'Paralysie' },
  poisoned: { en: 'Poisoned', fr: 'Poison' },
} satisfies Partial<Record<keyof Figure, Text>>;

const WOULD_DIE = {
  en: 'Its Quality would be worse than 6+, which is death. Remove the figure instead.',
  fr: 'Sa Qualité serait pire que 6+, ce qui est mortel. Retirez plutôt la figurine.',
};

function counters(content: Content, board: Board, figure: Figure): Counter<Warband>[] {
  const profile = profileOf(content, figure);
  const change = ({ state }: Position<Warband>, changes: Partial<Figure>): Refusal | null => {
    const changed = Object.assign(findFigure(state.board, figure.id)!, changes);
    return qualityOf(content, changed) > WORST_QUALITY ? because(WOULD_DIE) : null;
  };
  const count = (key: 'wounds' | 'reserve', name: Text, most: number): Counter<Warband> => ({
    kind: 'number',
    key,
    name,
    value: figure[key],
    least: 0,
    most: Math.max(most, figure[key]),
    set: (position, value) => change(position, { [key]: value }),
  });
  const flag = (key: keyof typeof FLAGS | 'ready', name: Text): Counter<Warband> => ({
    kind: 'flag',
    key,
    name,
    value: figure[key],
    set(position, value) {
      if (key === 'ready' && !value) dropActivations(position, figure.id);
      return change(position, { [key]: value });
    },
  });

  const all = [count('wounds', { en: 'Wounds', fr: 'Blessures' }, WORST_QUALITY - profile.quality)];
  const reserve = reserveSize(content, profile);
  if (reserve > 0) all.push(count('reserve', { en: 'Power dice', fr: 'Dés de puissance' }, reserve));
  if (board.active?.figure === figure.id) {
    all.unshift({
      kind: 'number',
      key: 'actions',
      name: { en: 'Actions left', fr: 'Actions restantes' },
      value: board.active.actions,
      least: 0,
      most: Math.max(MOST_ACTIONS, board.active.actions),
      set: ({ state }, actions) => assign(state.board.active!, { actions }),
    });
  } else if (board.turn > 0 && figure.side === board.playing)
    all.push(flag('ready', { en: 'Yet to activate', fr: 'À activer' }));
  all.push(...Object.entries(FLAGS).map(([key, name]) => flag(key as keyof typeof FLAGS, name)));

  // A spell that it bears can be lifted. Laying one takes a caster.
  for (const spell of new Set(figure.enchantments.map((enchantment) => enchantment.spell))) {
    const enchantments = figure.enchantments.filter((enchantment) => enchantment.spell !== spell);
    const side = enchantments.findLast(({ charmed }) => charmed)?.side ?? figure.owner;
    all.push({
      kind: 'flag',
      key: `spell.${spell}`,
      name: spellOf(content, spell).name,
      value: true,
      set(position) {
        if (side !== figure.side) dropActivations(position, figure.id);
        return change(position, { enchantments, side, ready: figure.ready && side === figure.side });
      },
    });
  }
  return all;
}

/** A figure that leaves the table, changes sides or is marked as done does nothing more of what it was about to do. */
function dropActivations(position: Position<Warband>, id: string): void {
  const { board } = position.state;
  if (board.active?.figure === id) board.active = null;
  position.agenda = position.agenda.filter(
    (step) =>
      !(step.name === 'activate' && step.figure === id) &&
      !(step.name === 'takeUp' && step.activation.figure === id),
  );
}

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

  counters: (content, { board }, piece) => counters(content, board, findFigure(board, piece)!),

  sideCounters: (content, { board }, side) => [
    {
      kind: 'number',
      key: 'pool',
      name: { en: 'Summoning pool', fr: 'Points d’invocation' },
      value: board.bands[seatOf(content, side)].pool,
      least: 0,
      most: Math.max(MOST_POOL, board.bands[seatOf(content, side)].pool),
      set: ({ state }, pool) => assign(state.board.bands[seatOf(content, side)], { pool }),
    },
  ],
};
