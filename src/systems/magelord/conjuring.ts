import { figureId } from '../../contract/single-figures.ts';
import { AROUND, placeTouching } from '../../field/discs.ts';
import { inches, type Length } from '../../field/length.ts';
import { bearing, distance, travel, type Point, type Pose } from '../../field/point.ts';
import { squaredBetween } from '../../field/range.ts';
import { profileNamed, type Content, type Profile } from './pack/content.ts';
import { standingRefusal, wayRefusal } from './movement.ts';
import { newFigure, type Board, type Figure, type Umpire } from './state.ts';

/** How far a push is shortened at a time, in search of room to stand. */
const BACK_OFF = inches(0.25);

/** M6: straight away from the mage, as far as there is room. */
export function pushedTo(
  content: Content,
  board: Board,
  mage: Figure,
  figure: Figure,
  most: Length,
): Pose | null {
  const heading = bearing(mage, figure);
  for (let length = most; length > BACK_OFF; length -= BACK_OFF) {
    const { x, y } = travel(figure, heading, length);
    if (!wayRefusal(content, board, figure, [{ x, y }])) return { x, y, facing: figure.facing };
  }
  return null;
}

/** M6: how many more summoned figures a mage's band may have. */
export function roomToSummon({ settings }: Content, { figures }: Board, mage: Figure): number {
  let room = settings.mostSummoned;
  for (const { seat, summoned } of figures) if (summoned && seat === mage.seat) room--;
  return Math.max(0, room);
}

export function nearestEnemy({ figures }: Board, figure: Figure): Figure | undefined {
  let nearest: Figure | undefined;
  let least = Infinity;
  for (const other of figures) {
    if (other.seat === figure.seat || squaredBetween(figure, other) > least * least) continue;
    const away = distance(figure, other);
    if (away < least) [nearest, least] = [other, away];
  }
  return nearest;
}

/** M6: it touches the target: an enemy on the mage's side, and a friend on the enemy's. */
export function apparition(
  content: Content,
  board: Board,
  mage: Figure,
  target: Figure,
  profile: Profile,
): Figure | undefined {
  const toward: Point = target.seat === mage.seat ? (nearestEnemy(board, target) ?? mage) : mage;
  const heading = bearing(target, toward);
  const figure = newFigure('', profile, mage.seat, target);
  for (const turn of AROUND) {
    const at = placeTouching(figure, target, heading + turn);
    if (!standingRefusal(content, board, figure, at))
      return Object.assign(figure, at, { summoned: true, ready: true });
  }
  return undefined;
}

/** M6: each may attack at once. */
export function summon(umpire: Umpire, mage: Figure, target: Figure, kind: string, count: number): void {
  const { content, state: board } = umpire;
  const profile = profileNamed(content, kind);
  for (let left = Math.min(count, roomToSummon(content, board, mage)); left > 0; left--) {
    const figure = apparition(content, board, mage, target, profile);
    if (!figure) return;
    const alike = [...board.figures, ...board.lost].filter(
      (other) => other.seat === mage.seat && other.profile === profile.index,
    );
    figure.id = figureId(content.sides[mage.seat]!, kind, alike.length + 1);
    board.figures.push(figure);
    umpire.tell({ type: 'appears', figure: figure.id });
  }
}
