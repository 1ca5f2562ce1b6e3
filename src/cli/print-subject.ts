import { existsSync } from 'node:fs';
import { packOf } from '../content/assemble.ts';
import { sourcesIn, type Layer } from '../content/layers.ts';
import { isData, type Source } from '../content/source.ts';
import { isFolder } from '../node/disk.ts';
import { openCatalogue } from '../node/plugins.ts';
import type { Subject } from '../print/subject.ts';
import type { Catalogue, OpenedPack } from '../systems/catalogue.ts';
import { InputError } from '../text/problem.ts';
import { settingsOption, type ContentOptions } from './options.ts';

export interface SubjectOptions extends ContentOptions {
  scenario?: string;
  system?: string;
  house?: string[];
  set?: string[];
}

export interface FoundSubject {
  subject: Subject;
  /** To say where a card was written. */
  sources: Source[];
  /** For a bare spreadsheet, its own cards: the rest are its system's. */
  own?: string[];
}

const NEEDS_SCENARIO = {
  en: 'This applies to one scenario. Name one with --scenario.',
  fr: 'Cette option s’applique à un scénario. Nommez-en un avec --scenario.',
};

function keysIn({ sources }: Layer, table: string): string[] {
  return sources.flatMap(({ data }) => (isData(data[table]) ? Object.keys(data[table]) : []));
}

function entriesIn({ system, layers }: OpenedPack): string[] {
  const tables = Object.keys(system.format.sheets ?? {}).filter((table) => table !== 'abilities');
  return tables.flatMap((table) => keysIn(layers.at(-1)!, table));
}

async function scenarioIn(
  catalogue: Catalogue,
  reference: string,
  options: SubjectOptions,
): Promise<FoundSubject> {
  const { scenario: id, house: houseRules, set } = options;
  const subject = await catalogue.loadSetup({
    scenario: reference,
    id,
    houseRules,
    settings: settingsOption(set),
  });
  const { layers } = await catalogue.openPack(
    existsSync(reference)
      ? reference
      : await catalogue.packHolding(subject.system.id, subject.setup.scenario),
  );
  return { subject, sources: sourcesIn(layers) };
}

/** A file is a scenario if that is all it holds, or if it holds only one and the call needs one. */
export async function findSubject(
  reference: string,
  options: SubjectOptions,
  forKit: boolean,
): Promise<FoundSubject> {
  const catalogue = await openCatalogue(options.plugin);
  const { scenario, system, house, set } = options;
  if (!existsSync(reference)) {
    if (/^[\w-]+\/[\w-]+$/.test(reference)) return scenarioIn(catalogue, reference, options);
    if (/^[\w-]+$/.test(reference) && !catalogue.packIds().includes(reference))
      await catalogue.system(reference);
  }
  if (scenario !== undefined) return scenarioIn(catalogue, reference, options);

  const expected =
    system === undefined ? undefined : (await catalogue.system(system, { path: '--system' })).id;
  const opened = await catalogue.openPack(reference, expected);
  const top = opened.layers.at(-1)!;
  const isOnlyScenario = !isFolder(reference) && !top.isShipped && entriesIn(opened).length === 0;
  if (keysIn(top, 'scenarios').length === 1 && (isOnlyScenario || forKit || house || set))
    return scenarioIn(catalogue, reference, options);
  if (house ?? set) throw InputError.of(NEEDS_SCENARIO, { path: house ? '--house' : '--set' });
  const subject = { system: opened.system, pack: packOf(opened.system.format, opened.layers) };
  return { subject, sources: sourcesIn(opened.layers), ...(top.isBare && { own: entriesIn(opened) }) };
}
