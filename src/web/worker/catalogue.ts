import { heldFiles, type FileLoader } from '../../content/files.ts';
import { Catalogue } from '../../systems/catalogue.ts';

/** A file of the user's, read when it was picked, or one of their projects. */
export interface OwnFile {
  /** What a problem calls it. */
  name: string;
  bytes: Uint8Array;
  /** A project's, which then names a pack as a system's id does. */
  id?: string;
}

const bundled = import.meta.glob<string>('../../../packs/**/*.yaml', { query: '?raw', import: 'default' });
const packs: Record<string, FileLoader> = Object.fromEntries(
  Object.entries(bundled).map(([path, load]) => [path.replace('../../../', ''), load]),
);

export const shippedFiles = heldFiles(packs);
export const shipped = new Catalogue(shippedFiles);

export function catalogueWith(files: readonly OwnFile[]): Catalogue {
  if (files.length === 0) return shipped;
  const loaders = new Map(Object.entries(packs));
  const named = new Map(shippedFiles.shipped);
  for (const { name, bytes, id } of files) {
    let path = name;
    for (let copy = 2; loaders.has(path); copy++) path = `${name} (${copy})`;
    loaders.set(path, () => Promise.resolve(bytes));
    if (id) named.set(id, path);
  }
  return new Catalogue({ ...heldFiles(Object.fromEntries(loaders)), shipped: named });
}
