import { IntlMessageFormat } from 'intl-messageformat';
import type { Tip } from '../../../content/pack.ts';
import type { ItemForm } from '../../../contract/editing.ts';
import { inEveryLanguage, type Text } from '../../../text/language.ts';
import { say } from '../words.ts';
import type { Base } from './reading.ts';

type Elements = ReturnType<IntlMessageFormat['getAst']>;
const LITERAL = 0;
const LONGEST_NAME = 70;
const LAST_TURN = 100;

function gistIn(elements: Elements): string {
  const parts = elements.map((element) => {
    if ('options' in element) return gistIn(element.options.other?.value ?? []);
    return 'value' in element && (element.type as number) === LITERAL ? element.value : '…';
  });
  return parts.join('');
}

function shortened(text: Text): Text {
  return inEveryLanguage((language) =>
    text[language].length > LONGEST_NAME
      ? `${text[language].slice(0, LONGEST_NAME).trimEnd()}…`
      : text[language],
  );
}

/** A message with dots for its names and numbers. */
function gistOf(message: Text): Text {
  return shortened(
    inEveryLanguage((language) =>
      gistIn(new IntlMessageFormat(message[language], language, undefined, { ignoreTag: true }).getAst()),
    ),
  );
}

/** What a tip may wait for: any question, and the events that some tip already does. */
function moments({ system, pack }: Base, own: readonly Tip[]): Record<string, Text> {
  const found = new Map<string, Text>();
  for (const [key, message] of Object.entries<Text>(system.messages))
    if (key.startsWith('ask.'))
      found.set(key.slice('ask.'.length), say('tip.asked', { prompt: gistOf(message) }));
  for (const { on, text } of [...Object.values(pack.scenarios).flatMap(({ tips }) => tips), ...own])
    if (!found.has(on)) found.set(on, say('tip.told', { tip: shortened(text) }));
  return Object.fromEntries(found);
}

/** The form for each of a scenario's tips, of which `own` are those that it has. */
export function tipForm(base: Base, own: readonly Tip[]): ItemForm {
  const choices = moments(base, own);
  const rules = base.system.rulebook.chapters
    .flatMap((chapter) => chapter.rules)
    .map(({ id, title }) => [id, inEveryLanguage((language) => `${id} ${title[language]}`)] as const);
  return {
    add: say('tip.add'),
    blank: () => ({ on: own.at(-1)?.on ?? Object.keys(choices)[0], text: say('tip.blank') }),
    fields: [
      { field: 'text', name: say('tip.text'), kind: 'text', required: true },
      { field: 'on', name: say('tip.on'), kind: 'choice', choices, required: true },
      { field: 'rule', name: say('tip.rule'), kind: 'choice', choices: Object.fromEntries(rules) },
      { field: 'fromTurn', name: say('tip.fromTurn'), kind: 'whole', least: 0, most: LAST_TURN, default: 0 },
    ],
  };
}
