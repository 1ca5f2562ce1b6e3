import { IntlMessageFormat } from 'intl-messageformat';
import { scenarioOf, type Setup } from '../content/pack.ts';
import type { System } from '../contract/system.ts';
import { umpireMessages } from '../contract/umpire-words.ts';
import { engineMessages } from '../engine/messages.ts';
import { LANGUAGES, type Text } from '../text/language.ts';
import { textsFrom } from '../text/words.ts';
import { demandSame } from './trial.ts';

const LEAK = /undefined|NaN|\[object/;
const WORDED_KEYS = ['text', 'label', ...LANGUAGES];

/** Throws if something that a reader is shown has a gap, a programmer's debris, or a rule that is not in the book. */
export type Proofreader = (subject: string, shown: unknown) => void;

export function proofreaderFor({ rulebook }: System): Proofreader {
  const rules = new Set(rulebook.chapters.flatMap((chapter) => chapter.rules.map(({ id }) => id)));
  function read(subject: string, shown: unknown, key = 'text'): void {
    if (Number.isNaN(shown) || (typeof shown === 'string' && LEAK.test(shown))) {
      throw new Error(`${subject} reads "${String(shown)}".`);
    }
    if (WORDED_KEYS.includes(key) && (shown === undefined || shown === '')) {
      throw new Error(`${subject} has no words for "${key}".`);
    }
    if (key === 'rule' && typeof shown === 'string' && !rules.has(shown)) {
      throw new Error(`${subject} cites ${shown}, which is not in the rulebook.`);
    }
    if (typeof shown !== 'object' || shown === null) return;
    const isText = LANGUAGES.some((language) => language in shown);
    for (const name of isText ? LANGUAGES : Object.keys(shown)) read(subject, Reflect.get(shown, name), name);
  }
  return read;
}

type Elements = ReturnType<IntlMessageFormat['getAst']>;
const LITERAL = 0;
const NUMBER = 2;

function argumentsIn(elements: Elements): string[] {
  return elements.flatMap((element) => [
    ...('value' in element && (element.type as number) !== LITERAL ? [element.value] : []),
    ...('options' in element
      ? Object.values(element.options).flatMap(({ value }) => argumentsIn(value))
      : []),
  ]);
}

/** A skeleton is parsed into an object. Any other style is a name, and one that is not known is silently ignored. */
function unknownStylesIn(elements: Elements): string[] {
  return elements.flatMap((element) => {
    if ('options' in element)
      return Object.values(element.options).flatMap(({ value }) => unknownStylesIn(value));
    const style = (element.type as number) === NUMBER && 'style' in element ? element.style : undefined;
    return typeof style === 'string' && !Object.hasOwn(IntlMessageFormat.formats.number, style)
      ? [style]
      : [];
  });
}

function checkMessage(subject: string, text: Text): void {
  const [english, french] = LANGUAGES.map((language) => {
    try {
      const format = new IntlMessageFormat(text[language], language, undefined, { ignoreTag: true });
      const [style] = unknownStylesIn(format.getAst());
      if (style !== undefined)
        throw new Error(`the number style "${style}" is neither a skeleton nor a known name`);
      return [...new Set(argumentsIn(format.getAst()))].sort().join();
    } catch (cause) {
      throw new Error(`${subject} is not an ICU message in ${language}: ${String(cause)}`, { cause });
    }
  });
  demandSame(`${subject} takes other arguments in French`, 'the list', english, french);
}

/** All the wording that a system has before any battle is played. */
export function checkFixedWording(system: System, setup: Setup): void {
  const proofread = proofreaderFor(system);
  const { name, summary, rulebook, procedures, format } = system;
  const fixed = {
    name,
    summary,
    rulebook,
    procedures,
    settings: format.settings,
    vocabulary: format.vocabulary,
  };
  for (const [subject, part] of Object.entries(fixed)) proofread(`The system's ${subject}`, part);
  proofread('A tip', scenarioOf(setup).tips);

  for (const [key, text] of Object.entries<Text>({
    ...engineMessages,
    ...umpireMessages,
    ...system.messages,
  })) {
    proofread(`The message "${key}"`, text);
    checkMessage(`The message "${key}"`, text);
  }
  for (const [point, { text }] of Object.entries(format.vocabulary.points)) {
    checkMessage(`The point "${point}"`, text);
  }
  const settings = Object.fromEntries(
    Object.entries(setup.pack.settings).map(([key, value]) => [
      key,
      typeof value === 'boolean' ? String(value) : value,
    ]),
  );
  for (const { id, paragraphs } of rulebook.chapters.flatMap((chapter) => chapter.rules)) {
    for (const { text } of paragraphs) {
      checkMessage(`A paragraph of ${id}`, text);
      proofread(`A paragraph of ${id}`, textsFrom({ text })('text', settings));
    }
  }
}
