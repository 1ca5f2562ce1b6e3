import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PACK_FILE } from '../../content/files.ts';
import { jsonSchemaOf } from '../../content/json-schema.ts';
import { writeFile } from '../../node/disk.ts';
import { openCatalogue } from '../../node/plugins.ts';
import type { Language } from '../../text/language.ts';
import { InputError } from '../../text/problem.ts';
import { textsFrom } from '../../text/words.ts';
import type { ContentOptions } from '../options.ts';
import { EXIT, print, printJson, type ExitCode } from '../terminal.ts';

interface NewOptions extends ContentOptions {
  system: string;
  dir: string;
}

const SCHEMA_FILE = 'pack.schema.json';

const text = textsFrom({
  taken: {
    en: 'This file is there already, and is left as it was. Name another folder.',
    fr: 'Ce fichier existe déjà et reste tel quel. Nommez un autre dossier.',
  },
  started: {
    en: '{file} is a small pack for {system}. Open it in a text editor, change it, and try:',
    fr: '{file} est un petit paquet pour {system}. Ouvrez-le dans un éditeur de texte, modifiez-le, puis essayez :',
  },
});

const quoted = (path: string): string => (/^[\p{L}\p{N}_./\\:-]+$/u.test(path) ? path : `"${path}"`);

export async function run(
  { system: id, dir, plugin = [], json }: NewOptions,
  language: Language,
): Promise<ExitCode> {
  const catalogue = await openCatalogue(plugin);
  const system = await catalogue.system(id);
  const [file, schemaFile] = [join(dir, PACK_FILE), join(dir, SCHEMA_FILE)];
  if (existsSync(file)) throw InputError.of(text('taken'), { file });

  const starter = await catalogue.starter(id, language);
  await writeFile(schemaFile, `${JSON.stringify(jsonSchemaOf(system.format, language), null, 2)}\n`);
  await writeFile(file, `# yaml-language-server: $schema=./${SCHEMA_FILE}\n${starter}`);

  if (json) printJson({ system: id, files: [file, schemaFile] });
  else {
    // A folder named after a system would be taken for the system's own pack.
    const folder = quoted(catalogue.systemIds().includes(dir) ? `./${dir}` : dir);
    const plugins = plugin.map((path) => ` --plugin ${quoted(path)}`).join('');
    const next = [`check ${folder}`, `playtest ${folder}`, `export ${folder} --out set.xlsx`];
    print([
      text('started', { file, system: system.name })[language],
      ...next.map((call) => `  sandtable ${call}${plugins}`),
    ]);
  }
  return EXIT.success;
}
