import { join } from 'node:path';
import { jsonSchemaOf } from '../../content/json-schema.ts';
import { referenceOf } from '../../content/reference.ts';
import { writeFile } from '../../node/disk.ts';
import { openCatalogue } from '../../node/plugins.ts';
import { LANGUAGES, type Language } from '../../text/language.ts';
import type { ContentOptions } from '../options.ts';
import { EXIT, print, printJson, type ExitCode } from '../terminal.ts';

interface ReferenceOptions extends ContentOptions {
  system?: string;
  out?: string;
}

export async function run(
  { system: id, out, plugin, json }: ReferenceOptions,
  language: Language,
): Promise<ExitCode> {
  const catalogue = await openCatalogue(plugin);
  const ids = id === undefined ? catalogue.systemIds() : [id];
  const systems = await Promise.all(ids.map((one) => catalogue.system(one)));
  if (out !== undefined) {
    for (const system of systems) {
      for (const spoken of LANGUAGES) {
        const stem = join(out, spoken === 'en' ? system.id : `${system.id}.${spoken}`);
        await writeFile(
          `${stem}.schema.json`,
          `${JSON.stringify(jsonSchemaOf(system.format, spoken), null, 2)}\n`,
        );
        await writeFile(`${stem}.md`, referenceOf(system, spoken));
      }
    }
  } else if (json) {
    const schemas = systems.map((system) => [system.id, jsonSchemaOf(system.format, language)] as const);
    printJson(id === undefined ? Object.fromEntries(schemas) : schemas[0]![1]);
  } else
    print(
      systems
        .map((system) => referenceOf(system, language))
        .join('\n')
        .trimEnd()
        .split('\n'),
    );
  return EXIT.success;
}
