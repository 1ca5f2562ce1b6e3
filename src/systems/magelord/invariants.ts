import { profileOf, type Content } from './pack/content.ts';
import { standingRefusal } from './movement.ts';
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

function flawsOf(content: Content, board: Board, figure: Figure): (string | false)[] {
  const { width, life } = profileOf(content, figure);
  const refusal = standingRefusal(content, board, figure, figure);
  return [
    (figure.width !== width || !figure.round) && 'has the wrong base',
    (figure.life < 1 || figure.life > life) && `has ${figure.life} Life`,
    figure.seat !== board.playing && (figure.ready || figure.astray) && 'is acting out of turn',
    refusal !== null && `cannot stand where it does: ${refusal.reason}`,
  ];
}

/** Figures are conserved, and each has room to stand and some Life. */
export function invariants(content: Content, board: Board): string[] {
  const unknown = strangers(content, board);
  if (unknown.length > 0) return unknown;
  const everyone = [...board.figures, ...board.lost];
  const mustered = everyone.filter(({ summoned }) => !summoned);
  const addsUp =
    new Set(everyone.map(({ id }) => id)).size === everyone.length &&
    mustered.length === content.names.size &&
    mustered.every(({ id }) => content.names.has(id));
  return [
    !addsUp && 'The figures on the table and those lost do not add up to the bands.',
    ...board.figures.flatMap((figure) =>
      flawsOf(content, board, figure).map((flaw) => flaw && `${figure.id} ${flaw}.`),
    ),
    board.active !== null && !findFigure(board, board.active) && 'The active figure is not on the table.',
  ].filter((flaw) => flaw !== false);
}
