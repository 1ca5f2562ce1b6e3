import { paramsOf, type Settings } from '../content/settings.ts';
import type { Language, Text } from '../text/language.ts';
import { wordsFor } from '../text/words.ts';
import type { Block } from './printing.ts';

/** An ICU message filled from the settings, as a rulebook's paragraphs are. */
export function underSettings(text: Text, settings: Settings, language: Language): string {
  return wordsFor({ text }, language).say('text', paramsOf(settings));
}

/** A line of a reference sheet, before its settings are known. One that comes out empty is left out. */
export type SummaryLine =
  | { heading: Text }
  | { rule: string; lead: Text; text: Text }
  | { steps: readonly Text[] }
  | { columns: readonly Text[]; rows: readonly (readonly (Text | string)[])[] };

/** Writes a reference sheet from the settings in force, so that it reads true under a house rule. */
export function summarise(lines: readonly SummaryLine[], settings: Settings, language: Language): Block[] {
  const say = (text: Text | string): string =>
    underSettings(typeof text === 'string' ? { en: text, fr: text } : text, settings, language);
  return lines.flatMap((line): Block[] => {
    if ('steps' in line) return [{ kind: 'steps', items: line.steps.map(say).filter(Boolean) }];
    if ('rows' in line)
      return [{ kind: 'table', columns: line.columns.map(say), rows: line.rows.map((row) => row.map(say)) }];
    const text = say('heading' in line ? line.heading : line.text);
    if (!text) return [];
    return [
      'heading' in line
        ? { kind: 'heading', text }
        : { kind: 'paragraph', lead: say(line.lead), text, rule: line.rule },
    ];
  });
}
