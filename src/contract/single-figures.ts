import type { Degrees } from '../field/angle.ts';
import { distance, type Point } from '../field/point.ts';
import type { Text } from '../text/language.ts';

// What the skirmishes of single figures show alike.

const [EAST, WEST] = [90, 270];

/** Where facing has no part in the rules, a figure simply looks toward the nearest enemy. */
export function gazeOf(figure: Point, enemies: readonly Point[]): Degrees {
  const [nearest] = enemies.toSorted((a, b) => distance(figure, a) - distance(figure, b));
  return nearest && nearest.x < figure.x ? WEST : EAST;
}

/** From the far edge to the near, so that a tall figure stands in front of those behind it. */
export function farToNear<Figure extends Point>(figures: readonly Figure[]): Figure[] {
  return figures.toSorted((a, b) => a.y - b.y);
}

/** A figure's id holds its side, its profile and its number, so that the log can name one that has gone. */
export function figureId(side: string, profile: string, number: number): string {
  return `${side}.${profile}.${number}`;
}

/** "Spearman 2", or "Captain" for the only one of its kind in its band. */
export function numbered(name: Text, number: number, alone: boolean): Text {
  return alone ? name : { en: `${name.en} ${number}`, fr: `${name.fr} ${number}` };
}
