import { DYES } from '../../../contract/art/pigments.ts';
import type { Block, PrintedCard, Printing, Sheet } from '../../../contract/printing.ts';
import { glossary } from '../../../contract/single-figures.ts';
import { summarise } from '../../../contract/summary.ts';
import { sum } from '../../../dice/chance.ts';
import { seatOf, type Content } from '../pack/content.ts';
import type { Words } from '../messages/index.ts';
import type { FireteamPack, Force } from '../pack/schema.ts';
import { poolText } from '../pools.ts';
import type { Settings } from '../settings/index.ts';
import { REFERENCE } from './reference.ts';
import { templateSheet } from './sheets.ts';
import { armsOf, numbersOf, traitsOf, unitCard, type Reader } from './unit-card.ts';

function printed(reader: Reader, id: string, force?: Force): PrintedCard {
  const { pack, words } = reader;
  const entry = pack.units[id]!;
  return {
    id: force ? `${force.id}-${id}` : id,
    table: 'units',
    group: words.read((force ?? pack.armies[entry.army]!).name),
    front: (stock) => unitCard(reader, entry, force?.colour ?? DYES.red, stock),
  };
}

function withTraits(name: string, traits: readonly { name: string }[]): string {
  return traits.length === 0 ? name : `${name} (${traits.map((trait) => trait.name).join(', ')})`;
}

function roster(content: Content, side: string, words: Words): Block[] {
  const { pack, settings } = content;
  const reader = { pack, settings, words };
  const profiles = content.profiles.filter(({ seat }) => seat === seatOf(content, side));
  const entries = profiles.map(({ kind }) => kind.entry);
  const total = {
    cost: sum(entries.map(({ cost }) => cost)),
    figures: sum(entries.map(({ figures }) => figures)),
    edition: settings.edition,
  };
  const headings = [
    'roster.unit',
    settings.edition === 2 ? 'card.move' : 'card.points',
    'card.defence',
    'card.mental',
    'card.leader',
    'roster.arms',
    'fact.figures',
  ] as const;
  const rows = profiles.map(({ name, kind }) => [
    withTraits(words.read(name), traitsOf(reader, kind.entry)),
    ...numbersOf(reader, kind)
      .slice(0, 3)
      .map(({ value }) => value),
    kind.entry.figures > 1 ? poolText(kind.leaderMental) : '–',
    armsOf(reader, kind)
      .map((arm) => words.say('card.line', { ...arm }))
      .join(' · ') || '–',
    { boxes: kind.entry.figures },
  ]);
  const traits = new Map(
    entries.flatMap((entry) => traitsOf(reader, entry).map((trait) => [trait.name, trait] as const)),
  );
  return [
    { kind: 'paragraph', text: words.say('roster.total', total), rule: 'F2' },
    { kind: 'table', columns: headings.map((key) => words.say(key)), rows },
    ...glossary(words.say('roster.traits'), [...traits.values()], words.language),
  ];
}

export const printing: Printing<FireteamPack, Content> = {
  cards(pack, words: Words) {
    // A unit's card is for the edition of the first scenario that fields its army.
    const settingsFor = (id: string): Settings => {
      const fielded = Object.values(pack.scenarios).find(({ sides }) =>
        sides.some(({ army }) => army === pack.units[id]!.army),
      );
      return { ...pack.settings, edition: fielded?.settings.edition ?? pack.settings.edition } as Settings;
    };
    return Object.keys(pack.units).map((id) => printed({ pack, settings: settingsFor(id), words }, id));
  },
  scenarioCards: ({ pack, settings, scenario }, words: Words) =>
    scenario.sides.flatMap((force) =>
      [...new Set(force.units.map(({ unit }) => unit))].map((id) =>
        printed({ pack, settings, words }, id, force),
      ),
    ),
  roster,
  reference: ({ settings }, words) => summarise(REFERENCE, settings, words.language),
  sheets: (content, words: Words): Sheet[] => templateSheet(content, words),
};
