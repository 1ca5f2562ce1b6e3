import { describe, expect, test } from 'vitest';
import { seededRandom } from '../dice/random.ts';
import { Battle } from '../engine/battle.ts';
import { playOut } from '../engine/play-out.ts';
import { plainAnswer } from '../engine/questions.ts';
import type { Searchable } from './foresight.ts';
import { general, liveGeneral } from './general.ts';
import { randomBot } from './random.ts';
import { botNames, findBot } from './roster.ts';

const ask = (umpire, options) => umpire.ask({ kind: 'one', key: 'door', side: 'us', of: 'word', options });

/** We pick a door, and a later step says who wins. The captain takes the first. Only `prize` is hidden. */
function doors({ pick = (umpire) => ask(umpire, ['left', 'right']), wins, foresight = undefined as never }) {
  const imagined = { count: 0 };
  const system: Searchable<never> = {
    rules: {
      id: 'doors',
      stateVersion: 1,
      prepare: (setup) => setup,
      sides: () => ['us', 'them'],
      start: ({ prize = 'left' }) => ({ state: { prize, door: null, knocks: 0 }, step: { name: 'begin' } }),
      turn: () => 1,
      view: (_, { door, knocks }) => ({ door, knocks }),
      steps: {
        begin: (umpire) => ['open', 'pick'].forEach((name) => umpire.schedule({ name })),
        pick: (umpire) => (umpire.state.door = pick(umpire)),
        open: (umpire) =>
          umpire.finish({
            winner: wins(umpire.state, umpire.chance('us', 'luck')) ? 'us' : 'them',
            reason: '',
          }),
      },
    },
    bots: { random: randomBot(), captain: plainAnswer },
    imagine: (_, view, random) => (imagined.count++, { ...view, prize: random.below(2) ? 'left' : 'right' }),
    foresight,
  };
  const play = (bot = general(system), seed = 1, setup = {}) => {
    const players = [1, 2].map((stream) => ({ bot, random: seededRandom(seed, 0, stream) }));
    return playOut(system.rules, setup, { dice: seededRandom(seed), players }).state.door;
  };
  return { system, imagined, play };
}

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
const rightIsLikelier = ({ door }, chance) => chance.pick(6) < (door === 'right' ? 4 : 2);

describe('with no help from the system', () => {
  test('it takes the better chance that the captain misses', () => {
    const { system, play } = doors({ wins: rightIsLikelier });
    expect(new Set(SEEDS.map((seed) => play(general(system, { playouts: 100 }), seed)))).toEqual(
      new Set(['right']),
    );
  });

  test('it answers a logged battle as it does a playtest', () => {
    const { system, play } = doors({ wins: ({ door, prize }) => door === prize });
    for (const seed of SEEDS) {
      const battle = Battle.start(system.rules, {});
      const player = { bot: general(system), random: seededRandom(seed, 0, 1) };
      expect(battle.consult(battle.questions[0], player)).toBe(play(player.bot, seed));
    }
  });

  test('what is hidden does not change its answer', () => {
    const { play } = doors({ wins: ({ door, prize }) => door === prize });
    const answers = (prize) => SEEDS.map((seed) => play(undefined, seed, { prize }));
    expect(answers('left')).toEqual(answers('right'));
  });

  test('it searches a question that follows a roll', () => {
    const pick = (umpire) =>
      ask(umpire, umpire.chance('us', 'hall').pick(2) ? ['left', 'right'] : ['middle', 'right']);
    const { play } = doors({ pick, wins: ({ door }) => door === 'right' });
    expect(SEEDS.filter((seed) => play(undefined, seed) === 'right').length).toBeGreaterThan(17);
  });

  test.each([
    ['has changed the battle', (umpire) => umpire.state.knocks++],
    ['cannot be started twice', (umpire) => expect(umpire.state.knocks++).toBe(0)],
  ])('it leaves a question to the captain if its step %s', (_, knock) => {
    const pick = (umpire) => (knock(umpire), ask(umpire, ['left', 'right']));
    expect(doors({ pick, wins: ({ door }) => door === 'right' }).play()).toBe('left');
  });
});

test('it keeps to its budget of playouts', () => {
  const { system, imagined, play } = doors({ wins: ({ door, prize }) => door === prize });
  play(findBot(system, 'general:10'));
  expect(imagined.count).toBe(10);
});

test('a judgement stands in for the end of the battle, and illegal candidates are dropped', () => {
  const candidates = () => ['cellar', 'right'].map((answer) => ({ answer, score: 0 }));
  const judgement = { lead: (_, { door }) => (door === 'left' ? -1 : 1), telling: 1, horizon: 0 };
  const wins = ({ door }) => door === 'left';
  expect(doors({ wins, foresight: { candidates, judgement } }).play()).toBe('right');
  expect(doors({ wins, foresight: { candidates: () => [], judgement } }).play()).toBe('left');
});

test('trusted candidates replace the captain’s answer, and yield only to enough playouts', () => {
  const judgement = { lead: (_, { door }) => (door === 'left' ? 0.1 : 0), telling: 1, horizon: 0 };
  const answer = (trust, playouts, ranked = ['cellar', 'right', 'left']) => {
    const candidates = () => ranked.map((door, place) => ({ answer: door, score: -place / 100 }));
    const { system, play } = doors({ wins: () => true, foresight: { candidates, judgement, trust } });
    return play(general(system, { playouts }));
  };
  expect(answer(60, 4)).toBe('right');
  expect(answer(60, 400)).toBe('left');
  expect(answer(60, 400, ['right'])).toBe('right');
  expect(answer(60, 400, [])).toBe('left');
});

test('a fault in an imagined battle stops a playtest, and not a person’s game', () => {
  const { system, play } = doors({
    wins: ({ door }) => door === 'left' || expect.unreachable('The floor gave way.'),
  });
  expect(() => play()).toThrow('The floor gave way.');
  expect(play(liveGeneral(system))).toBe('left');
});

test('it is the last of a system’s bots, and its budget is a whole number within bounds', () => {
  const { system } = doors({ wins: () => true });
  expect(botNames(system)).toEqual(['random', 'captain', 'general']);
  for (const name of ['general', 'general:1', 'general:100000']) expect(findBot(system, name)).toBeDefined();
  for (const name of ['general:0', 'general:', 'general:1.5', 'general:100001', 'captain:4', 'toString'])
    expect(findBot(system, name)).toBeUndefined();
});
