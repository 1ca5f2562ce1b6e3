import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { complaint } from '../content/messages.ts';
import { isData } from '../content/source.ts';
import type { System } from '../contract/system.ts';
import { Catalogue } from '../systems/catalogue.ts';
import { SYSTEMS } from '../systems/index.ts';
import { InputError } from '../text/problem.ts';
import { textsFrom } from '../text/words.ts';
import { diskFiles } from './disk.ts';

interface Plugin {
  system: System;
  /** The path of the pack that it ships. */
  pack: string;
}

const PARTS = [
  'id',
  'name',
  'summary',
  'firstBattle',
  'rules',
  'format',
  'stored',
  'procedures',
  'bots',
  'imagine',
  'invariants',
  'measures',
  'messages',
  'present',
  'rulebook',
] satisfies (keyof System)[];

const broken = textsFrom({
  unloadable: {
    en: 'This cannot be loaded as a built ES module: {cause}',
    fr: 'Impossible de charger ceci comme module ES compilé : {cause}',
  },
  noSystem: {
    en: 'A plugin’s default export must be a system; this one lacks: {parts}.',
    fr: 'L’export par défaut d’une extension doit être un système ; il manque ici : {parts}.',
  },
  noPack: {
    en: 'A plugin says where its pack is, with a line such as: {line}',
    fr: 'Une extension indique où se trouve son paquet, par une ligne comme : {line}',
  },
  taken: {
    en: 'Another system is already called “{id}”. Give this one its own id.',
    fr: 'Un autre système s’appelle déjà « {id} ». Donnez à celui-ci son propre identifiant.',
  },
});

async function loadPlugin(file: string): Promise<Plugin> {
  if (!existsSync(file)) throw InputError.of(complaint('noFile', { file }));
  const { default: system, pack } = (await import(pathToFileURL(resolve(file)).href).catch(
    (error: unknown) => {
      const cause = error instanceof Error ? error.message : String(error);
      throw InputError.of(broken('unloadable', { cause }), { file });
    },
  )) as { default?: unknown; pack?: unknown };
  const lacking = PARTS.filter((part) => !isData(system) || system[part] === undefined);
  if (lacking.length > 0) throw InputError.of(broken('noSystem', { parts: lacking.join(', ') }), { file });
  if (!(pack instanceof URL) || pack.protocol !== 'file:') {
    const line = "export const pack = new URL('pack.yaml', import.meta.url);";
    throw InputError.of(broken('noPack', { line }), { file });
  }
  return { system: system as System, pack: fileURLToPath(pack) };
}

/**
 * The shipped systems and packs, the files on this disk, and users' own systems. A plugin is a built ES
 * module whose default export is a system and whose `pack` export is the URL of its `pack.yaml`.
 */
export async function openCatalogue(pluginFiles: readonly string[] = []): Promise<Catalogue> {
  const systems: System[] = [];
  const packs = new Map<string, string>();
  for (const file of pluginFiles) {
    const { system, pack } = await loadPlugin(file);
    const { id } = system;
    if (packs.has(id) || Object.hasOwn(SYSTEMS, id)) throw InputError.of(broken('taken', { id }), { file });
    systems.push(system);
    packs.set(id, pack);
  }
  return new Catalogue(diskFiles(packs), systems);
}
