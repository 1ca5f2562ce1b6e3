/** A compass bearing in whole degrees: 0 is up the table (north), 90 is to the right. */
export type Degrees = number;

// Math.sin and Math.atan2 differ between JavaScript engines; a table does not.
const SCALE = 1_048_576;
const QUARTER_SINES = [
  0, 18300, 36595, 54878, 73145, 91389, 109606, 127789, 145934, 164033, 182083, 200078, 218011, 235878,
  253673, 271391, 289027, 306574, 324028, 341383, 358634, 375776, 392803, 409711, 426494, 443147, 459665,
  476044, 492277, 508360, 524288, 540057, 555661, 571095, 586356, 601438, 616338, 631049, 645568, 659890,
  674012, 687928, 701634, 715127, 728402, 741455, 754282, 766880, 779244, 791370, 803256, 814897, 826289,
  837430, 848316, 858943, 869309, 879410, 889243, 898805, 908093, 917105, 925838, 934288, 942454, 950333,
  957922, 965219, 972223, 978930, 985339, 991448, 997255, 1002758, 1007956, 1012847, 1017429, 1021701,
  1025662, 1029311, 1032646, 1035666, 1038371, 1040760, 1042832, 1044586, 1046022, 1047139, 1047937, 1048416,
  1048576,
];

const SINES = Float64Array.from({ length: 450 }, (_, angle) => {
  const half = angle % 180;
  const size = QUARTER_SINES[half <= 90 ? half : 180 - half]! / SCALE;
  return angle % 360 < 180 ? size : 0 - size;
});

/** The angle from 0° to 45° nearest to each slope, in steps of 1/SLOPES. */
const SLOPES = 4096;
const ANGLE_OF_SLOPE = new Uint8Array(SLOPES + 1);
for (let slope = 0, angle = 0; slope <= SLOPES; slope++) {
  const halfway = (sine(angle) + sine(angle + 1)) / (cosine(angle) + cosine(angle + 1));
  if (slope / SLOPES > halfway) angle++;
  ANGLE_OF_SLOPE[slope] = angle;
}

/** The angle must be from 0 to 359; see `compass`. */
export function sine(angle: Degrees): number {
  return SINES[angle]!;
}

export function cosine(angle: Degrees): number {
  return SINES[angle + 90]!;
}

/** Any whole angle, brought into 0 to 359. */
export function compass(angle: Degrees): Degrees {
  return ((angle % 360) + 360) % 360;
}

/** The bearing of a displacement; north if there is none. */
export function bearingOf(dx: number, dy: number): Degrees {
  const across = Math.abs(dx);
  const along = Math.abs(dy);
  if (across === 0 && along === 0) return 0;
  const offAxis =
    across <= along
      ? ANGLE_OF_SLOPE[Math.round((across / along) * SLOPES)]!
      : 90 - ANGLE_OF_SLOPE[Math.round((along / across) * SLOPES)]!;
  if (dx >= 0) return dy <= 0 ? offAxis : 180 - offAxis;
  return dy > 0 ? 180 + offAxis : (360 - offAxis) % 360;
}

/** The shorter way round from one bearing to another: negative to the left, from −180 to 179. */
export function turnBetween(from: Degrees, to: Degrees): Degrees {
  return compass(to - from + 180) - 180;
}

/** The bearing nearest to `wanted` that a wheel of at most `most` degrees can reach. */
export function wheeled(from: Degrees, wanted: Degrees, most: Degrees): Degrees {
  return compass(from + Math.max(-most, Math.min(most, turnBetween(from, wanted))));
}
