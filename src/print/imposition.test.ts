import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Box } from '../contract/art/pigments.ts';
import { impose, type Slot } from './imposition.ts';
import { readOptions, type PrintOptions } from './options.ts';
import { uprightSize } from './page.ts';
import { planPages } from './plan.ts';
import { crusades, textOf } from './testing/subjects.ts';

/** Where a point of a card lands on its page. The card runs from −1 to 1 each way, with its top at −1. */
function pointOn(slot: Slot, across: number, down: number): [number, number] {
  const { trim, turn } = slot;
  const { width, height } = uprightSize(slot);
  const [x, y, angle] = [(across * width) / 2, (down * height) / 2, (turn * Math.PI) / 180];
  return [
    trim.x + trim.width / 2 + x * Math.cos(angle) - y * Math.sin(angle),
    trim.y + trim.height / 2 + x * Math.sin(angle) + y * Math.cos(angle),
  ];
}

const near = (values: number[]): unknown[] => values.map((value): unknown => expect.closeTo(value, 2));
const overlap = (a: Box, b: Box): number =>
  Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y);

const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
] as const;

const anyStock = fc.record({
  size: fc
    .tuple(fc.integer({ min: 35, max: 90 }), fc.integer({ min: 35, max: 120 }))
    .map((sides) => sides.join('x')),
  paper: fc.constantFrom('a4', 'letter'),
  bleed: fc.boolean(),
  margin: fc.integer({ min: 0, max: 10 }),
});

const forAnyStock = (check: (options: PrintOptions) => void): void =>
  fc.assert(fc.property(anyStock, check), { seed: 1, numRuns: 30 });

test.each([
  ['mini-euro', 'a4', 440, 680, 16],
  ['Mini US', 'letter', 410, 630, 18],
  ['poker', 'a4', 630, 880, 9],
  ['poker-us', 'letter', 635, 889, 9],
  ['2.5x3.5in', 'a4', 635, 889, 9],
  ['5,5 × 8 cm', 'a4', 550, 800, 10],
] as const)('%s on %s is %i by %i, %i to a sheet', (size, paper, width, height, count) => {
  const { slots } = impose(readOptions({ size, paper }));
  expect(slots.map(({ front }) => uprightSize(front))).toEqual(Array<object>(count).fill({ width, height }));
});

test('cards keep inside the margins, and no bleed lies on another card', () =>
  forAnyStock((options) => {
    const choices = readOptions(options);
    const { paper, margin } = choices;
    const fronts = impose(choices).slots.map(({ front }) => front);
    for (const [index, { trim, painted }] of fronts.entries()) {
      const { x, y, width, height } = painted;
      const bleed = options.bleed ? 31.75 : 0;
      expect([trim.x - x, trim.y - y, width - trim.width, height - trim.height]).toEqual(
        near([bleed, bleed, 2 * bleed, 2 * bleed]),
      );
      expect(Math.min(x, y, paper.width - x - width, paper.height - y - height)).toBeGreaterThan(
        margin - 0.01,
      );
      expect(fronts.slice(0, index).filter((other) => overlap(other.painted, painted) > 0.01)).toEqual([]);
    }
  }));

describe.each(['long', 'short'] as const)('flipped on the %s edge', (backs) => {
  /** The point of the next page that a pin through the paper comes out at. */
  function pinned([x, y]: [number, number], { paper }: ReturnType<typeof readOptions>): number[] {
    return backs === 'long' ? [paper.width - x, y] : [x, paper.height - y];
  }

  test('each back is behind its front, and the same way up', () =>
    forAnyStock((options) => {
      const choices = readOptions({ ...options, backs });
      for (const { front, back } of impose(choices).slots) {
        for (const [across, down] of CORNERS)
          expect(pointOn(back, -across, down)).toEqual(near(pinned(pointOn(front, across, down), choices)));
      }
    }));

  test('a part-filled last page has each unit’s own back behind it', () => {
    const choices = readOptions({ backs, only: ['101-107'], size: 'poker' });
    const { pages } = planPages(crusades, choices);
    expect(pages.map(({ cards }) => cards.length)).toEqual([9, 9, 5, 5]);
    for (const front of pages[2]!.cards) {
      const [x, y] = pinned(pointOn(front, 0, 0), choices);
      const behind = pages[3]!.cards.find(
        (back) => Math.hypot(pointOn(back, 0, 0)[0] - x!, pointOn(back, 0, 0)[1] - y!) < 0.01,
      );
      expect(textOf(behind!.face.drawing)).toMatch(new RegExp(`^1\\d\\d ${front.face.name} Companions`));
    }
  });

  test('an offset moves the backs right and down, and not the fronts', () => {
    const [plain, moved] = [undefined, '0,5; -1'].map(
      (offset) => impose(readOptions({ backs, offset })).slots[5]!,
    );
    expect(moved!.front).toEqual(plain!.front);
    expect([moved!.back.trim.x - plain!.back.trim.x, moved!.back.trim.y - plain!.back.trim.y]).toEqual([
      5, -10,
    ]);
  });
});

test('folded, a back meets its front along one side with no bleed between, and the same way up', () =>
  forAnyStock((options) => {
    for (const { front, back } of impose(readOptions({ ...options, backs: 'fold' })).slots) {
      expect(uprightSize(back)).toEqual(uprightSize(front));
      for (const down of [-1, 1]) expect(pointOn(back, 1, down)).toEqual(near(pointOn(front, -1, down)));
      expect(overlap(front.painted, back.painted)).toBeCloseTo(0);
    }
  }));

test('a card that no sheet holds is refused with the room that there is', () => {
  expect(() => impose(readOptions({ size: '150x200', backs: 'fold' }))).toThrow('room for 197.3 × 284.3 mm');
});

test('every wrong option is named at once', () => {
  const options = { size: 'pokr', paper: 'a5', offset: '11,0', dpi: 'high' } as unknown as PrintOptions;
  expect(() => readOptions(options)).toThrow(/offset.*Did you mean “poker”.*a5.*resolution/s);
});
