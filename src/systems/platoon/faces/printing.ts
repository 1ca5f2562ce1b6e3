import { DYES } from '../../../contract/art/pigments.ts';
import type { Block, PrintedCard, Printing } from '../../../contract/printing.ts';
import { summarise } from '../../../contract/summary.ts';
import { sum } from '../../../dice/chance.ts';
import { seatOf, uniformOf, type Content } from '../pack/content.ts';
import type { Key, Words } from '../messages/index.ts';
import type { Force, PlatoonPack } from '../pack/schema.ts';
import type { Settings } from '../settings/index.ts';
import { REFERENCE } from './reference.ts';
import { armName, armText, pacesText, traitsOf, unitCard, type Reader } from './unit-card.ts';

function printed(reader: Reader, id: string, force?: Force): PrintedCard {
  const { pack, words } = reader;
  const entry = pack.units[id]!;
  const paint = { uniform: uniformOf(pack, entry, force), livery: force?.colour ?? DYES.red };
  return {
    id: force ? `${force.id}-${id}` : id,
    table: 'units',
    group: words.read((force ?? pack.lists[entry.list]!).name),
    front: (stock) => unitCard(reader, entry, paint, stock),
  };
}

function roster(content: Content, side: string, words: Words): Block[] {
  const { pack, settings } = content;
  const reader = { pack, settings, words };
  const profiles = content.profiles.filter(({ seat }) => seat === seatOf(content, side));
  const kinds = profiles.map(({ kind }) => kind);
  const total = {
    cost: sum(kinds.map(({ entry }) => entry.cost)),
    men: sum(kinds.map(({ vehicle, men }) => (vehicle ? 0 : men))),
    dice: kinds.length,
  };
  const headings: Key[] = [
    'roster.unit',
    'fact.morale',
    'fact.damage',
    'fact.move',
    'roster.weapons',
    'fact.men',
    'roster.pins',
  ];
  const rows = profiles.map(({ name, kind }) => [
    [words.read(name), ...traitsOf(reader, kind.entry).map((trait) => trait.name)].join(', '),
    kind.morale,
    `${kind.damageValue}+`,
    pacesText(kind),
    kind.arms[kind.men]!.map((arm) => armName(reader, arm)).join(', ') || '–',
    kind.vehicle ? '–' : { boxes: kind.men },
    { boxes: kind.morale },
  ]);
  const arms = new Map(
    kinds.flatMap((kind) =>
      kind.arms[kind.men]!.map((arm) => [arm.weapon, armText(reader, arm, false)] as const),
    ),
  );
  const traits = new Map(
    kinds.flatMap(({ entry }) =>
      traitsOf(reader, entry).map((trait) => [trait.name + trait.text, trait] as const),
    ),
  );
  return [
    { kind: 'paragraph', text: words.say('roster.total', total), rule: 'P1' },
    { kind: 'table', columns: headings.map((key) => words.say(key)), rows },
    {
      kind: 'table',
      columns: [words.say('roster.weapon'), words.say('roster.profile')],
      rows: Array.from(arms, ([id, text]) => [words.read(pack.weapons[id]!.name), text]),
    },
    ...Array.from(traits.values(), ({ name, text }): Block => ({ kind: 'paragraph', lead: name, text })),
  ];
}

export const printing: Printing<PlatoonPack, Content> = {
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
};
