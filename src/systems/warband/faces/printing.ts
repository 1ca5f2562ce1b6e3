import { DYES } from '../../../contract/art/pigments.ts';
import { titledBack } from '../../../contract/cards/titled-back.ts';
import type { PrintedCard, Printing } from '../../../contract/printing.ts';
import { profileNamed, type Content } from '../pack/content.ts';
import type { Army, BandMember, WarbandPack } from '../pack/schema.ts';
import { listsOf, roster } from './roster.ts';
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
