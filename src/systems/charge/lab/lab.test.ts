import { expect, test } from 'vitest';
import { seededRandom } from '../../../dice/random.ts';
import { playOut } from '../../../engine/play-out.ts';
import { format } from '../pack/format.ts';
import { charge } from '../index.ts';
import { measures } from './measures.ts';
import { catalogue, melee, reserves, shipped, stage } from '../testing/stage.ts';

/** Replays a staged battle's log to a watcher, and returns each measure as a part and a whole. */
function measured(game) {
  const sums = {};
  const sumOf = (name, subject) => (sums[[name, subject].join(' ').trim()] ??= [0, 0]);
  const ignore = () => undefined;
  const watcher = measures.watch(game.content, {
    share(name, part, whole, subject) {
      sumOf(name, subject)[0] += part;
      sumOf(name, subject)[1] += whole;
    },
    most: (name, value, subject) => (sumOf(name, subject)[0] = Math.max(value, sumOf(name, subject)[0])),
    ...{ goesFirst: ignore, harms: ignore, fights: ignore, falls: ignore },
  });
  for (const { event } of game.battle.log(null)) watcher.hear(event, game.battle.state);
  return sums;
}

test('a turn’s activations, waits and idleness are counted for each side', () => {
  const game = stage({ south: reserves('south', 4, { value: 2 }), north: reserves('north') }).begin();
  game.idle('south1', 'south2').draw('south3', 2).answer(null, null);
  expect(measured(game)).toEqual({
    'activated south': [2, 4],
    'activated north': [0, 3],
    'idleTurns south': [0, 1],
    'idleTurns north': [1, 1],
    'longestWait north': [2, 0],
  });
});

test('a held attack counts as released only if it is', () => {
  const held = () =>
    melee({ attacker: { at: [55.5, 42] }, south: { friend: { at: [64, 42] } } }).act('hold', 'defender');
  expect(measured(held().answer(null)).heldReleased).toEqual([0, 1]);
  expect(measured(held().draw('friend').act('attack', 'defender').fail(2)).heldReleased).toEqual([1, 1]);
});

const { setup: mirror } = await catalogue.loadSetup({ scenario: 'charge/mirror' });

test('losses at the break and after the pursuit are those of the result', () => {
  const content = charge.rules.prepare(mirror);
  const shares = {};
  const tally = new Proxy(
    {},
    { get: (_, kind) => (name, part, whole) => kind === 'share' && (shares[name] = [part, whole]) },
  );
  const watcher = measures.watch(content, tally);
  const players = [1, 2].map((stream) => ({ bot: charge.bots.captain, random: seededRandom(stream) }));
  const { state, result } = playOut(charge.rules, content, {
    dice: seededRandom(3),
    players,
    listen: (...heard) => watcher.hear(...heard),
  });
  watcher.end(state, result);
  expect(result.reason).toBe('broken');
  expect(shares).toMatchObject({
    destroyedAtBreak: [result.about.destroyed, 11],
    lostAfterPursuit: [result.about.casualties, 11],
  });
});

test('a duel is fought to a finish', () => {
  const content = charge.rules.prepare(measures.market.field(mirror, [['trolls'], ['knights']]));
  const players = [1, 2].map((stream) => ({ bot: charge.bots.captain, random: seededRandom(stream) }));
  expect(playOut(charge.rules, content, { dice: seededRandom(3), players }).result.reason).toBe('broken');
});

test('the armies that the lab makes up are legal', () => {
  const troops = Object.keys(shipped.troops);
  const setups = [
    measures.drawArmies(mirror, seededRandom(1)),
    measures.market.field(mirror, [troops.slice(0, 15), troops.slice(-15)]),
    measures.market.field(mirror, [['trolls'], ['knights']]),
  ];
  const flaws = [];
  for (const { pack } of setups) format.check(pack, (path, message) => flaws.push([path, message.en]));
  expect(flaws).toEqual([]);
});
