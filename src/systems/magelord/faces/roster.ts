import { glossary, tableUnder } from '../../../contract/paper/blocks.ts';
import type { Block, Cell } from '../../../contract/printing.ts';
import { figureId } from '../../../contract/single-figures.ts';
import { bandOf, costOf } from '../bands.ts';
import { nameOf, seatOf, type Content } from '../pack/content.ts';
import type { Key, Words } from '../messages/index.ts';
import type { Army, FigureEntry, MagelordPack } from '../pack/schema.ts';
import { describePower, describeRule, summonedBy } from './describe.ts';

/** The profiles in a band, its mage's powers, and the profiles that those summon. */
export function needsOf(pack: MagelordPack, army: Army): Record<'fielded' | 'powers' | 'summoned', string[]> {
  const fielded = [...new Set(bandOf(pack, army).map((posting) => posting.figure))];
  const powers = [...new Set(fielded.flatMap((id) => pack.figures[id]!.powers))];
  return { fielded, powers, summoned: [...new Set(powers.flatMap((id) => summonedBy(pack.powers[id]!)))] };
}

function row(pack: MagelordPack, name: string, entry: FigureEntry, words: Words): Cell[] {
  const length = (inches: number): string => (inches > 0 ? words.say('length', { length: inches }) : '–');
  const rules = [
    ...(entry.rank === 'trooper' ? [] : [words.say('rank', { rank: entry.rank })]),
    ...entry.rules.map((id) => words.read(pack.abilities[id]!.name)),
  ];
  return [
    name,
    length(entry.move),
    entry.attack,
    entry.defence,
    length(entry.range),
    rules.join(', ') || '–',
    entry.cost,
    { boxes: entry.life },
  ];
}

/** A line for each figure, with a box for each point of its Life. */
export function roster(content: Content, side: string, words: Words): Block[] {
  const { pack, scenario, musters } = content;
  const seat = seatOf(content, side);
  const army = scenario.sides[seat]!;
  const { fielded, powers, summoned } = needsOf(pack, army);
  const band = bandOf(pack, army);
  const columns: Key[] = [
    'roster.figure',
    'fact.move',
    'fact.attack',
    'fact.defence',
    'fact.range',
    'roster.rules',
    'roster.points',
    'fact.life',
  ];
  const rows = [
    ...musters[seat]!.map(({ figure: id, number }) =>
      row(pack, words.read(nameOf(content, figureId(side, id, number))), pack.figures[id]!, words),
    ),
    ...summoned.map((id) =>
      row(pack, words.say('roster.summoned', { figure: pack.figures[id]!.name }), pack.figures[id]!, words),
    ),
  ];
  const rules = new Set([...fielded, ...summoned].flatMap((id) => pack.figures[id]!.rules));
  const known = powers
    .map((id) => pack.powers[id]!)
    .map((entry) => ({
      name: words.read(entry.name),
      text: words.say('note.power', { need: entry.need, text: describePower(pack, entry, words) }),
    }));
  const total = {
    faction: pack.factions[army.faction]!.name,
    figures: band.length,
    cost: costOf(pack, band),
  };
  return [
    { kind: 'paragraph', text: words.say('roster.total', total), rule: 'M2' },
    tableUnder(words, columns, rows),
    ...glossary(words.say('fact.powers'), known, words.language),
    ...glossary(
      words.say('roster.rules'),
      Array.from(rules, (id) => describeRule(pack, id, words)),
      words.language,
    ),
  ];
}
