import type { PackFormat } from '../../content/pack.ts';
import type { Setting } from '../../content/settings.ts';
import { isData, type Data } from '../../content/source.ts';
import { textSchema } from '../../content/values.ts';
import { inEveryLanguage, type Text } from '../../text/language.ts';
import { textsFrom } from '../../text/words.ts';

const MOST_TOLD = 4;

const say = textsFrom({
  value: { en: '{name}: {value}.', fr: '{name} : {value}.' },
  switch: {
    en: '{on, select, true {yes} other {no}}',
    fr: '{on, select, true {oui} other {non}}',
  },
  table: {
    en: '{name}: {count} added or changed.',
    fr: '{name} : {count, plural, one {# ajout ou changement} other {# ajouts ou changements}}.',
  },
  more: { en: 'And {count} more.', fr: 'Et {count} de plus.' },
});

function valueText(setting: Setting, value: unknown): Text | string {
  if (setting.kind === 'switch') return say('switch', { on: String(value) });
  return (setting.kind === 'choice' && setting.choices[String(value)]) || String(value);
}

/** A house rule's own summary, or else one made from what it changes. `decided` are its settings as read. */
export function gistOf(
  { settings, sheets = {} }: PackFormat,
  written: Data,
  decided: Data,
): Text | undefined {
  const summary = textSchema.safeParse(written.summary).data;
  if (summary) return summary;
  const keysAt = (key: string): string[] => (isData(written[key]) ? Object.keys(written[key]) : []);
  const parts = [
    ...Object.entries(settings)
      .filter(([key]) => keysAt('settings').includes(key))
      .map(([key, setting]) =>
        say('value', { name: setting.name, value: valueText(setting, decided[key] ?? setting.default) }),
      ),
    ...Object.entries(sheets)
      .filter(([table]) => keysAt(table).length > 0)
      .map(([table, { name }]) => say('table', { name, count: keysAt(table).length })),
  ];
  if (parts.length === 0) return undefined;
  const told =
    parts.length > MOST_TOLD + 1
      ? [...parts.slice(0, MOST_TOLD), say('more', { count: parts.length - MOST_TOLD })]
      : parts;
  return inEveryLanguage((language) => told.map((part) => part[language]).join(' '));
}
