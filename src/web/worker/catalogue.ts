import { heldFiles, type FileLoader } from '../../content/files.ts';
import { withOwnFiles, type OwnFile } from '../../content/own-files.ts';
import { Catalogue } from '../../systems/catalogue.ts';

export type { OwnFile };

const bundled = import.meta.glob<string>('../../../packs/**/*.yaml', { query: '?raw', import: 'default' });
const packs: Record<string, FileLoader> = Object.fromEntries(
  Object.entries(bundled).map(([path, load]) => [path.replace('../../../', ''), load]),
);

const shippedFiles = heldFiles(packs);
export const shipped = new Catalogue(shippedFiles);

export function catalogueWith(files: readonly OwnFile[]): Catalogue {
  return files.length === 0 ? shipped : new Catalogue(withOwnFiles(packs, files));
}
