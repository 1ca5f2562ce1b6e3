import type { Random } from 'sandtable';

export function oneOf<Item>(random: Random, items: readonly Item[]): Item {
  return items[random.below(items.length)]!;
}

/** Makes one change in two inputs, and two or three in the rest. */
export function mutated<Value>(
  value: Value,
  random: Random,
  mutate: (value: Value, random: Random) => Value,
): Value {
  let changed = value;
  for (let left = oneOf(random, [1, 1, 2, 3]); left > 0; left--) changed = mutate(changed, random);
  return changed;
}

/** Names that every JavaScript object answers to. */
export const INHERITED = ['constructor', '__proto__', 'toString', 'length', 'valueOf'];

export const ODD_TEXTS = [
  ...INHERITED,
  ...['', ' ', '0', '-1', '1e9', '0x10', '7,5 cm', '0x0', '99x99', '0k0', '9k99', '1000d1000', 'é́😀\u202E'],
  ...['{', "{a, plural, '}", '<b>&"', '=1+1', '$&$1', '../..', 'a\nb', 'a'.repeat(5000)],
];

export function oddNumber(number: number, random: Random): number {
  const near = [
    number + 1,
    number - 1,
    number * 2,
    number * 10,
    Math.floor(number / 2),
    -number,
    number + 0.5,
  ];
  return oneOf(
    random,
    random.below(3) > 0 ? [...near, 0, 1] : [-1, 0.001, 20, 100, 1000, 1e6, 2 ** 31, 1e308],
  );
}
