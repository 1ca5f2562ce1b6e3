import { checksOf, testChecks, testStoredSaves } from '../../battery/testing/suite.ts';
import { fireteam } from './index.ts';

const OTHER_RULINGS = {
  leaveMelee: true,
  shootIntoMelee: true,
  promotion: false,
  reservesLast: false,
  counterReactions: true,
  turns: 2,
};

const [ending] = await checksOf('fireteam/relay-station', { settings: OTHER_RULINGS });
testChecks('edition 3, under other rulings', [ending]);

testChecks('smoke, for two turns', await checksOf('fireteam/smoke', { settings: { turns: 2 } }));

testStoredSaves(fireteam, 'relay-station-1');
