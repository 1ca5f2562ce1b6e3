import { standOf, TURF } from '../../contract/art/baroque/index.ts';
import { isRider, type Regiment } from '../../contract/baroque-look.ts';
import { draw, type Drawing } from '../../contract/drawing.ts';
import type { Footprint } from '../../field/body.ts';
import {
  dashed,
  fill,
  GOLD,
  inked,
  IVORY,
  picture,
  SHADOW,
  shifted,
  stroke,
  transformed,
} from '../colours.ts';
import { ORIGIN, oval, pair, rectangle, tuft } from '../shapes.ts';
import { times, whimOf, type Whim } from '../whim.ts';

/** How far a base strays from its place, how far it turns, and how much of its place it fills. */
const ARRAYS = {
  close: { stray: 0, turn: 0, size: 1 },
  open: { stray: 22, turn: 9, size: 0.82 },
  ragged: { stray: 30, turn: 20, size: 0.88 },
  routed: { stray: 50, turn: 55, size: 0.78 },
};
const RIM = 26;
/** The breadth that a stand's figures are drawn for. */
const STAND = 200;

function base(outline: (margin: number) => string, size: number, livery: string, whim: Whim): Drawing[] {
  const spots = times(5, () => ({ x: whim.about(size * 0.36), y: whim.about(size * 0.28) }));
  return [
    shifted(12, 16, fill(outline(0), SHADOW, 0.3)),
    inked(outline(0), livery, 8),
    fill(outline(RIM), TURF),
    stroke(
      spots.map((spot) => tuft(spot, 30, whim)),
      '#6c7f38',
      7,
    ),
  ];
}

/** An ivory edge that comes to a point. */
function front({ width, depth }: Footprint): Drawing {
  const [half, top] = [width / 2, -depth / 2];
  return inked(`M${-half} ${top}H-80L0 ${top - 80}L80 ${top}H${half}v${RIM}H${-half}Z`, IVORY, 8);
}

/** Lances overhang their base, and must not take the taps that are meant for a neighbour. */
function untouchable(...drawings: Drawing[]): Drawing {
  return draw('g', { 'pointer-events': 'none' }, ...drawings);
}

function paintCommander({ width }: Footprint, { look }: Regiment, livery: string, whim: Whim): Drawing[] {
  const stand = standOf({ dress: look, wing: false, colours: true, commander: true, livery, variant: 0 });
  return [
    ...base((margin) => oval(ORIGIN, width / 2 - margin), width * 0.8, livery, whim),
    stroke(oval(ORIGIN, width / 2 - RIM), GOLD, 14),
    untouchable(transformed(`scale(${((width / STAND) * 0.84).toFixed(2)})`, stand)),
  ];
}

function paintBases(footprint: Footprint, regiment: Regiment, livery: string, whim: Whim): Drawing[] {
  const { look, bases, files, array } = regiment;
  const ranks = Math.ceil(bases / files);
  const [file, rank] = [footprint.width / files, footprint.depth / ranks];
  const { stray, turn, size } = ARRAYS[array];
  const [width, depth] = [file * size, Math.min(rank, file * size * (isRider(look) ? 1 : 0.75))];
  const outline = (margin: number): string =>
    rectangle(margin - width / 2, margin - depth / 2, width - 2 * margin, depth - 2 * margin);
  const bearer = Math.floor(files / 2);
  const stands = times(bases, (index) => {
    const row = Math.floor(index / files);
    const across = (index % files) - (Math.min(files, bases - row * files) - 1) / 2;
    const spot = {
      x: across * file + whim.about(stray),
      y: (row - (ranks - 1) / 2) * rank + whim.about(stray),
    };
    const place = `translate(${pair(spot)}) rotate(${Math.round(whim.about(turn))})`;
    const wing = files > 2 ? Math.abs(across) === (files - 1) / 2 : across < 0;
    const stand = standOf({
      dress: look,
      wing,
      colours: index === bearer && array !== 'routed',
      commander: false,
      livery,
      variant: index * 2,
    });
    return {
      ground: transformed(place, ...base(outline, width, livery, whim)),
      figures: transformed(`${place} scale(${(width / STAND).toFixed(2)})`, stand),
    };
  });
  const whole = rectangle(-footprint.width / 2, -footprint.depth / 2, footprint.width, footprint.depth);
  // The standard flies over the rest.
  const figures = [...stands.toSpliced(bearer, 1), stands[bearer]!].map((stand) => stand.figures);
  return [
    fill(whole, livery, 0.25),
    ...(array === 'close' ? [] : [dashed(stroke(whole, livery, 16), '40 44')]),
    ...stands.map(({ ground }) => ground),
    ...(array === 'routed' ? [] : [front(footprint)]),
    untouchable(...figures),
  ];
}

/** About the origin, facing north. */
export function paintRegiment(
  footprint: Footprint,
  regiment: Regiment,
  livery: string,
  seed: string,
): Drawing {
  const painted = picture(
    ...(regiment.commander ? paintCommander : paintBases)(footprint, regiment, livery, whimOf(seed)),
  );
  if (!regiment.unseen) return painted;
  const place = rectangle(-footprint.width / 2, -footprint.depth / 2, footprint.width, footprint.depth);
  return picture(
    draw('g', { opacity: 0.3 }, painted),
    fill(place, IVORY, 0.25),
    dashed(stroke(place, IVORY, 36), '90 110'),
  );
}
