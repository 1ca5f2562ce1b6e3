import { existsSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { MOST_DUELS } from '../../lab/price.ts';
import { openCatalogue } from '../../node/plugins.ts';
import type { Language } from '../../text/language.ts';
import { runInLab, type LabOptions } from '../lab-session.ts';
import { wholeOption } from '../options.ts';
import { columns, EXIT, print, printJson, type ExitCode } from '../terminal.ts';

type OnScenario = LabOptions & { scenario: string };

export function playtest(options: OnScenario, language: Language): Promise<ExitCode> {
  return runInLab({ tool: 'playtest', scenario: options.scenario }, options, language);
}

export function compare(
  options: OnScenario & { base?: string[]; against?: string },
  language: Language,
): Promise<ExitCode> {
  const { scenario, base, against } = options;
  return runInLab({ tool: 'compare', scenario, base, against }, options, language);
}

export function sweep(options: OnScenario & { vary: string[] }, language: Language): Promise<ExitCode> {
  return runInLab({ tool: 'sweep', scenario: options.scenario, vary: options.vary }, options, language);
}

export async function price(
  options: LabOptions & { pack: string; scenario?: string; duels?: string },
  language: Language,
): Promise<ExitCode> {
  const { out = 'costs.yaml' } = options;
  const duels = wholeOption('--duels', options.duels, 0, MOST_DUELS);
  // A shipped scenario, such as attrition/ford, stands for its pack on its table.
  const [system = '', table, ...more] = options.pack.split('/');
  const catalogue = await openCatalogue(options.plugin);
  const known = catalogue.packIds().includes(system);
  const shipped = known && more.length === 0 && (table === undefined || !existsSync(options.pack));
  const scenario = options.scenario ?? (shipped ? table : undefined);
  const pack = shipped ? await catalogue.packHolding(system, scenario) : options.pack;
  // A house rule names its pack from where it is itself kept.
  const path = `./${relative(dirname(resolve(out)), resolve(pack)).replaceAll(sep, '/')}`;
  return runInLab(
    { tool: 'price', pack, scenario, duels, extends: shipped ? pack : path },
    options,
    language,
  );
}

async function listStudies(
  only: string | undefined,
  options: LabOptions,
  language: Language,
): Promise<ExitCode> {
  const catalogue = await openCatalogue(options.plugin);
  const systems = await Promise.all(
    (only === undefined ? catalogue.systemIds() : [only]).map((id) => catalogue.system(id)),
  );
  const studies = systems.flatMap(({ id: system, measures }) =>
    Object.entries(measures.studies ?? {}).map(([id, { question }]) => ({
      id: `${system}/${id}`,
      question: question[language],
    })),
  );
  if (options.json) printJson({ studies });
  else print(columns(studies.map(({ id, question }) => [id, question])));
  return EXIT.success;
}

export function study(
  options: LabOptions & { study?: string; scenario?: string },
  language: Language,
): Promise<ExitCode> {
  const [system, ...rest] = options.study?.split('/') ?? [];
  if (system === undefined || rest.length === 0) return listStudies(system, options, language);
  return runInLab(
    { tool: 'study', system, study: rest.join('/'), scenario: options.scenario },
    options,
    language,
  );
}
