import { describe, expect, test } from 'vitest';
import type { System } from '../contract/system.ts';
import { Sampler } from '../dice/sample.ts';
import type { Umpire } from '../engine/rules.ts';
import { batteryChecks, checkStoredSave } from './index.ts';
import { playUntil, setup, startRaid } from './testing/battles.ts';
import { text } from './testing/raid-pack.ts';
import { raidRules, type Raid } from './testing/raid-rules.ts';
import { raid, raidWith } from './testing/raid.ts';

describe('Raid passes', () => {
  for (const { name, run } of batteryChecks(raid, setup, { seeds: 4 })) test(name, run);
});

function beforeBid(slip: (umpire: Umpire<Raid>) => unknown) {
  return raidWith({
    bid(umpire, step) {
      slip(umpire);
      raidRules.steps.bid(umpire, step);
    },
  });
}

const without = (key: string) => ({
  ...raid,
  messages: Object.fromEntries(Object.entries(raid.messages).filter(([other]) => other !== key)),
});
const saying = (key: string, en: string, fr: string) => ({
  ...raid,
  messages: { ...raid.messages, [key]: text(en, fr) },
});
const blueCard = ({ state }: Umpire<Raid>) => state.cards.blue!.hand[0] ?? 0;
const imagining = (spoil: (state: Raid['state'], view: Raid['view']) => unknown): System<Raid> => ({
  ...raid,
  imagine(content, view, random) {
    const state = raid.imagine(content, view, random);
    spoil(state, view);
    return state;
  },
});
const presenting = (change: (presenter: ReturnType<typeof raid.present>) => object): System<Raid> => ({
  ...raid,
  present: (content, words) => ({ ...raid.present(content, words), ...change(raid.present(content, words)) }),
});
const volley = raid.procedures.volley!;
const previewing = (chance: () => number): System<Raid> =>
  presenting(({ table }) => ({
    table: {
      ...table,
      planner(view, question) {
        const planner = table.planner(view, question);
        const results = (hit) => [hit, 1 - hit].map((share) => ({ label: '!', chance: share, tone: 'even' }));
        const odds = () => ({ results: results(chance()) });
        return { ...planner, against: (piece) => planner.against(piece).map((plan) => ({ ...plan, odds })) };
      },
    },
  }));

/** Its general wants to bid high or low by the enemy's true hand, which a rule has noted down. */
function peeping(): System<Raid> {
  let sign = 1;
  const system = beforeBid((umpire) => umpire.heard && (sign = blueCard(umpire) % 2 ? 1 : -1));
  const candidates = ({ key, options }) =>
    key === 'bid' ? [[], options.slice(0, 2)].map((answer) => ({ answer, score: 0 })) : [];
  const lead = (_, { cards }) => sign * (cards.red.shown.length + cards.red.spent.length);
  return { ...system, foresight: { candidates, judgement: { lead, telling: 1, horizon: 0 } } };
}

let calls = 0;

const BROKEN: Record<string, [string, System<Raid>, RegExp][]> = {
  'battles end': [
    ['a dead end', raidWith({ bid: () => undefined }), /seed 1, random against random: .*no step left/],
    [
      'a loop',
      raidWith({
        begin: (umpire) => {
          for (;;) umpire.chance('red', 'tie');
        },
      }),
      /had not ended/,
    ],
    ['a copied card', beforeBid(({ state }) => state.cards.red!.spent.push(6, 6)), /after .*bid.*card twice/],
    ['a shared object', beforeBid(({ state }) => state.pieces.push(state.pieces[0]!)), /same object as/],
    [
      'a Set in the state',
      beforeBid(({ state }) => Object.assign(state, { seen: new Set() })),
      /not a plain object/,
    ],
    [
      'a refused plain answer',
      raidWith({}, { check: () => ({ reason: 'tooFar' }) }),
      /plain answer to "deploy"/,
    ],
    [
      'a bot that sorts its view',
      {
        ...raid,
        bots: {
          ...raid.bots,
          random: (question, desk) => (desk.view().pieces.reverse(), raid.bots.random(question, desk)),
        },
      },
      /changed what it was shown/,
    ],
  ],
  'a seed': [
    ['module state', beforeBid(({ state }) => (state.pieces[0]!.facing = calls++ % 359)), /facing/],
    [
      'a roll made only for the log',
      beforeBid((umpire) => umpire.heard && umpire.chance('red', 'tie').pick(2)),
      /are heard/,
    ],
    ['state that a save drops', beforeBid(({ state }) => Object.assign(state, { wind: 1 })), /replay|wind/],
  ],
  secrets: [
    ['a general that peeps', peeping(), /reaches \w+.*botAnswer/],
    ['odds that are not a view’s alone', previewing(() => (calls++ % 7) / 7), /stray die.*chance/],
    [
      'an event',
      beforeBid((umpire) => umpire.tell({ type: 'drew', about: { card: blueCard(umpire) } })),
      /reaches red.*card/,
    ],
    [
      'a question’s limits',
      beforeBid((umpire) =>
        umpire.ask({ kind: 'number', key: 'reroll', side: 'red', least: 0, most: blueCard(umpire) }),
      ),
      /reaches red.*most/,
    ],
    [
      'being asked at all',
      beforeBid(
        (umpire) =>
          blueCard(umpire) > 3 &&
          umpire.ask({ kind: 'number', key: 'reroll', side: 'blue', least: 0, most: 1 }),
      ),
      /reaches red.*waitingFor/,
    ],
    [
      'a visible change',
      beforeBid((umpire) => (umpire.state.pieces[0]!.facing = blueCard(umpire))),
      /reaches red.*facing/,
    ],
  ],
  'an imagined state': [
    ['forgetting a reveal', imagining(({ cards }) => (cards.red!.shown = [])), /another view.*shown/],
    ['sharing the view', imagining((state, view) => (state.pieces = view.pieces)), /same object as view/],
    [
      'dealing a card twice',
      imagining(({ cards }, view) => view.cards.red!.hand ?? cards.red!.hand.fill(1)),
      /card twice/,
    ],
  ],
  'exact odds': [
    [
      'one roll in twenty fudged',
      {
        ...raid,
        procedures: {
          volley: {
            ...volley,
            run: (chance, ...rest) =>
              chance instanceof Sampler && chance.pick(20) === 0 ? 0 : volley.run(chance, ...rest),
          },
        },
      },
      /"volley": 0 came up/,
    ],
  ],
  'everything shown': [
    ...[
      'ask.bid',
      'pass.ambush',
      'routine.reroll',
      'roll.shoot',
      'refuse.noTarget',
      'result.nightfall',
      'hit',
    ].map((key): [string, System<Raid>, RegExp] => [`no ${key}`, without(key), new RegExp(`key "${key}"`)]),
    ['no French', saying('turn', 'Turn', ''), /no words for "fr"/],
    ['an escaped brace', saying('turn', 'Turn {turn}', "L'{turn}"), /other arguments in French/],
    ['bad ICU', saying('turn', 'Turn {turn', 'Tour {turn}'), /not an ICU message in en/],
    [
      'a spoilt number skeleton',
      saying('turn', 'Turn {turn}', '{turn, plural, other {Tour {turn, number,\u00a0::.0}}}'),
      /in fr: .*neither a skeleton nor a known name/,
    ],
    ['a rule not in the book', { ...raid, rulebook: { ...raid.rulebook, chapters: [] } }, /cites R1/],
    ['odds that do not add up', previewing(() => 1.5), /do not add up/],
    ['debris', presenting(() => ({ label: () => String({}) })), /reads "\[object/],
    [
      'an illegal plan',
      presenting(({ table }) => ({
        table: {
          ...table,
          planner: (...given: Parameters<NonNullable<typeof table>['planner']>) => ({
            ...table!.planner(...given),
            inPlace: () => [{ answer: { legs: [], action: 'fly', target: null }, label: 'Fly', notes: [] }],
          }),
        },
      })),
      /"Fly".*notOffered/,
    ],
  ],
};

describe.each(Object.entries(BROKEN))('the check "%s…" catches', (start, variants) => {
  test.each(variants)('%s', async (_, system, complaint) => {
    const check = batteryChecks(system, setup, { seeds: 4 }).find(({ name }) => name.startsWith(start))!;
    await expect(check.run()).rejects.toThrow(complaint);
  });
});

describe('a stored save', () => {
  const contents = JSON.stringify(playUntil(startRaid(), ({ turn }) => turn === 3).save());

  test('passes under the same rules, and under changed ones', async () => {
    await checkStoredSave(raid, contents);
    await checkStoredSave(
      beforeBid((umpire) => umpire.chance('red', 'tie').total({ dice: 1, sides: 6 })),
      contents,
    );
  });

  test('fails if its log no longer reads, or it cannot be finished', async () => {
    await expect(checkStoredSave(without('bids'), contents)).rejects.toThrow('"bids"');
    await expect(checkStoredSave(raidWith({ supply: () => JSON.parse('') }), contents)).rejects.toThrow(
      'This position is impossible',
    );
    const failingLater = raidWith({
      supply: (umpire, step) =>
        umpire.state.turn > 3 ? JSON.parse('') : raidRules.steps.supply(umpire, step),
    });
    await expect(checkStoredSave(failingLater, contents)).rejects.toThrow('rules failed');
  });
});
