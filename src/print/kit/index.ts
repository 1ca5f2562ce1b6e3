import { scenarioOf } from '../../content/pack.ts';
import type { Block } from '../../contract/printing.ts';
import { rulebookUnder } from '../../contract/rulebook.ts';
import { trouble, WORDS, type PageWords } from '../messages.ts';
import type { Choices, Part } from '../options.ts';
import type { Opening } from '../subject.ts';
import { onOnePage, typeset, type Typeset } from '../typeset/pages.ts';
import { mapArticle } from './map-page.ts';
import { rulebookArticle, valueText } from './rulebook.ts';

/** In points. */
const LEAST_REFERENCE = 7;
const LEAST_TEXT = 9;

function plainRoster({ scene }: Opening, side: string, words: PageWords): Block[] {
  const rows = (scene?.pieces ?? [])
    .filter((piece) => piece.side === side)
    .map(({ name, subtitle, facts }) => [
      name,
      subtitle || '–',
      facts.map((fact) => `${words.say('lead', { lead: fact.name })} ${fact.value}`).join('\u00a0· ') || '–',
    ]);
  if (rows.length > 0)
    return [{ kind: 'table', columns: [words.say('name'), words.say('profile'), ''], rows }];
  return [
    { kind: 'paragraph', text: words.say('noRoster') },
    { kind: 'lines', count: 24 },
  ];
}

function plainReference({ system, setup }: Opening, words: PageWords): Block[] {
  const rows = Object.entries(system.format.settings).map(([name, setting]) => [
    words.read(setting.name),
    valueText(setting, setup.pack.settings[name]!, words),
    setting.rule,
  ]);
  return [
    ...rulebookUnder(system.rulebook, setup.pack).introduction.map((text): Block => ({
      kind: 'paragraph',
      text: words.read(text),
    })),
    ...(rows.length > 0
      ? [
          {
            kind: 'table',
            columns: [words.say('setting'), words.say('now'), words.say('rule')],
            rows,
          } as const,
        ]
      : []),
  ];
}

function rosters(opening: Opening, choices: Choices): Typeset[] {
  const words = WORDS[choices.language];
  const { system, setup, content } = opening;
  return scenarioOf(setup).sides.flatMap(({ id, name }) => {
    const passages = system.printing?.roster?.(content, id, opening.words) ?? plainRoster(opening, id, words);
    const title = words.say('roster', { side: name });
    if (passages.length === 0) return [];
    return onOnePage({ part: 'rosters', title, passages, columns: 1, points: 11.5 }, LEAST_TEXT, choices);
  });
}

function reference(opening: Opening, choices: Choices): Typeset {
  const words = WORDS[choices.language];
  const { system, content } = opening;
  const passages = system.printing?.reference?.(content, opening.words) ?? plainReference(opening, words);
  const title = words.say('reference', { system: system.name });
  const { pages, warnings } = onOnePage(
    { part: 'reference', title, passages, columns: 2, points: 14 },
    LEAST_REFERENCE,
    choices,
  );
  const tooLong = trouble('longReference', { points: LEAST_REFERENCE, pages: pages.length });
  return { pages, warnings: pages.length > 1 ? [tooLong, ...warnings] : warnings };
}

const PAPERWORK: Readonly<Record<Exclude<Part, 'cards'>, (opening: Opening, choices: Choices) => Typeset[]>> =
  {
    map: (opening, choices) =>
      opening.scene ? [onOnePage(mapArticle(opening, opening.scene, choices), LEAST_TEXT, choices)] : [],
    rosters,
    reference: (opening, choices) => [reference(opening, choices)],
    sheets: ({ system, content, words }, choices) =>
      (system.printing?.sheets?.(content, words) ?? []).map(({ title, blocks }) =>
        onOnePage({ part: 'sheets', title, passages: blocks, columns: 1, points: 11.5 }, LEAST_TEXT, choices),
      ),
    rulebook: (opening, choices) => [typeset(rulebookArticle(opening, WORDS[choices.language]), choices)],
  };

/** Whichever parts of a kit were asked for, but for its cards. */
export function paperwork(opening: Opening, choices: Choices): Typeset[] {
  return choices.parts.flatMap((part) => (part === 'cards' ? [] : PAPERWORK[part](opening, choices)));
}
