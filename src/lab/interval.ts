export type Interval = [low: number, high: number];

/** A figure with its 95% interval. One battle gives no interval for a mean. */
export interface Estimate {
  value: number;
  interval?: Interval;
}

/** Sums over battles of a part and its whole, of their squares and of their product. */
export interface Sums {
  /** Those that had a whole. */
  battles: number;
  part: number;
  whole: number;
  partSquared: number;
  wholeSquared: number;
  product: number;
}

/** Of battles fought twice on one seed, those won only after a change, and only before it. */
export interface Pairs {
  battles: number;
  gained: number;
  lost: number;
}

/** Standard deviations either side of the mean that hold 95% of a normal distribution. */
export const Z = 1.959963984540054;

export const rounded = (value: number): number => Number(value.toFixed(6)) + 0;

export function around(value: number, margin: number, least = -Infinity, most = Infinity): Interval {
  return [rounded(Math.max(least, value - margin)), rounded(Math.min(most, value + margin))];
}

export function marginOf([low, high]: Interval): number {
  return rounded((high - low) / 2);
}

export function excludes([low, high]: Interval, value: number): boolean {
  return value < low || value > high;
}

/**
 * The deviations beyond which any of so many figures stands out by luck only one time in twenty
 * (Bonferroni). The quantile is Hastings's approximation, good to 0.0005.
 */
export function zAmong(figures: number): number {
  if (figures <= 1) return Z;
  const t = Math.sqrt(-2 * Math.log(0.025 / figures));
  return (
    t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)))
  );
}

/** Wilson's 95% interval for a rate. Unlike the usual one, it holds for few trials and near 0 or 1. */
export function wilsonInterval(successes: number, trials: number, z = Z): Interval {
  if (trials === 0) return [0, 1];
  const centre = successes + (z * z) / 2;
  const spread = z * Math.sqrt((successes * (trials - successes)) / trials + (z * z) / 4);
  const scale = trials + z * z;
  return [
    successes === 0 ? 0 : (centre - spread) / scale,
    successes === trials ? 1 : (centre + spread) / scale,
  ];
}

export function rateOf(successes: number, trials: number): Required<Estimate> {
  return {
    value: trials === 0 ? 0 : rounded(successes / trials),
    interval: wilsonInterval(successes, trials).map(rounded) as Interval,
  };
}

const STUDENT_FEW = [12.706, 4.303, 3.182];

/** Student's 97.5th centile. */
function student(freedom: number): number {
  return STUDENT_FEW[freedom - 1] ?? Z + 2.3723 / freedom + 2.8225 / freedom ** 2 + 2.556 / freedom ** 3;
}

/** All the parts over all the wholes. What happens within a battle hangs together, so each battle counts once. */
export function ratioOf(sums: Sums): Estimate {
  const { battles, part, whole, partSquared, wholeSquared, product } = sums;
  if (whole === 0) return { value: 0 };
  const ratio = part / whole;
  if (battles < 2) return { value: rounded(ratio) };
  const scatter = Math.max(0, partSquared - 2 * ratio * product + ratio * ratio * wholeSquared);
  const error = Math.sqrt((scatter * battles) / (battles - 1)) / whole;
  return { value: rounded(ratio), interval: around(ratio, student(battles - 1) * error) };
}

/**
 * A ratio from 0 to 1. It gets Wilson's interval for as many separate trials as would be equally sure
 * (Korn and Graubard), so that what has not happened yet is not called impossible.
 */
export function shareOf(sums: Sums): Estimate {
  const ratio = ratioOf(sums);
  const { value, interval } = ratio;
  if (!interval || value < 0 || value > 1) return ratio;
  const spread = value * (1 - value);
  const trials = spread === 0 ? sums.battles : spread * (Z / marginOf(interval)) ** 2;
  if (trials === Infinity) return ratio;
  return { value, interval: wilsonInterval(value * trials, trials).map(rounded) as Interval };
}

export function meanOf(battles: number, part: number, partSquared: number): Estimate {
  return ratioOf({ battles, part, whole: battles, partSquared, wholeSquared: battles, product: part });
}

/** For the mean of a count, whose interval cannot reach below nothing. */
export function floored({ value, interval }: Estimate): Estimate {
  return { value, interval: interval && value >= 0 ? [Math.max(0, interval[0]), interval[1]] : interval };
}

/** The change in a rate over paired battles, by Bonett and Price's interval, which is sound when no pair differs. */
export function pairedChange({ battles, gained, lost }: Pairs, z = Z): Required<Estimate> {
  if (battles === 0) return { value: 0, interval: [-1, 1] };
  const [up, down] = [(gained + 1) / (battles + 2), (lost + 1) / (battles + 2)];
  const error = Math.sqrt((up + down - (up - down) ** 2) / (battles + 2));
  return { value: rounded((gained - lost) / battles), interval: around(up - down, z * error, -1, 1) };
}

/** `after` less `before`, from their own intervals (Newcombe), as though they came from different battles. */
export function changeBetween(before: Estimate, after: Estimate, z = Z): Estimate {
  const value = after.value - before.value;
  if (!before.interval || !after.interval) return { value: rounded(value) };
  const below = Math.hypot(after.value - after.interval[0], before.interval[1] - before.value);
  const above = Math.hypot(after.interval[1] - after.value, before.value - before.interval[0]);
  return {
    value: rounded(value),
    interval: [rounded(value - (below * z) / Z), rounded(value + (above * z) / Z)],
  };
}

/** Whether two figures differ by more than luck, when they are one pair among so many looked at. */
export function differ(one: Estimate, other: Estimate, among = 1): boolean {
  const { interval } = changeBetween(one, other, zAmong(among));
  return interval !== undefined && excludes(interval, 0);
}
