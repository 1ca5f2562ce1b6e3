import { drawPicture } from '../contract/art/picture.ts';
import type { Drawing } from '../contract/drawing.ts';
import type { SceneObjective } from '../contract/scene.ts';
import {
  dashed,
  fill,
  GOLD,
  INK,
  inked,
  IVORY,
  picture,
  rod,
  SHADOW,
  shifted,
  stroke,
  transformed,
} from './colours.ts';
import { FULL_TURN, ORIGIN, oval, polar, rectangle } from './shapes.ts';
import { boulders } from './terrain/stone.ts';
import { times, whimOf } from './whim.ts';

const TIMBER = '#8a5a2c';
const STONE = '#d5cbb2';

function banner(colour: string): Drawing[] {
  const cloth = 'M0 -330Q70 -365 140 -325T290 -320L220 -245L290 -165Q210 -130 140 -170T0 -170Z';
  return [
    stroke('M-30 50L130 150', SHADOW, 26, 0.3),
    ...boulders(
      times(6, (index) => polar({ x: -30, y: 50 }, (index * FULL_TURN) / 6, 62)),
      50,
      whimOf('cairn'),
    ),
    shifted(
      -30,
      40,
      inked(cloth, colour, 12),
      fill('M140 -325Q175 -305 205 -303V-152Q170 -154 140 -170Z', SHADOW, 0.18),
      inked('M85 -305l16 36l38 14l-38 14l-16 36l-16 -36l-38 -14l38 -14Z', GOLD, 6),
      rod('M0 10V-350', TIMBER, 20),
      inked(oval({ x: 0, y: -366 }, 22), GOLD),
    ),
  ];
}

function well(colour: string): Drawing[] {
  return [
    fill(oval({ x: 26, y: 30 }, 160), SHADOW, 0.3),
    inked(oval(ORIGIN, 155), STONE, 12),
    dashed(stroke(oval(ORIGIN, 125), INK, 56, 0.6), '8 70.5', 'butt'),
    inked(oval(ORIGIN, 96), '#24536b', 12),
    fill(oval({ x: 14, y: 18 }, 68), '#4f93ab'),
    stroke('M-20 52Q20 66 50 36', IVORY, 9, 0.7),
    rod('M-175 0H175v56h36', TIMBER, 22),
    dashed(stroke('M-40 0H44', IVORY, 44), '11 6', 'butt'),
    inked([rectangle(-165, -32, 50, 64), rectangle(115, -32, 50, 64)], colour, 9),
    inked(oval({ x: -130, y: 150 }, 38), TIMBER, 9),
    fill(oval({ x: -130, y: 150 }, 23), '#4f93ab'),
  ];
}

function tent(colour: string): Drawing[] {
  const corners = times(8, (index) => polar(ORIGIN, (index * FULL_TURN) / 8, 110));
  const panels = corners.map((from, index) => {
    const to = corners[(index + 1) % 8]!;
    return `M0 0L${from.x.toFixed()} ${from.y.toFixed()}L${to.x.toFixed()} ${to.y.toFixed()}Z`;
  });
  return [
    shifted(22, 26, fill(panels, SHADOW, 0.35)),
    inked(panels, IVORY, 8),
    inked(
      panels.filter((_, index) => index % 2),
      colour,
      6,
    ),
    fill(panels.slice(0, 3), SHADOW, 0.2),
    inked(oval(ORIGIN, 15), GOLD),
  ];
}

function camp(colour: string): Drawing[] {
  return [
    transformed('translate(-70 -90) scale(1.25)', ...tent(colour)),
    transformed('translate(135 15) scale(.9)', ...tent(colour)),
    rod('M-115 115L-25 175M-115 175L-25 115', TIMBER, 14),
    inked('M-70 160Q-115 135 -88 90Q-80 108 -70 105Q-72 80 -55 62Q-20 135 -70 160Z', '#f0a01f', 7, '#8c2a0c'),
  ];
}

function shrine(colour: string): Drawing[] {
  return [
    shifted(34, 40, fill(rectangle(-160, -160, 320, 320), SHADOW, 0.32)),
    inked([rectangle(-70, 150, 140, 66), rectangle(-160, -160, 320, 320)], STONE, 11),
    stroke('M-70 188H70', INK, 7),
    inked(rectangle(-130, -130, 260, 260), colour, 8),
    inked(oval(ORIGIN, 112), GOLD, 10),
    fill('M79 -79A112 112 0 0 1 -79 79Q70 70 79 -79Z', '#7a4c10', 0.45),
    stroke('M-110 0H110M0 -110V110M-78 -78L78 78M78 -78L-78 78', '#7a4c10', 6, 0.7),
    stroke('M-78 -30Q-66 -66 -30 -78', '#fff6cf', 18, 0.85),
    inked(oval(ORIGIN, 22), IVORY),
  ];
}

const PAINTERS = { banner, well, camp, shrine };

/** About the origin. With no holder it is in undyed linen, and its ring is broken. */
export function paintObjective(look: SceneObjective['look'], radius: number, holder: string | null): Drawing {
  const colour = holder ?? '#e4d7b4';
  const ring = oval(ORIGIN, radius);
  const lines = [stroke(ring, holder ? IVORY : INK, 38, 0.3), stroke(ring, holder ?? IVORY, 20, 0.85)];
  return picture(
    fill(ring, colour, 0.13),
    ...lines.map((each) => (holder ? each : dashed(each, '70 80'))),
    typeof look !== 'string'
      ? drawPicture(look, colour)
      : transformed(
          'scale(1.35)',
          fill(oval(ORIGIN, 240), '#8c7446', 0.45),
          stroke(oval(ORIGIN, 240), colour, 14, 0.8),
          ...PAINTERS[look](colour),
        ),
  );
}
