import { checksOf, testChecks, testStoredSaves } from '../../battery/testing/suite.ts';
import { warband } from './index.ts';
import { shipped } from './testing/stage.ts';

/** Classic magic, and every other ruling at its other value. */
const OTHER_RULINGS = {
  magic: 'classic',
  oneOrder: false,
  followUp: false,
  standingFirst: false,
  firstTurn: 'secondBand',
  throughFriends: false,
  freeMoves: 2,
  recoilWidths: 2,
  cornered: 'stands',
  figuresBlockSight: true,
  ordersInMelee: true,
  classicSecondRoll: true,
  strongActions: 3,
  weatherTurns: 2,
  commandStick: 'medium',
};

const OPENING_TURNS = 3;
const READ_OUT = ['barrows', 'duel under other rulings'];

const requests = [
  ...Object.keys(shipped.scenarios).map((id) => [id, `warband/${id}`, {}]),
  ['duel under other rulings', 'warband/duel', OTHER_RULINGS],
];

for (const [name, scenario, settings] of requests) {
  const [ending] = await checksOf(scenario, { settings });
  const [, ...others] = await checksOf(scenario, { settings: { ...settings, turns: OPENING_TURNS } });
  testChecks(name, [ending, ...(READ_OUT.includes(name) ? others : [])]);
}

testStoredSaves(warband, 'barrows-1');
