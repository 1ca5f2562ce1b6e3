import { overlapping, type Body } from '../field/body.ts';
import type { Point } from '../field/point.ts';
import { polygonsMeet, type Polygon } from '../field/polygon.ts';
import { obstacleUnder, onTable, type Field } from '../field/terrain.ts';
import type { Text } from '../text/language.ts';
import { complaint } from './messages.ts';
import type { Path } from './source.ts';
import type { Report } from './validate.ts';

export interface Deployed {
  id: string;
  /** What a problem calls it, in place of its id. */
  name?: Text | undefined;
  body: Body;
  path: Path;
  /** Where its place is written, if not in its own `at`. */
  spot?: Path;
}

/** Every piece has its own id and a place to stand. */
export function checkDeployment(field: Field, pieces: readonly Deployed[], report: Report): void {
  for (const [index, { id, body, path, spot = [...path, 'at'] }] of pieces.entries()) {
    const earlier = pieces.slice(0, index);
    const under = earlier.find((other) => overlapping(other.body, body));
    if (earlier.some((other) => other.id === id)) report([...path, 'id'], complaint('idTwice', { id }));
    if (!onTable(field, body)) report(spot, complaint('offTable'));
    else if (obstacleUnder(field, body)) report(spot, complaint('onObstacle'));
    else if (under) report(spot, complaint('overlaps', { id: under.name ?? under.id }));
  }
}

export function checkObjectives(
  field: Field,
  objectives: readonly Point[],
  scenario: Path,
  report: Report,
): void {
  for (const [index, { x, y }] of objectives.entries()) {
    if (x < 0 || y < 0 || x > field.width || y > field.depth)
      report([...scenario, 'objectives', index, 'at'], complaint('offTable'));
  }
}

export function zonesMeet([first, second]: readonly (Polygon | null)[]): boolean {
  return first && second ? polygonsMeet(first, second) : false;
}
