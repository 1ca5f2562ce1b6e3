import { expect, test } from 'vitest';
import { playOut } from '../../../engine/play-out.ts';
import { seededRandom } from '../../../dice/random.ts';
import { leadersOf, reaches, straysOf } from '../command.ts';
import { magelord } from '../index.ts';
import { screenOf } from '../sight.ts';
import { catalogue, shipped, stage } from '../testing/stage.ts';
import { leadOf } from './foresight.ts';

/** A figure with no Move stays where a test puts it. */
const ROOTED = { move: 0 };

test('it steps aside from its march to screen a wounded mage from a marksman', () => {
  const blue = { mage: { ...ROOTED, state: { life: 1 } }, guard: { at: [50, 54] } };
  const red = { marksman: { ...ROOTED, at: [62, 50], range: 14, attack: 6 } };
  const screenAfter = (game) =>
    screenOf(game.content, game.captainMoves().board, game.figure('marksman'), game.figure('mage'));
  expect(screenAfter(stage({ blue, red }))?.id).toBe('blue.guard.1');
  expect(screenAfter(stage({ blue, red: { marksman: { ...red.marksman, range: 0 } } }))).toBeUndefined();
});

test('its mage gets behind a friend', () => {
  const game = stage({
    blue: { mage: { move: 2, state: { life: 1 } }, guard: { ...ROOTED, at: [53, 51] } },
    red: { marksman: { ...ROOTED, at: [62, 50], range: 30, attack: 6 } },
  }).captainMoves();
  expect(screenOf(game.content, game.board, game.figure('marksman'), game.figure('mage'))?.id).toBe(
    'blue.guard.1',
  );
});

test('its commander turns away from the enemy to relay command to a stray', () => {
  const game = stage({
    blue: {
      mage: ROOTED,
      officer: { rank: 'commander', at: [44, 52] },
      stray: { ...ROOTED, at: [33, 50], cost: 25 },
    },
  });
  expect(game.strays).toEqual(['stray']);
  const { content, board } = game.captainMoves();
  expect(straysOf(content, board, 0)).toEqual([]);
  expect(reaches(content, leadersOf(content, board, 0).slice(0, 1), game.figure('stray'))).toBe(false);
});

test('a trooper does not march out of command', () => {
  const game = stage({ blue: { mage: ROOTED, man: { at: [58, 42] } } }).captainMoves();
  expect(straysOf(game.content, game.board, 0)).toEqual([]);
});

test('it finishes the enemy’s mage before anything else', () => {
  const game = stage({
    blue: { mage: ROOTED, man: { at: [55, 50] } },
    red: { bait: { at: [57, 50], life: 1 }, rival: { at: [55, 55], state: { life: 1 } } },
  });
  game.captainMoves();
  expect(game.advice().target).toBe('red.rival.1');
});

test('it uses every power of every faction, in a few battles of each against the next', async () => {
  const factions = Object.keys(shipped.factions);
  const used = new Set();
  const listen = (event) => event.type === 'casts' && used.add(event.power);
  const players = [0, 1].map(() => ({ bot: magelord.bots.captain, random: seededRandom(1) }));
  const { setup } = await catalogue.loadSetup({ scenario: 'magelord/mirror' });
  for (const [index, faction] of factions.entries()) {
    const { mirror } = setup.pack.scenarios;
    const sides = mirror.sides.map((side, seat) => ({
      ...side,
      faction: seat === 0 ? faction : factions.at(index - 1),
    }));
    const content = magelord.rules.prepare({
      ...setup,
      pack: { ...setup.pack, scenarios: { mirror: { ...mirror, sides } } },
    });
    for (let seed = 1; seed <= 3; seed++)
      playOut(magelord.rules, content, { dice: seededRandom(seed), players, listen });
  }
  expect([...used].sort()).toEqual(Object.keys(shipped.powers).sort());
});

test('the general counts wounds and strays against a side', () => {
  const lead = (man) => {
    const { content, board } = stage({ blue: { man: { at: [55, 50], ...man } } });
    return leadOf(content, board, 'blue');
  };
  expect(lead({})).toBe(0);
  expect(lead({ state: { life: 1 } })).toBeLessThan(0);
  expect(lead({ at: [80, 50] })).toBeLessThan(0);
});
