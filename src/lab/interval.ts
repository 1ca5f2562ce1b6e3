export type Interval = [low: number, high: number];

/** Standard deviations either side of the mean that hold 95% of a normal distribution. */
const Z = 1.959963984540054;

/** Wilson's 95% interval for a rate. Unlike the usual one, it holds for few trials and near 0 or 1. */
export function wilsonInterval(successes: number, trials: number): Interval {
  if (trials === 0) return [0, 1];
  const centre = successes + (Z * Z) / 2;
  const spread = Z * Math.sqrt((successes * (trials - successes)) / trials + (Z * Z) / 4);
  const scale = trials + Z * Z;
  return [
    successes === 0 ? 0 : (centre - spread) / scale,
    successes === trials ? 1 : (centre + spread) / scale,
  ];
}
