import { checksOf, testChecks, testStoredSaves } from '../../battery/testing/suite.ts';
import { magelord } from './index.ts';

const OTHER_RULINGS = {
  fullMove: true,
  partingBlows: false,
  screening: false,
  shootEngaged: true,
  mageIsVital: false,
  summonedScore: true,
  powersATurn: 2,
};

const [ending] = await checksOf('magelord/glass-waste', { settings: { ...OTHER_RULINGS, turns: 4 } });
testChecks('under other rulings', [ending]);

const [, ...others] = await checksOf('magelord/first-command', { settings: { turns: 1 } });
testChecks('the lesson, for a turn', others);

testStoredSaves(magelord, 'drowned-road-1');
