import type { Drawing } from '../../contract/drawing.ts';
import type { Footprint } from '../../field/body.ts';
import type { Point } from '../../field/point.ts';
import { fill, INK, inked, IVORY, SHADOW, shifted, stroke } from '../colours.ts';
import { curve, FULL_TURN, lump, ORIGIN, oval, pair, polar, rectangle, tuft } from '../shapes.ts';
import { times, type Whim } from '../whim.ts';

export function rimOf({ width, depth }: Footprint): number {
  return Math.min(44, Math.round(Math.min(width, depth) * 0.09));
}

function outline({ width, depth, round }: Footprint, margin: number): string {
  if (round) return oval(ORIGIN, width / 2 - margin);
  return rectangle(margin - width / 2, margin - depth / 2, width - 2 * margin, depth - 2 * margin);
}

function spotOn({ width, depth, round }: Footprint, margin: number, whim: Whim): Point {
  if (round) return polar(ORIGIN, whim.between(0, FULL_TURN), whim.between(0, width / 2 - margin));
  return { x: whim.about(width / 2 - margin), y: whim.about(depth / 2 - margin) };
}

/** An ivory edge that comes to a point. */
function front(footprint: Footprint): Drawing {
  const { width, depth, round } = footprint;
  const rim = rimOf(footprint);
  const [half, top] = [width / 2, -depth / 2];
  if (!round) {
    const nose = rim * 2.3;
    return inked(
      `M${-half} ${top}H${-nose}L0 ${top - nose}L${nose} ${top}H${half}v${rim}H${-half}Z`,
      IVORY,
      9,
    );
  }
  const at = (turn: number, radius: number): string => pair(polar(ORIGIN, turn - Math.PI / 2, radius));
  const [outer, inner] = [`A${half} ${half} 0 0 1`, `A${half - rim} ${half - rim} 0 0 0`];
  return inked(
    `M${at(-0.9, half)}${outer} ${at(-0.3, half)}L${at(0, half + rim * 1.8)}L${at(0.3, half)}${outer} ${at(0.9, half)}L${at(0.9, half - rim)}${inner} ${at(-0.9, half - rim)}Z`,
    IVORY,
  );
}

/** Shades a whole piece, and leaves it opaque so that the ground does not show through. */
export function shade(footprint: Footprint): Drawing {
  return fill(outline(footprint, 0), '#55555a', 0.34);
}

/** Where the bases of one unit meet. */
export function seams(footprint: Footprint, bases: number, livery: string): Drawing[] {
  const { width, depth } = footprint;
  const rim = rimOf(footprint);
  const lines = times(
    bases - 1,
    (seam) =>
      `M${Math.round(width * ((seam + 1) / bases - 0.5))} ${rim * 1.5 - depth / 2}V${depth / 2 - rim / 2}`,
  );
  return bases > 1 ? [stroke(lines, livery, rim), stroke(lines, INK, 10)] : [];
}

/** Sanded and flocked, and dark, so that blades and bows show against it from across the table. */
export function base(footprint: Footprint, livery: string, whim: Whim): Drawing[] {
  const rim = rimOf(footprint);
  const count = Math.min(30, Math.ceil((footprint.width * footprint.depth) / 45_000));
  const spots = (each: number, margin: number): Point[] =>
    times(count * each, () => spotOn(footprint, rim + margin, whim));
  return [
    shifted(rim * 0.3, rim * 0.4, stroke(outline(footprint, 0), SHADOW, rim * 1.3, 0.25)),
    inked(outline(footprint, 0), livery, 10),
    fill(outline(footprint, 5), '#ffffff', 0.1),
    fill(outline(footprint, rim), '#5e5935'),
    fill(
      spots(1, rim * 1.7).map((spot) => curve(lump(spot, rim * 1.8, 7, whim))),
      '#667339',
      0.8,
    ),
    fill(
      spots(7, 8).map((spot) => oval(spot, 5)),
      '#2f2a18',
      0.5,
    ),
    fill(
      spots(5, 8).map((spot) => oval(spot, 5)),
      IVORY,
      0.25,
    ),
    stroke(
      spots(1, 30).map((spot) => tuft(spot, 30, whim)),
      '#93a04e',
      6,
    ),
    stroke(outline(footprint, rim), IVORY, 6, 0.55),
    front(footprint),
  ];
}
