import { DYES } from '../../../contract/art/pigments.ts';
import { titledBack } from '../../../contract/cards/titled-back.ts';
import type { Block, PrintedCard, Printing } from '../../../contract/printing.ts';
import { glossary } from '../../../contract/single-figures.ts';
import { priceOf } from '../bands.ts';
import { profileNamed, type Content } from '../pack/content.ts';
import type { Army, BandMember, WarbandPack } from '../pack/schema.ts';
import { describeRule } from './describe.ts';
import { figureCard } from './unit-card.ts';
import { WORDS, type CardWords } from './messages.ts';
import { reference } from './reference.ts';
import { spellCard } from './spell-card.ts';
import { tableSheet } from './sheets.ts';

function figure(pack: WarbandPack, id: string, livery: string, words: CardWords, group: string): PrintedCard {
  return {
    id,
    table: 'figures',
    group,
    front: (stock) => figureCard(pack, pack.figures[id]!, livery, words, stock),
  };
}

function spell(pack: WarbandPack, id: string, words: CardWords, group: string): PrintedCard {
  return {
    id,
    table: 'spells',
    group,
    front: (stock) => spellCard(pack, pack.spells[id]!, words, stock),
    back: (stock) => titledBack(words.say('spell'), 'red', stock),
  };
}

/** W17: the lists that a caster may draw from at the table. */
function listsOf(content: Content, member: BandMember): string[] {
  if (!profileNamed(content, member.figure).studies) return [];
  if (!content.settings.settledSpells) return Object.keys(content.pack.lists);
  if (member.spells) return [];
  return member.list ? [member.list] : Object.keys(content.pack.lists);
}

function spellsOf(content: Content, member: BandMember): string[] {
  const { spells, studies } = profileNamed(content, member.figure);
  const drawn = listsOf(content, member).flatMap((list) => content.pack.lists[list]!.spells);
  return [...new Set([...spells, ...(studies && drawn.length === 0 ? (member.spells ?? []) : drawn)])];
}

/** W20: the figures that some spells can bring to the table. */
function summonedBy(content: Content, spells: readonly string[], pool: number): string[] {
  const effects = spells.flatMap((id) => content.pack.spells[id]!.effects);
  const kinds = effects.flatMap((effect) => (effect.do === 'summon' && pool > 0 ? [effect.kind] : []));
  const summoned = content.profiles.filter(
    (profile) => profile.entry.summoned && kinds.some((kind) => kind === undefined || profile[kind]),
  );
  return [...summoned.map(({ id }) => id), ...effects.flatMap((effect) => effect.figure ?? [])];
}

/** Each profile once, followed by the spells that it may come to know, and last whatever those summon. */
function bandCards(content: Content, { band, colour, name: side }: Army, words: CardWords): PrintedCard[] {
  const { pack } = content;
  const { figures: members, pool } = pack.bands[band]!;
  const group = words.read(side);
  const ids = [...new Set(members.map((member) => member.figure))];
  const fielded = ids.flatMap((id) => {
    const known = members.flatMap((member) => (member.figure === id ? spellsOf(content, member) : []));
    return [
      figure(pack, id, colour, words, group),
      ...[...new Set(known)].map((each) => spell(pack, each, words, group)),
    ];
  });
  const spells = members.flatMap((member) => spellsOf(content, member));
  const summoned = [...new Set(summonedBy(content, spells, pool))].filter((id) => !ids.includes(id));
  return [
    ...fielded,
    ...summoned.map((id) => figure(pack, id, colour, words, words.say('group.summoned', { side }))),
  ];
}

function spellLists(content: Content, members: readonly BandMember[], words: CardWords): Block[] {
  const { lists, spells } = content.pack;
  const ids = [...new Set(members.flatMap((member) => listsOf(content, member)))];
  if (ids.length === 0) return [];
  const rows = ids.map((id) => [
    words.read(lists[id]!.name),
    ...lists[id]!.spells.map((each) => words.read(spells[each]!.name)),
  ]);
  return [
    { kind: 'heading', text: words.say('roster.lists') },
    { kind: 'table', columns: [words.say('roster.list'), '1', '2', '3', '4', '5', '6'], rows },
  ];
}

function roster(content: Content, side: string, words: CardWords): Block[] {
  const { pack, scenario, settings } = content;
  const band = pack.bands[scenario.sides.find(({ id }) => id === side)!.band]!;
  const ruleName = (id: string): string => words.read(pack.abilities[id]!.name);
  const rows = band.figures.map((member) => {
    const { name, quality, combat, cost, entry } = profileNamed(content, member.figure);
    const known = (member.spells ?? []).map((id) => words.read(pack.spells[id]!.name));
    const rules = [
      entry.rules.map(ruleName).join(', '),
      known.length > 0 ? words.say('roster.knows', { spells: words.list(known) }) : '',
    ];
    return [
      words.read(name),
      `${quality}+`,
      combat,
      rules.filter(Boolean).join('. ') || '–',
      cost,
      { boxes: member.count },
    ];
  });
  const rules = [...new Set(band.figures.flatMap((member) => pack.figures[member.figure]!.rules))];
  const explained = rules.map((id) => ({ name: ruleName(id), text: describeRule(pack, id, words) }));
  const columns = ['roster.figure', 'quality', 'combat', 'roster.rules', 'points', 'roster.lost'] as const;
  const total = { ...priceOf(pack, settings, band), band: band.name, pool: band.pool };
  return [
    { kind: 'paragraph', text: words.say('roster.total', total) },
    { kind: 'table', columns: columns.map((column) => words.say(column)), rows },
    ...spellLists(content, band.figures, words),
    ...glossary(words.say('roster.rules'), explained, words.language),
  ];
}

export const printing: Printing<WarbandPack, Content> = {
  cards(pack, { language }) {
    const words = WORDS[language];
    return [
      ...Object.keys(pack.figures).map((id) => figure(pack, id, DYES.red, words, words.say('group.figures'))),
      ...Object.keys(pack.spells).map((id) => spell(pack, id, words, words.say('group.spells'))),
    ];
  },
  scenarioCards: (content, { language }) =>
    content.scenario.sides.flatMap((army) => bandCards(content, army, WORDS[language])),
  roster: (content, side, { language }) => roster(content, side, WORDS[language]),
  reference: ({ settings }, { language }) => reference(settings, language),
  sheets: (content, { language }) => [tableSheet(content, WORDS[language])],
};
