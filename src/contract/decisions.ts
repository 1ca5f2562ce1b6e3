import type { Path } from '../content/source.ts';
import type { Text } from '../text/language.ts';
import type { Decision, Draft } from './editing.ts';

/** Names by key, or entries that have one. */
type Options = Readonly<Record<string, Text | { name: Text }>>;

/** A choice, written at a path. An empty key stands for none. */
export function choiceOf(
  name: Text,
  path: Path,
  value: string,
  offered: Options,
): Extract<Decision, { value: string }> {
  const options = Object.entries(offered).map(([key, one]) => ({
    value: key,
    name: 'name' in one ? one.name : one,
  }));
  return { name, value, options, set: (chosen: string) => [{ path, value: chosen || undefined }] };
}

/** A whole number, written at a path. */
export function numberOf(
  name: Text,
  path: Path,
  value: number,
  least: number,
  most: number,
): Extract<Decision, { value: number }> {
  return { name, value, least, most, set: (chosen: number) => [{ path, value: chosen }] };
}

/** Where a side is written. */
export function sidePath({ scenario }: Draft, seat: number): Path {
  return ['scenarios', scenario, 'sides', seat];
}
