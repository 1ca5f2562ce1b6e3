import { expect, test } from 'vitest';
import { seededRandom } from '../../../dice/random.ts';
import { distance } from '../../../field/point.ts';
import { BOWS, HORSE, pose, stage } from '../testing/stage.ts';
import { captain } from './captain.ts';

const decision = (game) => game.battle.consult(game.question, { bot: captain, random: seededRandom(1) });

test('it charges a worn unit and not a fresh guard beside it', () => {
  const game = stage({
    franks: { horse: { card: HORSE, at: [24, 20] } },
    saracens: { guard: { quality: 'guard', at: [20, 12] }, worn: { hand: [11, 910], at: [32, 12] } },
  });
  expect(decision(game)).toMatchObject({ action: 'melee', target: 'worn' });
});

test('between equals it takes the one that shows its flank', () => {
  const game = stage({
    franks: { horse: { card: HORSE, at: [24, 20] } },
    saracens: { ready: { at: [18, 12] }, turned: { at: [31, 12], facing: 0 } },
  });
  expect(game.answer(decision(game)).events('attacks')).toMatchObject([{ target: 'turned', flank: true }]);
});

test('a worn unit falls back from a guard that could reach it', () => {
  const game = stage({
    franks: { worn: { card: HORSE, hand: [9, 11, 910], at: [24, 18] } },
    saracens: { guard: { quality: 'guard', at: [24, 12] } },
  });
  const { legs, action } = decision(game);
  expect(action).toBe('finish');
  expect(distance(legs.at(-1), pose(24, 12))).toBeGreaterThan(distance(pose(24, 22), pose(24, 12)));
});

test('on the last turn it stands by an objective', () => {
  const objectives = [{ name: 'Well', at: [32, 30] }];
  const game = stage({
    settings: { turns: 1 },
    objectives,
    franks: { foot: { at: [24, 30] } },
    saracens: { far: { at: [5, 5] } },
  });
  expect(game.answer(decision(game)).idle('far').battle.result).toMatchObject({
    winner: 'franks',
    reason: 'score',
  });
});

test('it follows a house rule: it pays for momentum only when that brings hits', () => {
  const named = (momentumHits) => {
    const game = stage({
      settings: { momentumFromTurn: 1, momentumHits },
      franks: { first: { at: [18, 22] }, bows: { card: BOWS, at: [24, 22] } },
      saracens: { target: { at: [24, 10] } },
    });
    return decision(game.idle('first'));
  };
  expect([named(0), named(6)]).toEqual([null, 'bows']);
});

test('among more enemies than it heeds, it still falls back from the one that is near', () => {
  const distant = Array.from({ length: 14 }, (_, file) => [
    `far${file}`,
    { at: [3 + (file % 7) * 7, file < 7 ? 2 : 5] },
  ]);
  const game = stage({
    franks: { worn: { card: HORSE, hand: [9, 11, 910], at: [24, 28] } },
    saracens: { ...Object.fromEntries(distant), guard: { quality: 'guard', at: [24, 22] } },
  });
  expect(distance(decision(game).legs.at(-1), pose(24, 22))).toBeGreaterThan(
    distance(pose(24, 32), pose(24, 22)),
  );
});

test('of two like attacks, it first makes the one on an enemy that has yet to act', () => {
  const firstAfter = (spent) => {
    const game = stage({
      franks: { far: { at: [24, 34] }, west: { at: [8, 20] }, east: { at: [40, 20] } },
      saracens: { left: { quality: 'levy', at: [8, 14] }, right: { quality: 'levy', at: [40, 14] } },
    });
    return decision(game.idle('far', spent));
  };
  expect([firstAfter('left'), firstAfter('right')]).toEqual(['east', 'west']);
});
