import { answersRoll } from '../../contract/conservation.ts';
import { WORST_QUALITY } from './bands.ts';
import { reserveSize } from './figures.ts';
import { standingRefusal } from './movement.ts';
import { profileOf, type Content } from './pack/content.ts';
import { qualityOf } from './quality.ts';
import { findFigure, type Board, type Figure, type State } from './state.ts';

/** What the other invariants could not even read. */
function* strangers(content: Content, board: Board): Generator<string> {
  for (const { id, owner, profile } of [...board.figures, ...board.lost]) {
    const known =
      content.sides.includes(owner) && id.startsWith(`${owner}.${content.profiles[profile]?.id}.`);
    if (!known) yield `${id} is not a figure of this battle.`;
  }
  const enchantments = board.figures.flatMap((figure) => figure.enchantments);
  const spells = [
    ...board.figures.flatMap((figure) => figure.spells),
    ...[...enchantments, ...board.conjured].map(({ spell }) => spell),
  ];
  for (const spell of spells) if (!content.spells.has(spell)) yield `The spell ${spell} is not in the pack.`;
  for (const rule of enchantments.flatMap(({ given }) => given))
    if (!content.rules.has(rule)) yield `The special rule ${rule} is not in the pack.`;
  if (board.weather !== null && !content.weather.has(board.weather))
    yield `The weather ${board.weather} is not in the pack.`;
  for (const side of [board.first, board.playing])
    if (!content.sides.includes(side)) yield `${side} is not a side in this battle.`;
}

function* figureFlaws(content: Content, board: Board, figure: Figure): Generator<string> {
  const { id, enchantments } = figure;
  const profile = profileOf(content, figure);
  if (figure.width !== profile.base.width || !figure.round) yield `${id} has the wrong base.`;
  if (qualityOf(content, figure) > WORST_QUALITY) yield `${id} lives on with a Quality worse than 6+.`;
  if (figure.reserve > reserveSize(content, profile)) yield `${id} has banked more than it may.`;
  if (figure.side !== (enchantments.findLast(({ charmed }) => charmed)?.side ?? figure.owner))
    yield `${id} fights for the wrong side.`;
  if (enchantments.some(({ turns }) => turns === 0)) yield `${id} bears a spell that has run out.`;
  const refusal = standingRefusal(content, board, figure, figure);
  if (refusal) yield `${id} cannot stand where it is (${refusal.reason}).`;
}

function* boardFlaws(content: Content, board: Board): Generator<string> {
  if (!answersRoll(content.names, [...board.figures, ...board.lost]))
    yield 'The figures on the table and those lost do not add up to the bands.';
  for (const figure of board.figures) yield* figureFlaws(content, board, figure);
  if (board.active && !findFigure(board, board.active.figure)) yield 'The active figure is not on the table.';
}

/** Figures are conserved, each has room to stand, and none is past the limits of W10 and W15. */
export function invariants(content: Content, { board }: State): string[] {
  const unknown = [...strangers(content, board)];
  return unknown.length > 0 ? unknown : [...boardFlaws(content, board)];
}
