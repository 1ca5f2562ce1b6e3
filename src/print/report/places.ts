import type { Scene, SceneTerrain } from '../../contract/scene.ts';
import { distance, type Point } from '../../field/point.ts';
import { contains } from '../../field/polygon.ts';
import { distanceToSegment } from '../../field/segment.ts';
import type { Pen } from './pen.ts';

/** Within this share of the table's width, a fight takes its name from a landmark. */
const NEAR = 0.05;
const ARTICLE = /^(?:(the|les?|la) |(l[’']))/i;

/** "The calvary" as it reads inside a sentence. */
export function midSentence(name: string): string {
  return name.replace(ARTICLE, (article) => article.toLowerCase());
}

/** French joins « de » to the article that follows. */
function afterDe(name: string): string {
  const joined = midSentence(name).replace(/^le /, 'du ').replace(/^les /, 'des ');
  if (joined !== midSentence(name)) return joined;
  return /^[aeiouyàâéèêîô]/i.test(joined) ? `d’${joined}` : `de ${joined}`;
}

function distanceTo({ shape, points }: SceneTerrain, at: Point): number {
  if (shape === 'area' && contains(points, at)) return 0;
  const ends = shape === 'area' ? [...points, points[0]!] : points;
  return Math.min(...ends.slice(1).map((end, index) => distanceToSegment(at, ends[index]!, end)));
}

/** "by the calvary", "on the hill", or else "on the western flank". North is the top of the map. */
export function placeOf(pen: Pen, { table, objectives }: Scene, at: Point): string {
  const near = NEAR * table.width;
  const objective = objectives.find((some) => distance(some, at) <= some.radius + near);
  if (objective) {
    const { name } = objective;
    return pen.say('place.objective', {
      name: pen.quote(midSentence(name)),
      ofName: pen.quote(afterDe(name)),
    });
  }
  // Terrain is drawn in order, so the last one that a point is on is the one that shows.
  const [terrain] = table.terrain
    .toReversed()
    .map((some) => ({ kind: some.kind, away: distanceTo(some, at) }))
    .sort((a, b) => a.away - b.away);
  if (terrain && terrain.away <= near) return pen.say('place.terrain', { kind: terrain.kind });
  return pen.say('place.open', {
    third: ['west', 'centre', 'east'][Math.floor((3 * at.x) / table.width)] ?? 'east',
  });
}
