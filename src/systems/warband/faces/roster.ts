import { glossary, tableUnder } from '../../../contract/paper/blocks.ts';
import type { Block } from '../../../contract/printing.ts';
import { priceOf } from '../bands.ts';
import { profileNamed, type Content } from '../pack/content.ts';
import type { BandMember } from '../pack/schema.ts';
import { describeRule } from './describe.ts';
import type { CardWords } from './messages.ts';

/** W17: the lists that a caster may draw from at the table. */
export function listsOf(content: Content, member: BandMember): string[] {
  if (!profileNamed(content, member.figure).studies) return [];
  if (!content.settings.settledSpells) return Object.keys(content.pack.lists);
  if (member.spells) return [];
  return member.list ? [member.list] : Object.keys(content.pack.lists);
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

export function roster(content: Content, side: string, words: CardWords): Block[] {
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
    tableUnder(words, columns, rows),
    ...spellLists(content, band.figures, words),
    ...glossary(words.say('roster.rules'), explained, words.language),
  ];
}
