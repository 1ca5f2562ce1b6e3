import { existsSync } from 'node:fs';
import { openCatalogue } from '../node/plugins.ts';
import { checkPack, type CheckedPack } from '../systems/check-pack.ts';
import type { Language } from '../text/language.ts';
import type { ContentOptions } from './options.ts';
import { warnOf } from './terminal.ts';

export interface PackOptions extends ContentOptions {
  pack: string;
  system?: string;
}

/** The pack that a command names, once its warnings are shown. */
export async function openChecked(
  { pack, system, plugin }: PackOptions,
  language: Language,
): Promise<CheckedPack> {
  const catalogue = await openCatalogue(plugin);
  // A bare word that is no file was meant for a system, and the catalogue suggests the nearest.
  if (/^[\w-]+$/.test(pack) && !existsSync(pack)) await catalogue.system(pack);
  const expected =
    system === undefined ? undefined : (await catalogue.system(system, { path: '--system' })).id;
  const checked = await checkPack(catalogue, pack, expected);
  warnOf(checked.warnings, language);
  return checked;
}
