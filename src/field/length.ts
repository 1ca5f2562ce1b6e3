/** A whole number of tenths of a millimetre, so that every machine measures alike. */
export type Length = number;

export const MILLIMETRE: Length = 10;
export const CENTIMETRE: Length = 100;
export const INCH: Length = 254;

/** Bases this close are in contact, and may overlap by as much without counting as overlapping. */
export const CONTACT: Length = 5;

export function inches(count: number): Length {
  return Math.round(count * INCH);
}

/** For display, to a tenth. Rounded up, so that a length over a limit never reads as the limit. */
export function toInches(length: Length): number {
  // The half allows for `inches`, which may itself have rounded up.
  return Math.ceil(((length - 0.5) * 10) / INCH) / 10 + 0;
}

/** For display, to a tenth, and rounded up for the same reason. */
export function toCentimetres(length: Length): number {
  return Math.ceil(length / MILLIMETRE) / 10 + 0;
}
