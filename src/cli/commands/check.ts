import { isWording } from '../../content/merge.ts';
import { appliesTo, setValue, valueIn } from '../../content/sheets/fields.ts';
import { entriesIn } from '../../content/sheets/names.ts';
import type { Entries } from '../../content/sheets/sheet.ts';
import { wording } from '../../content/sheets/spelling.ts';
import { isData, type Data } from '../../content/source.ts';
import type { CheckedPack } from '../../systems/check-pack.ts';
import type { Language, Text } from '../../text/language.ts';
import { wordsFor } from '../../text/words.ts';
import { openChecked, type PackOptions } from '../pack-options.ts';
import { columns, EXIT, print, printJson, type ExitCode } from '../terminal.ts';

type Tables = Record<string, readonly unknown[]>;

const MESSAGES = {
  sound: {
    en: '{reference}: no problem found in “{name}”, for {system}.',
    fr: '{reference} : aucun problème dans « {name} », pour {system}.',
  },
  soundSheet: {
    en: '{reference}: no problem found in this spreadsheet, for {system}.',
    fr: '{reference} : aucun problème dans cette feuille de calcul, pour {system}.',
  },
};

const TITLES: Readonly<Record<string, Text>> = {
  scenarios: { en: 'Scenarios', fr: 'Scénarios' },
  abilities: { en: 'Abilities', fr: 'Capacités' },
};

function hasField(patch: Data, field: string): boolean {
  const [key = '', ...rest] = field.split('.');
  return rest.length === 0 ? key in patch : isData(patch[key]) && hasField(patch[key], rest.join('.'));
}

/** A spreadsheet's own rows and columns, and nothing of the pack under it. */
function rowsRead({ system, layers, pack }: CheckedPack): Tables {
  const tables: Record<string, Data[]> = {};
  for (const { data } of layers.at(-1)!.sources) {
    for (const [table, patches] of Object.entries(data as Record<string, Entries>)) {
      const { key, columns } = system.format.sheets![table]!;
      const rows = (tables[table] ??= []);
      for (const [name, patch] of Object.entries(patches)) {
        const entry = entriesIn(pack, table)[name]!;
        const row: Data = { [key.field]: key.kind === 'whole' ? Number(name) : name };
        for (const column of columns.filter(
          (one) => hasField(patch, one.field) && appliesTo(one, entry, columns),
        ))
          setValue(row, column.field, valueIn(entry, column));
        rows.push(row);
      }
    }
  }
  return tables;
}

function tablesRead({ system, pack }: CheckedPack): Tables {
  const { scenarios, abilities } = pack;
  return {
    scenarios: Object.keys(scenarios),
    abilities: Object.keys(abilities),
    ...system.format.tables(pack),
  };
}

function inOneLanguage(value: unknown, language: Language): unknown {
  if (isWording(value)) return wording(value, language);
  if (Array.isArray(value)) return value.map((part) => inOneLanguage(part, language));
  if (!isData(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, inOneLanguage(part, language)]));
}

export async function run(options: PackOptions, language: Language): Promise<ExitCode> {
  const checked = await openChecked(options, language);
  const { system, layers } = checked;
  const { isBare, name } = layers.at(-1)!;
  const tables = isBare ? rowsRead(checked) : tablesRead(checked);
  if (options.json)
    printJson(inOneLanguage(isBare ? tables : { system: system.id, name, ...tables }, language));
  else {
    const counts = Object.entries(tables).map(([table, rows]) => [
      (system.format.sheets?.[table]?.name ?? TITLES[table])?.[language] ?? table,
      String(rows.length),
    ]);
    const about = { reference: options.pack, name, system: system.name };
    print([
      wordsFor(MESSAGES, language).say(isBare ? 'soundSheet' : 'sound', about),
      ...columns(counts, [1]),
    ]);
  }
  return EXIT.success;
}
