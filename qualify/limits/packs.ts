import { equal, ok, rejects } from 'node:assert/strict';
import { Battle, checkPack, seededRandom, Voice, type CheckedPack } from 'sandtable';
import { catalogueWith } from '../checkout.ts';
import { upTo } from '../slice.ts';
import { filled, type Limit } from './limit.ts';

const HEAD = 'extends: attrition\nname: Large\n';
const MOST_CARDS = 10_000;
const FIRST_FREE_NUMBER = 10_000;
const ANSWERS = 20;
const FILES_ABREAST = 50;

export function read(input: Uint8Array | string, file = 'large.yaml'): Promise<CheckedPack> {
  return checkPack(catalogueWith(file, input), file);
}

function cardsIn({ pack }: CheckedPack): number {
  const cards = Object.values(Reflect.get(pack, 'cards') as Record<string, { copies: number }>);
  return cards.reduce((sum, { copies }) => sum + Math.max(1, copies), 0);
}

/** The first few answers of a battle between captains, and its table. */
async function begin(input: Uint8Array, file: string, id: string): Promise<void> {
  const { system, setup } = await catalogueWith(file, input).loadSetup({ scenario: file, id });
  const random = seededRandom(1);
  const battle = Battle.start(system.rules, setup, { dice: random });
  for (let answers = 0; answers < ANSWERS; answers++) {
    const question = battle.questions[0];
    ok(question && question.kind !== 'dice', battle.fault ?? 'The battle is over.');
    equal(battle.answer(question.side, battle.consult(question, { bot: system.bots.captain, random })), null);
  }
  ok(new Voice(system, setup, battle.content, 'en').presenter.table!.scene(battle.view(null)));
}

/** Two armies in ranks, on a table with room for the largest. */
function scenario(id: string, units: number): string {
  const army = (side: string, front: number, back: number, facing: string): string[] => [
    `      - id: ${side}\n        name: ${side}\n        colour: '#27509b'\n        units:\n`,
    ...upTo(units).map((number) => {
      const at = [4 + 4 * (number % FILES_ABREAST), front + back * Math.floor(number / FILES_ABREAST)];
      return `          - { id: ${side}${number}, card: 102, quality: warriors, at: [${at.join(', ')}], facing: ${facing} }\n`;
    }),
  ];
  const head = `  ${id}:\n    name: ${id}\n    table: { width: 208, depth: 120 }\n    sides:\n`;
  return [head, ...army('south', 66, 4, 'north'), ...army('north', 54, -4, 'south')].join('');
}

/** One card a row, which with the shipped ones come to so many. Under the shipped count, they come to as few as can be. */
async function cardRows(cards: number, row: (number: number) => string): Promise<string> {
  return upTo(Math.max(1, cards - cardsIn(await read(HEAD))))
    .map((number) => row(FIRST_FREE_NUMBER + number))
    .join('');
}

function cardLimit(file: string, head: string, row: (number: number) => string): Limit {
  return {
    name: `cards in ${file}`,
    most: MOST_CARDS,
    far: 5 * MOST_CARDS,
    refusal: /more than 10,000 (cards|entries)/,
    make: async (cards) => head + (await cardRows(cards, row)),
    use: (input) => begin(input, file, 'ford'),
  };
}

export const PACK_LIMITS: Limit[] = [
  {
    name: 'bytes in a pack file',
    most: 10_000_000,
    refusal: /larger than 10 MB/,
    make: (bytes) =>
      filled(bytes, (index) => (index === 0 ? `${HEAD}scenarios:\n` : scenario(`s${index}`, 20))),
    use: async (input) => ok(Object.hasOwn((await read(input)).pack.scenarios, 's1')),
  },
  {
    name: 'nesting in a pack',
    most: 50,
    far: 1_000_000,
    refusal: /nested more than 50 deep/,
    make: (depth) => `${HEAD}deep: ${'['.repeat(depth - 1)}0${']'.repeat(depth - 1)}\n`,
    // No key takes a value so deep. The reader has got through it if it names the key.
    async use(input) {
      await rejects(read(input), (error: Error) => {
        if (!error.message.includes('“deep”')) throw error;
        return true;
      });
    },
  },
  {
    name: 'aliases',
    most: 100,
    refusal: /Aliases .* more than 100 times/,
    make: (aliases) =>
      `${HEAD}cards:\n  1000: &card { name: Card, colour: green, melee: 1 }\n${upTo(aliases)
        .map((number) => `  ${1000 + number}: *card\n`)
        .join('')}`,
    use: async (input) => ok(Reflect.has(Reflect.get((await read(input)).pack, 'cards') as object, 1001)),
  },
  cardLimit(
    'large.yaml',
    `${HEAD}cards:\n`,
    (number) => `  ${number}: { name: Card ${number}, colour: green, melee: 1 }\n`,
  ),
  cardLimit(
    'large.csv',
    'number,name,colour,shoot,melee,morale\n',
    (number) => `${number},Card ${number},green,0,1,0\n`,
  ),
  {
    name: 'cards as copies of one',
    most: MOST_CARDS,
    far: 1_000_000_000,
    refusal: /more than 10,000 cards/,
    make: async (cards) =>
      `${HEAD}cards:\n  1000: { name: Card, colour: green, melee: 1, copies: ${Math.max(1, cards - cardsIn(await read(HEAD)))} }\n`,
    use: (input) => begin(input, 'large.yaml', 'ford'),
  },
  {
    name: 'pieces a side',
    most: 500,
    refusal: /at most 500/,
    make: (units) => `${HEAD}scenarios:\n${scenario('host', units)}`,
    use: (input) => begin(input, 'large.yaml', 'host'),
  },
];
