import { describeAbility } from '../../content/abilities.ts';
import type { Setting, SettingValue } from '../../content/settings.ts';
import type { Block } from '../../contract/printing.ts';
import { rulebookUnder } from '../../contract/rulebook.ts';
import { underSettings } from '../../contract/summary.ts';
import type { PageWords } from '../messages.ts';
import type { Opening } from '../subject.ts';
import type { Passage } from '../typeset/blocks.ts';
import type { Article } from '../typeset/pages.ts';

export function valueText(setting: Setting, value: SettingValue, words: PageWords): string {
  if (setting.kind === 'choice') return words.read(setting.choices[String(value)]!);
  return setting.kind === 'switch' ? words.say('switch', { on: String(value) }) : String(value);
}

function changesIn({ system, setup }: Opening): { setting: Setting; value: SettingValue }[] {
  return Object.entries(system.format.settings)
    .map(([name, setting]) => ({ setting, value: setup.pack.settings[name]! }))
    .filter(({ setting, value }) => value !== setting.default);
}

function inForce(opening: Opening, words: PageWords): Block[] {
  const { houseRules } = opening.setup;
  const rules = words.list(houseRules.map((name) => words.read(name)));
  const rows = changesIn(opening).map(({ setting, value }) => [
    `${words.read(setting.name)} (${setting.rule})`,
    valueText(setting, setting.default, words),
    valueText(setting, value, words),
  ]);
  const table: Block[] = [
    { kind: 'paragraph', text: words.say('alreadyApplied') },
    { kind: 'table', columns: [words.say('setting'), words.say('usually'), words.say('now')], rows },
  ];
  if (houseRules.length === 0 && rows.length === 0) return [];
  return [
    { kind: 'heading', text: words.say('inForce') },
    ...(houseRules.length > 0
      ? [{ kind: 'paragraph', text: `${words.say('houseRules', { rules })}.` } as const]
      : []),
    ...(rows.length > 0 ? table : []),
  ];
}

function glossary({ system, setup, presenter }: Opening, words: PageWords): Block[] {
  const entries = Object.entries(setup.pack.abilities)
    .map(([id, ability]) => ({
      kind: 'paragraph' as const,
      lead: words.read(ability.name),
      text: presenter.ability?.(id) ?? words.read(describeAbility(system.format.vocabulary, ability)),
    }))
    .sort((a, b) => a.lead.localeCompare(b.lead, words.language));
  const name = system.format.sheets?.abilities?.name;
  const text = name ? words.read(name) : words.say('abilities');
  return entries.length > 0 ? [{ kind: 'heading', text }, ...entries] : [];
}

/** The whole book, reading true under the battle's settings, and saying which of them are unusual. */
export function rulebookArticle(opening: Opening, words: PageWords): Article {
  const { system, setup } = opening;
  const { introduction, chapters, credit } = rulebookUnder(system.rulebook, setup.pack);
  const changed = new Set(changesIn(opening).map(({ setting }) => setting.rule));
  const passages: Passage[] = [
    ...introduction.map((text): Passage => ({ kind: 'paragraph', text: words.read(text) })),
    ...inForce(opening, words),
    ...chapters.flatMap(({ title, rules }): Passage[] => [
      { kind: 'heading', text: words.read(title) },
      ...rules.flatMap(({ id, title: rule, paragraphs }): Passage[] => [
        {
          kind: 'subheading',
          label: id,
          text: changed.has(id) ? words.say('changed', { rule }) : words.read(rule),
        },
        ...paragraphs.map(({ origin, text }): Passage => ({
          kind: 'paragraph',
          text: underSettings(text, setup.pack.settings, words.language),
          ...(origin !== 'source' && { rule: words.say('origin', { origin }) }),
        })),
      ]),
    ]),
    ...glossary(opening, words),
    { kind: 'heading', text: words.say('credit') },
    { kind: 'paragraph', text: words.read(credit) },
  ];
  return {
    part: 'rulebook',
    title: words.say('rulebook', { system: system.name }),
    passages,
    columns: 2,
    points: 10,
  };
}
