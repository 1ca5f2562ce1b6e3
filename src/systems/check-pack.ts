import { limitProblems } from '../content/assemble.ts';
import { examinePack } from '../content/examine.ts';
import { dataOf, sourcesIn, whereOffered, type Layer } from '../content/layers.ts';
import { MOST_PROBLEMS } from '../content/limits.ts';
import type { Pack } from '../content/pack.ts';
import { inEveryLanguage } from '../text/language.ts';
import { describeProblem, InputError, type Problem } from '../text/problem.ts';
import type { Catalogue, OpenedPack } from './catalogue.ts';

export interface CheckedPack extends OpenedPack {
  pack: Pack;
  warnings: Problem[];
}

const LAID_OVER = {
  en: 'Once this spreadsheet is laid over the system’s own pack:',
  fr: 'Une fois cette feuille superposée au paquet du système :',
};

async function houseRuleProblems(catalogue: Catalogue, { system, layers }: OpenedPack): Promise<Problem[]> {
  const problems: Problem[] = [];
  const top = layers.at(-1)!;
  for (const [index, path] of top.houseRules.entries()) {
    try {
      const house = await catalogue.openPack(path, system.id).catch(whereOffered(top, index));
      const isNew = ({ file }: Layer): boolean => !layers.some((layer) => layer.file === file);
      problems.push(
        ...examinePack(system.format, sourcesIn([...layers, ...house.layers.filter(isNew)])).problems,
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
  }
  return problems;
}

/** Each once, file by file from the top. */
function inOrder(problems: readonly Problem[]): Problem[] {
  const distinct = [
    ...new Map(problems.map((problem) => [describeProblem(problem, 'en'), problem])).values(),
  ];
  const partOf = ({ place }: Problem): string => `${place.file}\n${place.sheet}`;
  const parts = [...new Set(distinct.map(partOf))];
  const lineOf = ({ place }: Problem): number => place.line ?? place.row ?? 0;
  return distinct
    .sort(
      (a, b) =>
        parts.indexOf(partOf(a)) - parts.indexOf(partOf(b)) ||
        lineOf(a) - lineOf(b) ||
        (a.place.column ?? 0) - (b.place.column ?? 0),
    )
    .slice(0, MOST_PROBLEMS);
}

/**
 * Reads a pack with the house rules that it offers, or throws every problem at once. A bare spreadsheet may be
 * meant for another set, so what it would break in its system's own pack is only a warning.
 */
export async function checkPack(
  catalogue: Catalogue,
  reference: string,
  expected?: string,
): Promise<CheckedPack> {
  const opened = await catalogue.openPack(reference, expected);
  const { system, layers } = opened;
  const { file, isBare } = layers.at(-1)!;
  const [sources, data] = [sourcesIn(layers), dataOf(layers)];
  const excess = limitProblems(system.format, sources, data);
  if (excess.length > 0 && !isBare) throw new InputError(excess);

  const { pack, problems } = examinePack(system.format, sources, data);
  const isClash = ({ place }: Problem): boolean =>
    isBare === true && pack !== undefined && place.file !== file;
  const refused = [
    ...problems.filter((problem) => !isClash(problem)),
    ...(await houseRuleProblems(catalogue, opened)),
  ];
  if (!pack || refused.length > 0) throw new InputError(inOrder(refused));
  const clashes = [...excess, ...problems].map(({ place, message }) => ({
    place,
    message: inEveryLanguage((language) => `${LAID_OVER[language]} ${message[language]}`),
  }));
  return { ...opened, pack, warnings: [...sources.flatMap((source) => source.warnings ?? []), ...clashes] };
}
