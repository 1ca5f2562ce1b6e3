import { fieldCounters } from '../../../contract/counters.ts';
import { assign, type Counter } from '../../../contract/umpiring.ts';
import type { Text } from '../../../text/language.ts';
import { profileOf, seatOf, type Content } from '../pack/content.ts';
import { suits } from '../powers.ts';
import { bears } from '../special-rules.ts';
import { findFigure, type Board, type Figure, type Gait, type Magelord } from '../state.ts';

const GAIT_NAMES: Record<Gait, Text> = {
  still: { en: 'has not moved', fr: 'n’a pas bougé' },
  walk: { en: 'has moved', fr: 'a bougé' },
  charge: { en: 'has charged', fr: 'a chargé' },
  run: { en: 'has run', fr: 'a couru' },
};

type Charm = Figure['charms'][number];

/** M6: what the mages on the table could give a figure, whatever their range. */
function charmsFor(content: Content, { figures }: Board, figure: Figure): Charm[] {
  return figures.flatMap((mage) =>
    profileOf(content, mage).powers.flatMap((power) => {
      const isAround = power.entry.target === 'self' && power.radius > 0 && mage.seat === figure.seat;
      if (!isAround && !suits(power, mage, figure)) return [];
      const given = new Set(
        power.entry.effects.flatMap((effect) => (effect.do === 'give' ? effect.rule! : [])),
      );
      return [...given].map((rule) => ({ rule, power: power.id, seat: mage.seat }));
    }),
  );
}

/** M6: a power that a figure bears can be lifted, and one that would give it something new can be laid. */
function charmCounters(content: Content, view: Board, figure: Figure): Counter<Magelord>[] {
  const fresh = charmsFor(content, view, figure).filter(({ rule }) => !bears(content, figure, rule));
  return [...new Set([...figure.charms, ...fresh].map(({ power }) => power))].map((power) => {
    const isItsOwn = (charm: Charm): boolean => charm.power === power;
    const others = figure.charms.filter((charm) => !isItsOwn(charm));
    return {
      kind: 'flag',
      key: `power.${power}`,
      name: content.pack.powers[power]!.name,
      value: figure.charms.some(isItsOwn),
      set: ({ state }, laid: boolean) =>
        assign(findFigure(state, figure.id)!, {
          charms: laid ? [...others, ...fresh.filter(isItsOwn)] : others,
        }),
    };
  });
}

export function counters(content: Content, view: Board, piece: string): Counter<Magelord>[] {
  const figure = findFigure(view, piece)!;
  const own = fieldCounters<Magelord, Figure>(figure, (board) => findFigure(board, piece)!);
  const always = [
    own.number('life', { en: 'Life', fr: 'Vie' }, 1, profileOf(content, figure).life),
    ...charmCounters(content, view, figure),
  ];
  if (figure.seat !== view.playing || view.phase === 'command') return always;
  return [
    ...always,
    own.flag('astray', { en: 'Out of command', fr: 'Hors commandement' }),
    own.flag('attacked', { en: 'Has attacked', fr: 'A attaqué' }),
    own.choice('gait', { en: 'Movement', fr: 'Mouvement' }, GAIT_NAMES),
  ];
}

export function sideCounters(content: Content, view: Board, side: string): Counter<Magelord>[] {
  if (seatOf(content, side) !== view.playing || view.phase === 'command') return [];
  const turn = fieldCounters<Magelord, Board>(view, (board) => board);
  return [
    turn.number('tries', { en: 'Powers tried', fr: 'Pouvoirs tentés' }, 0, content.settings.powersATurn),
  ];
}
