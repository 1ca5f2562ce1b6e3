import { checksOf, testChecks, testStoredSaves } from '../../battery/testing/suite.ts';
import { sabre } from './index.ts';

const OTHER_RULINGS = {
  sealedBids: false,
  faceDown: false,
  openingOrder: 'none',
  passFriends: 'never',
  openImpetus: true,
  shaken: 'disorder',
};

const [ending] = await checksOf('sabre/laager', { settings: OTHER_RULINGS });
testChecks('laager, under other rulings', [ending]);

const [, ...others] = await checksOf('sabre/first-charge', { settings: { turns: 2 } });
testChecks('the lesson, for two turns', others);

testStoredSaves(sabre, 'ford-1');
