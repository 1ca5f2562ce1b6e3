import { checksOf, testChecks, testStoredSaves } from '../../battery/testing/suite.ts';
import { platoon } from './index.ts';

const OTHER_RULINGS = {
  keepOrders: false,
  defensiveFire: false,
  occupyBuildings: false,
  longestRun: 2,
  openingRun: 1,
  scale: 'centimetres',
};

for (const [scenario, settings] of Object.entries({ bocage: OTHER_RULINGS, desert: {} })) {
  const [ending] = await checksOf(`platoon/${scenario}`, { settings });
  testChecks(scenario, [ending]);
}

const [, ...others] = await checksOf('platoon/first-contact', { settings: { turns: 2 } });
testChecks('the lesson, for two turns', others);

testStoredSaves(platoon, 'far-future-1');
