import type { Setting, SettingValue } from '../../../content/settings.ts';
import type { Rule } from '../../../contract/rulebook.ts';
import type { System } from '../../../contract/system.ts';

/** A rule, with the settings that change it. */
export interface Ruled {
  rule: Rule;
  /** Our own paragraphs: the author's text left the matter open. */
  rulings: Rule['paragraphs'];
  settings: { key: string; setting: Setting; ours: boolean }[];
}

/** Whether a message has a slot for a setting. */
export function fills(key: string, message: string): boolean {
  return message.includes(key) && new RegExp(`\\{\\s*${key}\\s*[,}]`).test(message);
}

function filledBy({ paragraphs }: Rule, key: string): Rule['paragraphs'] {
  return paragraphs.filter(({ text }) => fills(key, text.en));
}

/** A setting belongs to the paragraphs that it fills in. One that fills in none is ours if any of the rule is. */
function isOurs(rule: Rule, key: string): boolean {
  const filled = filledBy(rule, key);
  return (filled.length > 0 ? filled : rule.paragraphs).some(({ origin }) => origin === 'ours');
}

/** Every rule that has a ruling or a setting, in the order of the book. */
export function ruledIn({ rulebook, format }: System): Ruled[] {
  const rules = rulebook.chapters.flatMap((chapter) => chapter.rules);
  const all = Object.entries(format.settings);
  const unwritten = [...new Set(all.map(([, { rule }]) => rule))].filter(
    (id) => !rules.some((rule) => rule.id === id),
  );
  return [...rules, ...unwritten.map((id) => ({ id, title: { en: '', fr: '' }, paragraphs: [] }))]
    .map((rule: Rule) => ({
      rule,
      rulings: rule.paragraphs.filter(({ origin }) => origin === 'ours'),
      settings: all
        .filter(
          ([key, setting]) =>
            setting.rule === rule.id || filledBy(rule, key).some(({ origin }) => origin === 'ours'),
        )
        .map(([key, setting]) => ({ key, setting, ours: isOurs(rule, key) })),
    }))
    .filter(({ rulings, settings }) => rulings.length + settings.length > 0);
}

const STEPS = [1, 2, 5, 10, 25, 50, 100];

/** What is worth trying in place of a value: the shipped one if it has been changed, and else its neighbours. */
export function alternatives(setting: Setting, value: SettingValue, shipped: SettingValue): SettingValue[] {
  if (value !== shipped) return [shipped];
  if (setting.kind === 'switch') return [!value];
  if (setting.kind === 'choice') return Object.keys(setting.choices).filter((choice) => choice !== value);
  const step = STEPS.findLast((round) => round <= Math.abs(Number(value)) / 4) ?? 1;
  return [Number(value) - step, Number(value) + step].filter(
    (other) => other >= setting.least && other <= setting.most,
  );
}
