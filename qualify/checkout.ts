import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { Catalogue, heldFiles } from 'sandtable';

export const ROOT = dirname(createRequire(import.meta.url).resolve('sandtable/package.json'));

/** The text of the files under a folder whose names end so, by their `/`-separated paths from the root. */
export function textsIn(folder: string, ending: string): Map<string, string> {
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).sort();
  const paths = names
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name.replaceAll(sep, '/')}`);
  return new Map(paths.map((path) => [path, readFileSync(join(ROOT, path), 'utf8')]));
}

export const PACKS = textsIn('packs', '.yaml');

/** The shipped packs, with one file added or replaced. */
export function catalogueWith(path: string, contents: Uint8Array | string): Catalogue {
  const files = [...PACKS, [path, contents] as const];
  return new Catalogue(
    heldFiles(Object.fromEntries(files.map(([name, held]) => [name, () => Promise.resolve(held)]))),
  );
}
