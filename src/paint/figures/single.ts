import { isLowSlung } from '../../contract/art/miniatures/index.ts';
import { outfitted } from '../../contract/art/outfits/index.ts';
import { draw, type Drawing } from '../../contract/drawing.ts';
import type { FantasyLook } from '../../contract/look.ts';
import type { ScenePiece } from '../../contract/scene.ts';
import { fill, inked, IVORY, picture, rod, SHADOW, stroke, transformed } from '../colours.ts';
import { ORIGIN, oval, tuft } from '../shapes.ts';
import { whimOf, type Whim } from '../whim.ts';

const RADIUS = 125;
const FEET = 66;
const SIZE = 3.15;
const FROST = '#bdf0ff';

/** Its rim is broad, since from across the table it is the rim that tells the sides apart. */
function roundBase(livery: string, whim: Whim): Drawing[] {
  const tufts = [-66, 60].map((x) => tuft({ x: x + whim.about(10), y: whim.between(10, 60) }, 30, whim));
  return [
    fill(oval({ x: 8, y: 14 }, RADIUS + 4), SHADOW, 0.35),
    inked(oval(ORIGIN, RADIUS - 4), livery, 8),
    stroke('M-104 -34A110 110 0 0 1 -34 -104', '#ffffff', 9, 0.35),
    inked(oval(ORIGIN, RADIUS - 30), '#d8c795', 4, IVORY),
    stroke(tufts, '#74873c', 7),
    fill(oval({ x: 4, y: FEET }, 62, 20), SHADOW, 0.3),
  ];
}

function dazed(): Drawing[] {
  const star = (x: number, y: number): string =>
    `M${x} ${y - 26}l8 18l20 2l-15 13l5 20l-18 -11l-18 11l5 -20l-15 -13l20 -2Z`;
  return [inked([star(-84, -74), star(-22, -104), star(42, -84)], '#ffdf4d', 6)];
}

function crystal(): Drawing[] {
  const outline = 'M0 -256L104 -170L112 30L0 104L-112 30L-104 -170Z';
  return [
    fill(outline, FROST, 0.55),
    stroke(
      'M0 -256L-46 -144L-52 20L0 104M-104 -170L-46 -144M-112 30L-52 20M52 -150L76 -128M44 -110L80 -78',
      '#ffffff',
      7,
      0.85,
    ),
    rod(outline, FROST, 8),
  ];
}

/** One figure, upright on a round base about the origin. Its facing only turns it to the left or right. */
export function paintSingle(
  { id, body, posture, status, figures }: ScenePiece,
  look: FantasyLook,
  livery: string,
): Drawing {
  const whim = whimOf(id);
  const figure = outfitted(
    look,
    'outfit' in figures ? figures.outfit : undefined,
    livery,
    Math.floor(whim.between(0, 12)),
  );
  const way = body.facing > 180 ? -1 : 1;
  const lying = isLowSlung(look) ? 'translate(0 -56) rotate(174)' : 'translate(112 30) rotate(-86)';
  const stance =
    posture === 'fallen'
      ? `${lying} scale(${SIZE * 0.8})`
      : `translate(0 ${FEET}) scale(${SIZE * way} ${SIZE})`;
  const drawings = [
    ...roundBase(livery, whim),
    ...(status === 'done' ? [fill(oval(ORIGIN, RADIUS - 28), '#3d3b3c', 0.75)] : []),
    draw('g', status === 'done' ? { filter: 'brightness(0.72)' } : {}, transformed(stance, figure)),
    ...(posture === 'fallen' ? dazed() : []),
    ...(posture === 'held' ? crystal() : []),
  ];
  // A tall figure overhangs its neighbour's base, and must not take the taps that are meant for it.
  return picture(
    draw('g', { transform: `scale(${body.width / (2 * RADIUS)})`, 'pointer-events': 'none' }, ...drawings),
  );
}
