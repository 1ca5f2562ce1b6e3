import { existsSync } from 'node:fs';
import { basename, dirname, extname, relative, resolve, sep } from 'node:path';
import { underlayOf, dataOf, sourcesIn } from '../../content/layers.ts';
import { PACK_FORMAT } from '../../content/limits.ts';
import { changesBetween } from '../../content/merge.ts';
import { slip } from '../../content/sheets/messages.ts';
import { folded } from '../../content/sheets/spelling.ts';
import { writeCsv, writeWorkbook } from '../../content/sheets/write.ts';
import type { Data } from '../../content/source.ts';
import { writeYaml } from '../../content/write-yaml.ts';
import { writeFile } from '../../node/disk.ts';
import type { CheckedPack } from '../../systems/check-pack.ts';
import type { Language } from '../../text/language.ts';
import { InputError } from '../../text/problem.ts';
import { textsFrom } from '../../text/words.ts';
import { refuseChoice } from '../options.ts';
import { openChecked, type PackOptions } from '../pack-options.ts';
import { EXIT, print, printJson, type ExitCode } from '../terminal.ts';

interface ExportOptions extends PackOptions {
  out?: string;
  table?: string;
  changes?: boolean;
  force?: boolean;
}

const KINDS = ['.xlsx', '.csv', '.yaml', '.yml'];

const text = textsFrom({
  whatKind: {
    en: 'Name the file to write, ending in .xlsx, .csv or .yaml.',
    fr: 'Nommez le fichier à écrire, terminé par .xlsx, .csv ou .yaml.',
  },
  taken: {
    en: 'This file is there already. Name another, or add --force to replace it.',
    fr: 'Ce fichier existe déjà. Nommez-en un autre, ou ajoutez --force pour le remplacer.',
  },
  ownFile: {
    en: 'The pack is read from this file. Name another.',
    fr: 'Le paquet est lu dans ce fichier. Nommez-en un autre.',
  },
  onlyFor: { en: 'This is only for a {kind} file.', fr: 'Cette option ne vaut que pour un fichier {kind}.' },
  extendsNothing: {
    en: 'This pack extends no other, so it has no changes to tell apart.',
    fr: 'Ce paquet n’en étend aucun autre : il n’a donc pas de changements à isoler.',
  },
  written: { en: 'Wrote {file}.', fr: 'Fichier écrit : {file}.' },
});

/** The one asked for, or the one that the file is named after, or else the main one. */
function tableFor({ system }: CheckedPack, out: string, asked: string | undefined): string {
  const sheets = Object.entries(system.format.sheets ?? {});
  if (sheets.length === 0) throw InputError.of(slip('noSheets'));
  const word = folded(asked ?? basename(out, extname(out)));
  const named = sheets.find(([table, { name }]) =>
    [table, ...Object.values(name)].map(folded).includes(word),
  );
  if (!named && asked !== undefined)
    refuseChoice(
      '--table',
      asked,
      sheets.map(([table]) => table),
    );
  return (named ?? sheets[0]!)[0];
}

function changesOf({ system, layers }: CheckedPack, out: string): Data {
  const below = layers.slice(0, -1);
  if (below.length === 0) throw InputError.of(text('extendsNothing'), { path: '--changes' });
  const path = relative(dirname(out), below.at(-1)!.file).replaceAll(sep, '/');
  return {
    extends: below.at(-1)!.isShipped ? system.id : (below.at(-1)!.versionId ?? path),
    ...changesBetween(underlayOf(below), dataOf(layers)),
  };
}

export async function run(options: ExportOptions, language: Language): Promise<ExitCode> {
  const { out = '', table, changes, force } = options;
  const kind = extname(out).toLowerCase();
  if (!KINDS.includes(kind)) throw InputError.of(text('whatKind'), { path: '--out' });
  if (table !== undefined && kind !== '.csv')
    throw InputError.of(text('onlyFor', { kind: '.csv' }), { path: '--table' });
  if (changes && !kind.startsWith('.y'))
    throw InputError.of(text('onlyFor', { kind: '.yaml' }), { path: '--changes' });

  const checked = await openChecked(options, language);
  if (sourcesIn(checked.layers).some(({ file }) => resolve(file) === resolve(out)))
    throw InputError.of(text('ownFile'), { file: out });
  if (!force && existsSync(out)) throw InputError.of(text('taken'), { file: out });

  const { sheets = {} } = checked.system.format;
  const data = dataOf(checked.layers);
  if (kind === '.xlsx') await writeFile(out, await writeWorkbook(sheets, data, language));
  else if (kind === '.csv')
    await writeFile(out, writeCsv(sheets, tableFor(checked, out, table), data, language));
  else
    await writeFile(out, writeYaml({ format: PACK_FORMAT, ...(changes ? changesOf(checked, out) : data) }));

  if (options.json) printJson({ files: [out] });
  else print([text('written', { file: out })[language]]);
  return EXIT.success;
}
