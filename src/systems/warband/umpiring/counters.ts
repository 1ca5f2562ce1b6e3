import { fieldCounters } from '../../../contract/counters.ts';
import { assign, because, type Counter } from '../../../contract/umpiring.ts';
import type { Position } from '../../../engine/position.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import type { Text } from '../../../text/language.ts';
import { WORST_QUALITY } from '../bands.ts';
import { reserveSize } from '../figures.ts';
import { profileOf, seatOf, spellOf, type Content } from '../pack/content.ts';
import { qualityOf } from '../quality.ts';
import { findFigure, type Board, type Figure, type Warband } from '../state.ts';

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

/** A figure that leaves the table, changes sides or is marked as done does nothing more of what it was about to do. */
export function dropActivations(position: Position<Warband>, id: string): void {
  const { board } = position.state;
  if (board.active?.figure === id) board.active = null;
  position.agenda = position.agenda.filter(
    (step) =>
      !(step.name === 'activate' && step.figure === id) &&
      !(step.name === 'takeUp' && step.activation.figure === id),
  );
}

/** W10: no change may kill. */
function change(
  content: Content,
  { state }: Position<Warband>,
  id: string,
  changes: Partial<Figure>,
): Refusal | null {
  const changed = Object.assign(findFigure(state.board, id)!, changes);
  return qualityOf(content, changed) > WORST_QUALITY ? because(WOULD_DIE) : null;
}

/** A spell that a figure bears can be lifted. Laying one takes a caster. */
function spellCounter(content: Content, figure: Figure, spell: string): Counter<Warband> {
  const enchantments = figure.enchantments.filter((enchantment) => enchantment.spell !== spell);
  const side = enchantments.findLast(({ charmed }) => charmed)?.side ?? figure.owner;
  return {
    kind: 'flag',
    key: `spell.${spell}`,
    name: spellOf(content, spell).name,
    value: true,
    set(position) {
      if (side !== figure.side) dropActivations(position, figure.id);
      return change(content, position, figure.id, {
        enchantments,
        side,
        ready: figure.ready && side === figure.side,
      });
    },
  };
}

/** W2. */
function turnCounters({ active, turn, playing }: Board, figure: Figure): Counter<Warband>[] {
  if (active?.figure === figure.id) {
    const activation = fieldCounters<Warband, typeof active>(active, ({ board }) => board.active!);
    const name = { en: 'Actions left', fr: 'Actions restantes' };
    return [activation.number('actions', name, 0, Math.max(MOST_ACTIONS, active.actions))];
  }
  if (turn === 0 || figure.side !== playing) return [];
  return [
    {
      kind: 'flag',
      key: 'ready',
      name: { en: 'Yet to activate', fr: 'À activer' },
      value: figure.ready,
      set(position, ready) {
        if (!ready) dropActivations(position, figure.id);
        return assign(findFigure(position.state.board, figure.id)!, { ready });
      },
    },
  ];
}

export function counters(content: Content, { board }: Warband['view'], piece: string): Counter<Warband>[] {
  const figure = findFigure(board, piece)!;
  const profile = profileOf(content, figure);
  const own = fieldCounters<Warband, Figure>(figure, (state) => findFigure(state.board, piece)!);
  const mostWounds = Math.max(WORST_QUALITY - profile.quality, figure.wounds);
  const reserve = reserveSize(content, profile);
  const spells = new Set(figure.enchantments.map(({ spell }) => spell));
  return [
    ...turnCounters(board, figure),
    own.number('wounds', { en: 'Wounds', fr: 'Blessures' }, 0, mostWounds, (position, wounds) =>
      change(content, position, piece, { wounds }),
    ),
    ...(reserve > 0 ? [own.number('reserve', { en: 'Power dice', fr: 'Dés de puissance' }, 0, reserve)] : []),
    ...(Object.keys(FLAGS) as (keyof typeof FLAGS)[]).map((key): Counter<Warband> =>
      own.flag(key, FLAGS[key], (position, value) => change(content, position, piece, { [key]: value })),
    ),
    ...[...spells].map((spell) => spellCounter(content, figure, spell)),
  ];
}

export function sideCounters(content: Content, { board }: Warband['view'], side: string): Counter<Warband>[] {
  const seat = seatOf(content, side);
  const band = board.bands[seat];
  const own = fieldCounters<Warband, typeof band>(band, (state) => state.board.bands[seat]);
  const name = { en: 'Summoning pool', fr: 'Points d’invocation' };
  return [own.number('pool', name, 0, Math.max(MOST_POOL, band.pool))];
}
