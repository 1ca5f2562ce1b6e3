import type { Drawing } from '../../contract/drawing.ts';
import { fill, INK, inked, rod, SHADOW, shifted, stroke, transformed } from '../colours.ts';
import { line, oval, pair, rectangle } from '../shapes.ts';
import type { Whim } from '../whim.ts';
import { stationsAlong } from './outline.ts';
import type { Patch } from './patch.ts';

const WAGON = 400;
const PLANKS = ['#9a6a38', '#86592e', '#a87a45'];

/** Along the x axis: under a canvas tilt, or laden with sacks and a barrel. */
function wagon(whim: Whim): Drawing[] {
  const bed = rectangle(-150, -66, 300, 132);
  const load = whim.pick([true, false, false])
    ? [
        inked(rectangle(-136, -62, 272, 124), '#ece1c4'),
        stroke('M-80 -60V60M0 -60V60M80 -60V60', '#a8966e', 8),
      ]
    : [
        stroke('M-146 -22H146M-146 22H146', INK, 4, 0.5),
        inked([oval({ x: -80, y: -6 }, 46, 34), oval({ x: -14, y: 16 }, 42, 30)], '#d6c08c', 6),
        inked(oval({ x: 84, y: -4 }, 42), '#6e4522', 9),
      ];
  return [
    shifted(22, 26, fill(bed, SHADOW, 0.35)),
    rod('M-134 -82h84M50 -82h84M-134 82h84M50 82h84', '#4a3320', 14),
    rod('M150 0H236', '#b98246', 10),
    inked(bed, whim.pick(PLANKS), 9),
    ...load,
  ];
}

/** Wagons chained end to end, as in a Cossack laager. */
export function wagons({ course, outline, whim }: Patch): Drawing[] {
  return [
    fill(outline, '#8c7446', 0.4),
    stroke(
      course.map((edge) => line(...edge)),
      '#3a3f47',
      14,
    ),
    ...stationsAlong(course, WAGON).map((station) =>
      transformed(
        `translate(${pair(station)}) rotate(${Math.round((station.angle * 180) / Math.PI + whim.about(4))})`,
        ...wagon(whim),
      ),
    ),
  ];
}
