import { rollProcedure } from '../../dice/arguments.ts';
import { rollDice } from '../../dice/notation/index.ts';
import { seededRandom } from '../../dice/random.ts';
import type { Rolled, RolledDie, RolledPool, Throw } from '../../dice/rolled.ts';
import { LARGEST_SEED } from '../../lab/plan.ts';
import type { Language } from '../../text/language.ts';
import { InputError } from '../../text/problem.ts';
import { textsFrom, wordsFor, type Words } from '../../text/words.ts';
import { answerLine, headingOf, warnOfIdle, type LineOptions } from '../dice-line.ts';
import { wholeOption } from '../options.ts';
import { columns, print, printJson, type ExitCode } from '../terminal.ts';

interface RollOptions extends LineOptions {
  dice?: string;
  seed?: string;
}

const MESSAGES = {
  result: { en: 'Result: {value}', fr: 'Résultat : {value}' },
  rerolled: { en: 're-rolled: {faces}', fr: 'relancés : {faces}' },
  exploded: { en: 'exploded: {faces}', fr: 'explosés : {faces}' },
  cutShort: { en: 'stopped by the depth: {faces}', fr: 'arrêtés par la profondeur : {faces}' },
  dropped: { en: 'dropped: {faces}', fr: 'écartés : {faces}' },
  success: { en: 'counted: {faces}', fr: 'comptés : {faces}' },
  notAFace: {
    en: 'Give whole numbers with commas between them, such as 6,4,1,3. “{found}” is not one.',
    fr: 'Donnez des nombres entiers séparés par des virgules, comme 6,4,1,3. « {found} » n’en est pas un.',
  },
};

const MARKS: Readonly<Record<Throw['fate'], string>> = {
  stands: '',
  rerolled: '→',
  exploded: '!',
  cutShort: '',
};

function facesOption(list: string | undefined): number[] | undefined {
  if (list === undefined) return undefined;
  return (list.trim() === '' ? [] : list.trim().split(/\s*,\s*|\s+/)).map((found) => {
    if (/^[+-]?\d+$/.test(found)) return Number(found) || 0;
    throw InputError.of(textsFrom(MESSAGES)('notAFace', { found }), { path: '--dice' });
  });
}

/** `1→4` was re-rolled, `6!` exploded, `(2)` was dropped and `[5]` counted. */
function writeDie({ throws, use }: RolledDie): string {
  const faces = throws.map(({ face, fate }, index) => {
    const compounds = fate === 'exploded' && index < throws.length - 1;
    return `${face}${MARKS[fate]}${compounds ? '+' : ''}`;
  });
  return use === 'dropped'
    ? `(${faces.join('')})`
    : use === 'success'
      ? `[${faces.join('')}]`
      : faces.join('');
}

function explain({ notation, dice, value }: RolledPool, words: Words<keyof typeof MESSAGES>): string[][] {
  const throws = dice.flatMap((die) => die.throws);
  const fates = (['rerolled', 'exploded', 'cutShort'] as const).map(
    (fate) => [fate, throws.filter((one) => one.fate === fate).map(({ face }) => face)] as const,
  );
  const uses = (['dropped', 'success'] as const).map(
    (use) => [use, dice.filter((die) => die.use === use).map((die) => die.value)] as const,
  );
  const notes = [...fates, ...uses]
    .filter(([, faces]) => faces.length > 0)
    .map(([key, faces]) => ['', words.say(key, { faces: faces.join(', ') })]);
  return [[notation, [...dice.map(writeDie), '=', value].join(' ')], ...notes];
}

function asLines(
  { meaning, pools, value, label }: Rolled,
  call: string | undefined,
  language: Language,
): string[] {
  const words = wordsFor(MESSAGES, language);
  const rows = columns(pools.flatMap((pool) => explain(pool, words)));
  return [
    headingOf(meaning, call, language),
    ...(rows.length > 0 ? ['', ...rows] : []),
    '',
    words.say('result', { value: label ?? String(value) }),
  ];
}

export function run(options: RollOptions, language: Language): Promise<ExitCode> {
  const faces = facesOption(options.dice);
  const seed = wholeOption('--seed', options.seed, 0, LARGEST_SEED);
  const random = seed === undefined ? undefined : seededRandom(seed);
  if (faces) warnOfIdle('--seed', seed, language);
  return answerLine(options, language, {
    dice: (line, { depth }) => rollDice(line, { depth, faces, random }),
    procedure: ({ procedure, args, settings }) =>
      Promise.resolve(rollProcedure(procedure, args, settings, { faces, random })),
    show(rolled, call) {
      const { value, dice, meaning, pools } = rolled;
      if (options.json) printJson({ value, dice, meaning: meaning[language], pools });
      else print(asLines(rolled, call, language));
    },
  });
}
