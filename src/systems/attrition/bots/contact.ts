import { innerRadius, type Footprint } from '../../../field/body.ts';
import { INCH, type Length } from '../../../field/length.ts';

/** About how far apart two units' centres are when they touch. */
export function contactDistance(a: Footprint, b: Footprint): Length {
  return innerRadius(a) + innerRadius(b) + INCH / 2;
}
