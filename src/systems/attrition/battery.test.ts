import { expect, test } from 'vitest';
import { checksOf, testChecks, testStoredSaves } from '../../battery/testing/suite.ts';
import { attrition } from './index.ts';
import { crusades, stage } from './testing/stage.ts';

/** Every ruling at its other value. */
const OTHER_RULINGS = {
  ownHands: 'visible',
  momentumPaidBy: 'commander',
  leftoverHits: 'carried',
  flankPick: 'exposed',
  loserAbsorbs: 'margin',
  failedMorale: 'fallBack',
  routLoss: 'shield',
};

for (const id of Object.keys(crusades.scenarios)) {
  const checks = await checksOf(`attrition/${id}`);
  const quick = checks.filter(({ name }) => /invariants|imagined/.test(name));
  testChecks(id, id === 'ford' ? checks : quick);
}

const otherRulings = { houseRules: ['attrition/bold-captains'], settings: { ...OTHER_RULINGS, turns: 2 } };
testChecks('wells under other rulings', await checksOf('attrition/wells', otherRulings));

testStoredSaves(attrition, 'ford-1');

test('a saved unit that has no place in its scenario is a flaw, and throws nothing', () => {
  const { content, battle } = stage({ franks: { us: { at: [9, 9] } }, saracens: { them: { at: [20, 20] } } });
  const state = structuredClone(battle.state);
  state.board.units[0].slot = 900;
  expect(attrition.invariants(content, state)).toEqual(['A unit has no place in the scenario.']);
});
