import { heldFiles, type FileLoader } from '../../content/files.ts';
import { Catalogue } from '../../systems/catalogue.ts';

/** A file of the user's, read when it was picked. */
export interface OwnFile {
  name: string;
  bytes: Uint8Array;
}

const bundled = import.meta.glob<string>('../../../packs/**/*.yaml', { query: '?raw', import: 'default' });
const packs: Record<string, FileLoader> = Object.fromEntries(
  Object.entries(bundled).map(([path, load]) => [path.replace('../../../', ''), load]),
);

export const shipped = new Catalogue(heldFiles(packs));

export function catalogueWith(files: readonly OwnFile[]): Catalogue {
  if (files.length === 0) return shipped;
  const own = files.map(({ name, bytes }): [string, FileLoader] => [name, () => Promise.resolve(bytes)]);
  return new Catalogue(heldFiles({ ...packs, ...Object.fromEntries(own) }));
}
