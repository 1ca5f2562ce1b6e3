import { existsSync } from 'node:fs';
import { complaint } from '../../content/messages.ts';
import { openCatalogue } from '../../node/plugins.ts';
import type { Language } from '../../text/language.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { wordsFor } from '../../text/words.ts';
import type { ContentOptions } from '../options.ts';
import { columns, EXIT, print, printJson, type ExitCode } from '../terminal.ts';

interface CheckOptions extends ContentOptions {
  pack: string;
  system?: string;
}

const MESSAGES = {
  sound: {
    en: '{reference}: no problem found in “{name}”, for {system}.',
    fr: '{reference} : aucun problème dans « {name} », pour {system}.',
  },
};

export async function run(options: CheckOptions, language: Language): Promise<ExitCode> {
  const reference = options.pack;
  const catalogue = await openCatalogue(options.plugin);
  // A bare word that is no file was meant for a system, and the catalogue suggests the nearest.
  if (/^[\w-]+$/.test(reference) && !existsSync(reference)) await catalogue.system(reference);
  const expected = options.system && (await catalogue.system(options.system, { path: '--system' })).id;
  const { system, pack, houseRules } = await catalogue.loadPack(reference);
  if (expected && expected !== system.id) {
    throw InputError.of(complaint('otherSystem', { found: system.id, expected }), { file: reference });
  }

  const problems: Problem[] = [];
  for (const { id } of houseRules) {
    // A shipped house rule is named by an id, which only a set-up takes.
    const loading = catalogue.systemIds().includes(reference)
      ? catalogue.loadSetup({ scenario: `${system.id}/${Object.keys(pack.scenarios)[0]!}`, houseRules: [id] })
      : catalogue.loadPack(id);
    await loading.catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    });
  }
  if (problems.length > 0) throw new InputError(problems);

  const read = {
    scenarios: Object.keys(pack.scenarios),
    abilities: Object.keys(pack.abilities),
    ...system.format.tables(pack),
  };
  if (options.json) printJson({ system: system.id, name: pack.name[language], ...read });
  else {
    const counts = Object.entries(read).map(([table, rows]) => [table, String(rows.length)]);
    const verdict = wordsFor(MESSAGES, language).say('sound', {
      reference,
      name: pack.name,
      system: system.name,
    });
    print([verdict, ...columns(counts, [1])]);
  }
  return EXIT.success;
}
