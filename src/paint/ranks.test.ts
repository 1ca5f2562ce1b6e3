import { expect, test } from 'vitest';
import { toSvg } from '../contract/drawing.ts';
import {
  BODIES,
  FANTASY_HEADS,
  FANTASY_MOUNTS,
  FANTASY_WEAPONS,
  type FantasyLook,
} from '../contract/look.ts';
import type { Ranks } from '../contract/scene.ts';
import { paintPiece } from './figures/piece.ts';

const MAN: FantasyLook = { body: 'human', mount: 'none', weapon: 'sword', shield: 'none', head: 'bare' };

function painted(look: Partial<FantasyLook>, more: Partial<Ranks> = {}): string {
  const ranks = { look: { ...MAN, ...look }, files: 2, ranks: 1, ...more };
  return toSvg(paintPiece({ width: 800, depth: 400, round: false }, ranks, '#27509b', 'seed'));
}

test.each([
  ['body', BODIES],
  ['mount', FANTASY_MOUNTS],
  ['weapon', FANTASY_WEAPONS],
  ['head', FANTASY_HEADS],
])('in ranks, every %s is painted, and differs from the rest', (part, words) => {
  const pictures = words.map((word) => painted({ [part]: word }));
  expect(pictures.join()).not.toMatch(/NaN|undefined/);
  expect(new Set(pictures).size).toBe(words.length);
});

test('ranks, a crowd, a scatter and a standard are told apart', () => {
  const orders: Partial<Ranks>[] = [{}, { order: 'crowd' }, { order: 'scatter' }, { banner: true }];
  expect(new Set(orders.map((order) => painted({}, order))).size).toBe(orders.length);
});
