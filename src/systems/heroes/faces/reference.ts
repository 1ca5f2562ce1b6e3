import { signed } from '../../../content/abilities.ts';
import { paramsOf } from '../../../content/settings.ts';
import type { Block } from '../../../contract/printing.ts';
import type { Content } from '../pack/content.ts';
import { testDice } from '../dice.ts';
import { lossesOf } from '../losses.ts';
import type { HeroesWords } from '../messages/index.ts';
import { notation } from '../presentation/arithmetic.ts';
import { keysOf, ORDERS } from '../terms.ts';
import { perilOf, type Exposure } from '../wounds.ts';

/** Between them, they meet every cause of damage. */
const EXPOSURES: readonly Exposure[] = [
  { order: 'charge', outcome: 'defeat', armour: false, covered: false },
  { order: 'flee', outcome: 'victory', armour: true, covered: true },
];

const STEPS = {
  last: ['orders', 'individual', 'heroic', 'losses', 'placement'],
  first: ['orders', 'losses', 'individual', 'heroic', 'placement'],
} as const;

export function reference(content: Content, words: HeroesWords): Block[] {
  const { settings } = content;
  const values = { ...paramsOf(settings), dice: notation(testDice(settings, 0)) };
  const orders = keysOf(ORDERS);
  const causes = new Map(
    EXPOSURES.flatMap((exposure) => perilOf(settings, exposure).terms).map(({ why, add }) => [why, add]),
  );
  const paragraph = (key: 'test' | 'tired' | 'healing' | 'levels' | 'reward', rule: string): Block => ({
    kind: 'paragraph',
    lead: words.say(`reference.${key}Lead`),
    text: words.say(`reference.${key}`, values),
    rule,
  });
  return [
    { kind: 'heading', text: words.say('reference.turn') },
    {
      kind: 'steps',
      items: STEPS[settings.lossesTaken].map((key) => words.say(`reference.${key}`, values)),
    },
    paragraph('test', 'H3'),
    paragraph('tired', 'H1'),
    paragraph('healing', 'H5'),
    ...(settings.health === 'woundLevels' ? [paragraph('levels', 'H4')] : []),
    paragraph('reward', 'H9'),
    { kind: 'heading', text: words.say('reference.table') },
    {
      kind: 'table',
      columns: [words.say('reference.corner'), ...orders.map((order) => words.read(ORDERS[order]))],
      rows: orders.map((winner) => [
        words.read(ORDERS[winner]),
        ...orders.map((loser) => lossesOf(content, winner, loser).join('/')),
      ]),
    },
    { kind: 'heading', text: words.say('reference.damage') },
    {
      kind: 'table',
      columns: [words.say('reference.cause'), words.say('reference.dice')],
      rows: [...causes].map(([why, add]) => [
        words.say(`term.${why}`),
        `${signed(add)}d${settings.damageSides}`,
      ]),
    },
  ];
}
