import { answersRoll } from '../../contract/conservation.ts';
import { standingRefusal } from './movement.ts';
import { profileOf, type Content } from './pack/content.ts';
import { findFigure, type Board, type Figure } from './state.ts';

/** What the other invariants could not even read. */
function strangers(content: Content, { figures, lost }: Board): string[] {
  const unknown = [...figures, ...lost].filter(
    ({ id, seat, profile }) => !id.startsWith(`${content.sides[seat]}.${content.profiles[profile]?.id}.`),
  );
  const charms = figures
    .flatMap((figure) => figure.charms)
    .filter(({ rule, power }) => !content.rules.has(rule) || !Object.hasOwn(content.pack.powers, power));
  return [
    ...unknown.map(({ id }) => `${id} is not a figure of this battle.`),
    ...charms.map(({ rule, power }) => `${rule}, from ${power}, is not in the pack.`),
  ];
}

function* figureFlaws(content: Content, board: Board, figure: Figure): Generator<string> {
  const { id } = figure;
  const { width, life } = profileOf(content, figure);
  if (figure.width !== width || !figure.round) yield `${id} has the wrong base.`;
  if (figure.life < 1 || figure.life > life) yield `${id} has ${figure.life} Life.`;
  if (figure.seat !== board.playing && (figure.ready || figure.astray)) yield `${id} is acting out of turn.`;
  const refusal = standingRefusal(content, board, figure, figure);
  if (refusal) yield `${id} cannot stand where it does: ${refusal.reason}.`;
}

function* boardFlaws(content: Content, board: Board): Generator<string> {
  if (!answersRoll(content.names, [...board.figures, ...board.lost]))
    yield 'The figures on the table and those lost do not add up to the bands.';
  for (const figure of board.figures) yield* figureFlaws(content, board, figure);
  if (board.active !== null && !findFigure(board, board.active))
    yield 'The active figure is not on the table.';
}

/** Figures are conserved, and each has room to stand and some Life. */
export function invariants(content: Content, board: Board): string[] {
  const unknown = strangers(content, board);
  return unknown.length > 0 ? unknown : [...boardFlaws(content, board)];
}
