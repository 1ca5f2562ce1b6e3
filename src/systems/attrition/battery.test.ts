import { checksOf, testChecks, testStoredSaves } from '../../battery/testing/suite.ts';
import { attrition } from './index.ts';
import { crusades } from './testing/stage.ts';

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
