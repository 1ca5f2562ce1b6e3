import type { Seat } from '../../engine/seats.ts';
import { gapFrom } from '../../field/discs.ts';
import { INCH, type Length } from '../../field/length.ts';
import type { Point } from '../../field/point.ts';
import { profileOf, type Content } from './pack/content.ts';
import { bonus, credit, has } from './special-rules.ts';
import { mageOf, type Board, type Figure, type Umpire } from './state.ts';

/** M3: how far a mage or a commander commands, edge to edge. */
export function commandRange(content: Content, figure: Figure): Length {
  const { mageRange, commanderRange } = content.settings;
  const range = profileOf(content, figure).mage ? mageRange : commanderRange;
  return Math.max(0, range + bonus(content, figure, 'command')) * INCH;
}

/** Whether any of some leaders reaches a figure at a point. Gaps are rounded, as the ruler reads them. */
export function reaches(
  content: Content,
  leaders: readonly Figure[],
  figure: Figure,
  at: Point = figure,
): boolean {
  for (const leader of leaders)
    if (gapFrom(figure, at, leader) < commandRange(content, leader) + 0.5) return true;
  return false;
}

/** M3: the mage, and each commander who is in command, even through another. With no mage, every commander. */
export function leadersOf(content: Content, board: Board, seat: Seat): Figure[] {
  const mage = mageOf(content, board, seat);
  const commanders = board.figures.filter(
    (figure) => figure.seat === seat && profileOf(content, figure).commander,
  );
  if (!mage) return commanders;
  const leaders = [mage];
  for (let known = 0; known < leaders.length;) {
    known = leaders.length;
    for (const commander of commanders)
      if (!leaders.includes(commander) && isInCommand(content, leaders, commander)) leaders.push(commander);
  }
  return leaders;
}

function isInCommand(content: Content, leaders: readonly Figure[], figure: Figure): boolean {
  return reaches(content, leaders, figure) || has(content, figure, 'independent');
}

/** M3: those of a side who are out of command as the figures now stand. */
export function straysOf(content: Content, board: Board, seat: Seat): Figure[] {
  const leaders = leadersOf(content, board, seat);
  return board.figures.filter((figure) => figure.seat === seat && !isInCommand(content, leaders, figure));
}

function report(umpire: Umpire, band: readonly Figure[], leaders: readonly Figure[]): void {
  const { content, state: board } = umpire;
  const beyond = band.filter((figure) => !reaches(content, leaders.slice(0, 1), figure));
  const relayed = beyond.filter((figure) => reaches(content, leaders, figure));
  umpire.tell({
    type: 'commands',
    side: content.sides[board.playing]!,
    figures: band.length,
    relayed: relayed.length,
  });
  for (const leader of leaders) credit(umpire, leader, 'command');
  for (const figure of beyond) {
    if (figure.astray) umpire.tell({ type: 'astray', figure: figure.id });
    else if (!relayed.includes(figure)) credit(umpire, figure, 'independent');
  }
}

/** M3: command is measured once, and holds for the whole of the side's turn. */
export function checkCommand(umpire: Umpire): void {
  const { content, state: board } = umpire;
  const leaders = leadersOf(content, board, board.playing);
  const band = board.figures.filter(({ seat }) => seat === board.playing);
  for (const figure of band) figure.astray = !isInCommand(content, leaders, figure);
  if (umpire.heard) report(umpire, band, leaders);
}
