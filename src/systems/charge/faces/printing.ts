import { signed } from '../../../content/abilities.ts';
import { paramsOf } from '../../../content/settings.ts';
import { DYES } from '../../../contract/art/pigments.ts';
import type { Block, PrintedCard, Printing } from '../../../contract/printing.ts';
import type { Seat } from '../../../engine/seats.ts';
import { breakingPoint } from '../victory.ts';
import { divisionName, seatOf, type Content, type Profile } from '../pack/content.ts';
import { mustered } from '../deployment.ts';
import { redsForLoss, thresholdsOf } from '../dice.ts';
import { FORMATIONS } from '../formations.ts';
import type { Key, Words } from '../messages/index.ts';
import type { ChargePack } from '../pack/schema.ts';
import { limitOf } from '../troops.ts';
import { attributesOf, formationsOf, troopCard } from './unit-card.ts';

const RULE_OF = { bag: 'C7', divisions: 'C10', suits: 'C11', hand: 'C12', pool: 'C20', colours: 'C22' };

function printed(pack: ChargePack, id: string, livery: string, words: Words): PrintedCard {
  return { id, table: 'troops', front: (stock) => troopCard(pack, pack.troops[id]!, livery, words, stock) };
}

function moraleLine({ settings, hosts }: Content, seat: Seat, words: Words): string {
  const { profiles, totalMorale: total } = hosts[seat];
  const over = (quarters: number): number => Math.floor((quarters * profiles.length) / 4) + 1;
  if (settings.morale === 'pool')
    return words.say('roster.pool', {
      quarter: over(1),
      half: over(2),
      threeQuarters: over(3),
      all: over(4),
    });
  const [, green, blue, black, red] = thresholdsOf(settings, total) as [
    number,
    number,
    number,
    number,
    number,
  ];
  return words.say('roster.colours', { total, green, blue, black, red });
}

function unitTable(content: Content, profiles: readonly Profile[], words: Words): Block {
  const headings: Key[] = [
    'roster.unit',
    'fact.value',
    'fact.manoeuvre',
    'fact.morale',
    'fact.prefers',
    'roster.attributes',
    'roster.fatigue',
  ];
  const rows = profiles.map((profile) => {
    const { name, entry, general } = profile;
    return [
      general ? words.say('roster.general', { unit: name }) : words.read(name),
      entry.value,
      entry.manoeuvre,
      entry.morale,
      formationsOf(entry, words),
      attributesOf(content.pack, entry, words)
        .map((attribute) => attribute.name)
        .join(', ') || '–',
      {
        boxes: Math.max(
          ...FORMATIONS.map((formation) => limitOf(content, { ...mustered(profile), formation })),
        ),
      },
    ];
  });
  return { kind: 'table', columns: headings.map((key) => words.say(key)), rows };
}

function roster(content: Content, side: string, words: Words): Block[] {
  const { settings } = content;
  const seat = seatOf(content, side);
  const { entry, profiles, divisions } = content.hosts[seat];
  const bag = words.say('roster.bag', { blue: profiles.length * settings.bluePerUnit, red: entry.reds });
  return [
    ...(settings.activation === 'bag'
      ? [{ kind: 'paragraph', lead: words.say('store.bag'), text: bag, rule: 'C5' } as const]
      : []),
    {
      kind: 'paragraph',
      lead: words.say('fact.morale'),
      text: moraleLine(content, seat, words),
      rule: RULE_OF[settings.morale],
    },
    {
      kind: 'paragraph',
      text: words.say('roster.breaks', { units: breakingPoint(content, seat) }),
      rule: 'C23',
    },
    ...divisions.flatMap((division): Block[] => [
      { kind: 'heading', text: words.read(divisionName(content, seat, division)) },
      unitTable(
        content,
        profiles.filter((profile) => profile.division === division),
        words,
      ),
    ]),
  ];
}

function modifierTable({ settings }: Content, words: Words): Block {
  const modifiers: [Key, number, number][] = [
    ['term.base', settings.allowance, settings.hitFatigue],
    ['term.close', settings.closeBonus, 0],
    ['term.flank', settings.flankBonus, settings.flankFatigue],
    ['term.held', settings.heldAllowance, settings.heldFatigue],
    ['term.fatigued', -settings.fatiguePenalty, 0],
    ['term.supported', -settings.supportPenalty, 0],
    ['term.uphill', -settings.groundPenalty, 0],
    ['term.cover', -settings.groundPenalty, 0],
    ['term.turned', -settings.turnedPenalty, 0],
    ['term.flawless', 0, settings.flawlessFatigue],
    ['term.riddenDown', 0, settings.riddenDown],
  ];
  return {
    kind: 'table',
    columns: [words.say('brief.case'), words.say('brief.allowance'), words.say('roster.fatigue')],
    rows: modifiers.map(([key, ...amounts]) => [
      words.say(key),
      ...amounts.map((amount) => (amount === 0 ? '–' : signed(amount))),
    ]),
  };
}

function reference(content: Content, words: Words): Block[] {
  const { settings } = content;
  const say = (key: Key): string =>
    words.say(key, { ...paramsOf(settings), redsAdded: redsForLoss(settings) });
  const heading = (key: Key): Block => ({ kind: 'heading', text: say(key) });
  const paragraph = (key: Key, rule: string): Block => ({ kind: 'paragraph', text: say(key), rule });
  return [
    { kind: 'heading', text: `${say('brief.command')} (${RULE_OF[settings.activation]})` },
    { kind: 'steps', items: say(`brief.${settings.activation}`).split('\n') },
    heading('brief.moving'),
    {
      kind: 'table',
      columns: [say('brief.formation'), say('fact.move'), say('brief.limit')],
      rows: FORMATIONS.map((formation) => [
        words.say('formation', { formation }),
        settings[`${formation}Move`],
        settings[`${formation}Limit`],
      ]),
    },
    paragraph('brief.move', 'C14'),
    heading('brief.attacking'),
    paragraph('brief.attack', 'C15'),
    modifierTable(content, words),
    paragraph('brief.hit', 'C17'),
    heading('fact.morale'),
    paragraph(`brief.${settings.morale}`, RULE_OF[settings.morale]),
    paragraph('brief.dread', 'C17'),
  ];
}

export const printing: Printing<ChargePack, Content> = {
  cards: (pack, words: Words) => Object.keys(pack.troops).map((id) => printed(pack, id, DYES.red, words)),
  scenarioCards: ({ pack, hosts }, words: Words) =>
    hosts.flatMap(({ entry, profiles }) =>
      [...new Set(profiles.map(({ troop }) => troop))].map((id) => ({
        ...printed(pack, id, entry.colour, words),
        group: words.read(entry.name),
      })),
    ),
  roster,
  reference,
};
