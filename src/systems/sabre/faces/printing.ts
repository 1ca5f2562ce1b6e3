import { orderCounter } from '../../../contract/art/baroque/counters.ts';
import { DYES, transformed } from '../../../contract/art/pigments.ts';
import { draw } from '../../../contract/drawing.ts';
import type { Block, PrintedCard, Printing, Sheet } from '../../../contract/printing.ts';
import { summarise } from '../../../contract/summary.ts';
import { sum } from '../../../dice/chance.ts';
import { toCentimetres, type Length } from '../../../field/length.ts';
import { seatOf, type Content } from '../pack/content.ts';
import type { Words } from '../messages/index.ts';
import type { Force, SabrePack } from '../pack/schema.ts';
import type { Settings } from '../settings/index.ts';
import { ORDERS } from '../terms.ts';
import { REFERENCE } from './reference.ts';
import { numbersOf, traitsOf, unitCard, type Reader } from './unit-card.ts';

/** A counter is 18 mm across, in a square of 20. */
const COUNTER = { square: 200 as Length, scale: 7.4, across: 8 };

function printed(reader: Reader, id: string, force?: Force): PrintedCard {
  const { pack, words } = reader;
  const entry = pack.units[id]!;
  return {
    id: force ? `${force.id}-${id}` : id,
    table: 'units',
    group: words.read((force ?? pack.lists[entry.list]!).name),
    front: (stock) => unitCard(reader, entry, force?.colour ?? DYES.red, stock),
  };
}

function roster(content: Content, side: string, words: Words): Block[] {
  const { pack, settings } = content;
  const reader = { pack, settings, words };
  const profiles = content.profiles.filter(({ seat }) => seat === seatOf(content, side));
  const troops = profiles.filter(({ kind }) => !kind.commander);
  const total = {
    cost: sum(profiles.map(({ kind }) => kind.entry.cost)),
    points: sum(profiles.map(({ kind }) => kind.entry.command)),
  };
  const rows = troops.map(({ name, kind }) => [
    [words.read(name), ...traitsOf(reader, kind.entry).map((trait) => trait.name)].join(', '),
    ...numbersOf(reader, kind).map(({ value }) => value),
    { boxes: kind.entry.bases * settings.baseWounds },
  ]);
  const notes = profiles.flatMap(({ name, kind, posting }) => {
    const range = words.say('length', { length: toCentimetres(kind.commandRange) });
    if (kind.commander)
      return {
        name: words.read(name),
        text: words.say('roster.commander', { points: kind.entry.command, range }),
      };
    return posting.arrives
      ? { name: words.read(name), text: words.say('roster.awaited', { arrival: posting.arrives }) }
      : [];
  });
  const traits = new Map(
    troops.flatMap(({ kind }) =>
      traitsOf(reader, kind.entry).map((trait) => [trait.name + trait.text, trait] as const),
    ),
  );
  return [
    { kind: 'paragraph', text: words.say('roster.total', total), rule: 'B1' },
    {
      kind: 'table',
      columns: [
        words.say('roster.unit'),
        ...numbersOf(reader, troops[0]!.kind).map(({ name }) => name),
        words.say('roster.wounds'),
      ],
      rows,
    },
    ...[...notes, ...traits.values()].map(({ name, text }): Block => ({
      kind: 'paragraph',
      lead: name,
      text,
    })),
  ];
}

/** B3: a counter of each order for every unit. */
function counters({ scenario, profiles }: Content, words: Words): Sheet[] {
  const { square, scale, across } = COUNTER;
  const sets = scenario.sides.flatMap(({ name, colour }, seat): Block[] => {
    const troops = profiles.filter((profile) => profile.seat === seat && !profile.kind.commander);
    const all = ORDERS.flatMap((order) => troops.map(() => orderCounter(order, colour)));
    const laid = all.map((counter, index) =>
      transformed(
        `translate(${((index % across) + 0.5) * square} ${(Math.floor(index / across) + 0.5) * square}) scale(${scale})`,
        counter,
      ),
    );
    return [
      { kind: 'heading', text: words.read(name) },
      {
        kind: 'picture',
        drawing: draw('g', {}, ...laid),
        width: across * square,
        height: Math.ceil(all.length / across) * square,
      },
    ];
  });
  return [
    {
      title: words.say('sheet.counters'),
      blocks: [{ kind: 'paragraph', text: words.say('sheet.countersHelp'), rule: 'B3' }, ...sets],
    },
  ];
}

export const printing: Printing<SabrePack, Content> = {
  cards: (pack, words: Words) =>
    Object.keys(pack.units).map((id) => printed({ pack, settings: pack.settings as Settings, words }, id)),
  scenarioCards: ({ pack, settings, scenario }, words: Words) =>
    scenario.sides.flatMap((force) =>
      [...new Set(force.units.map(({ unit }) => unit))].map((id) =>
        printed({ pack, settings, words }, id, force),
      ),
    ),
  roster,
  reference: ({ settings }, words) => summarise(REFERENCE, settings, words.language),
  sheets: counters,
};
