import fc from 'fast-check';

// The slow, obvious oracle. It writes each expression itself and lists every way that the dice can fall,
// and shares no code with the notation.

export interface Fall<Value = number> {
  value: Value;
  chance: number;
  isCut: boolean;
}

export interface Example {
  text: string;
  depth: number;
  falls: Fall[];
}

type Part = (depth: number) => Omit<Example, 'depth'>;

const SIGNS = {
  '<': (a: number, b: number) => a < b,
  '<=': (a: number, b: number) => a <= b,
  '=': (a: number, b: number) => a === b,
  '<>': (a: number, b: number) => a !== b,
  '>=': (a: number, b: number) => a >= b,
  '>': (a: number, b: number) => a > b,
};

const OPERATORS: Record<string, (a: number, b: number) => number | boolean> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  ...SIGNS,
};

/** Each takes dice sorted from the highest. */
const SELECTIONS: Record<string, (dice: number[]) => number[]> = {
  '': (dice) => dice,
  kh0: () => [],
  kh1: (dice) => dice.slice(0, 1),
  kh3: (dice) => dice.slice(0, 3),
  kl2: (dice) => dice.slice(-2),
  dh2: (dice) => dice.slice(2),
  dl1: (dice) => dice.slice(0, -1),
  dl1dh1: (dice) => dice.slice(1, -1),
};

const sure = <Value>(value: Value, isCut = false): Fall<Value>[] => [{ value, chance: 1, isCut }];

function then<A, B>(falls: Fall<A>[], next: (value: A) => Fall<B>[]): Fall<B>[] {
  const merged = new Map<string, Fall<B>>();
  for (const first of falls) {
    for (const second of next(first.value)) {
      const isCut = first.isCut || second.isCut;
      const key = `${String(second.value)} ${isCut}`;
      const chance = (merged.get(key)?.chance ?? 0) + first.chance * second.chance;
      merged.set(key, { value: second.value, chance, isCut });
    }
  }
  return [...merged.values()];
}

const evenly = (faces: number[]): Fall[] =>
  faces.map((value) => ({ value, chance: 1 / faces.length, isCut: false }));
const total = (dice: number[]) => dice.reduce((sum, die) => sum + die, 0);
const whole = (min: number, max: number) => fc.integer({ min, max });
const oneOf = <Key extends string>(table: Record<Key, unknown>) =>
  fc.constantFrom(...(Object.keys(table) as Key[]));

const anyCondition = fc.tuple(oneOf(SIGNS), whole(-1, 4)).map(([sign, target]) => ({
  text: `${sign}${target}`,
  fits: (face: number) => SIGNS[sign](face, target),
}));

const anyDie = fc.oneof(
  whole(1, 4).map((sides) => ({ text: `d${sides}`, faces: [1, 2, 3, 4].slice(0, sides) })),
  fc.constant({ text: 'dF', faces: [-1, 0, 1] }),
  fc
    .array(whole(-2, 5), { minLength: 1, maxLength: 4 })
    .map((faces) => ({ text: `d{${faces.join()}}`, faces })),
);

const anyRule = fc
  .record({
    die: anyDie,
    reroll: fc.constantFrom('', 'r', 'rr'),
    rerollOn: anyCondition,
    explode: fc.constantFrom('', '!', '!', '!!'),
    explodeOn: anyCondition,
    selection: fc.oneof(fc.constant(''), oneOf(SELECTIONS), oneOf(SELECTIONS)),
    success: fc.option(anyCondition, { freq: 2 }),
    order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
  })
  .filter(({ die, reroll, rerollOn, explode, explodeOn }) =>
    die.faces.some((face) => !(reroll === 'rr' && rerollOn.fits(face)) && !(explode && explodeOn.fits(face))),
  );

function poolOf(count: Part, rule: typeof anyRule extends fc.Arbitrary<infer Rule> ? Rule : never): Part {
  const { die, reroll, rerollOn, explode, explodeOn, selection, success, order } = rule;
  const written = [
    reroll && reroll + rerollOn.text,
    explode && explode + explodeOn.text,
    selection,
    success && `cs${success.text}`,
  ];
  const oneThrow =
    reroll === 'rr'
      ? evenly(die.faces.filter((face) => !rerollOn.fits(face)))
      : then(evenly(die.faces), (face) => (reroll && rerollOn.fits(face) ? evenly(die.faces) : sure(face)));
  const chain = (depth: number): Fall<number[]>[] =>
    then(oneThrow, (face) => {
      if (!explode || !explodeOn.fits(face)) return sure([face]);
      if (depth === 0) return sure([face], true);
      return then(chain(depth - 1), (rest) =>
        sure(explode === '!!' ? [face + total(rest)] : [face, ...rest]),
      );
    });
  const hands = (dice: number, one: Fall<number[]>[]): Fall<number[]>[] =>
    dice === 0
      ? sure([])
      : then(hands(dice - 1, one), (hand) =>
          then(one, (more) => sure([...hand, ...more].sort((a, b) => b - a))),
        );
  return (depth) => ({
    text: count(depth).text + die.text + order.map((index) => written[index]).join(''),
    falls: then(count(depth).falls, (dice) =>
      then(hands(dice, chain(depth)), (hand) => {
        const kept = SELECTIONS[selection]!(hand);
        return sure(success ? kept.filter(success.fits).length : total(kept));
      }),
    ),
  });
}

const numberOf =
  (value: number): Part =>
  () => ({ text: String(value), falls: sure(value) });

const bracketed =
  (part: Part): Part =>
  (depth) => ({ ...part(depth), text: `(${part(depth).text})` });

const anyCount = fc.oneof(
  { weight: 3, arbitrary: whole(0, 3).map(numberOf) },
  {
    weight: 1,
    arbitrary: fc
      .tuple(anyRule, anyCondition)
      .map(([rule, success]) => bracketed(poolOf(numberOf(1), { ...rule, success }))),
  },
);

const anyPool = fc.tuple(anyCount, anyRule).map(([count, rule]) => poolOf(count, rule));
const anyOperand = fc.oneof(anyPool.map(bracketed), whole(-2, 4).map(numberOf));

const anyOperation = fc
  .tuple(anyOperand, oneOf(OPERATORS), anyOperand)
  .map(([first, operator, second]): Part => (depth) => {
    const [left, right] = [first(depth), second(depth)];
    return {
      text: left.text + operator + right.text,
      falls: then(left.falls, (a) => then(right.falls, (b) => sure(Number(OPERATORS[operator]!(a, b)) + 0))),
    };
  });

export const anyExample: fc.Arbitrary<Example> = fc
  .tuple(fc.oneof(anyPool, anyPool, anyOperation), whole(0, 2))
  .map(([part, depth]) => ({ ...part(depth), depth }));
