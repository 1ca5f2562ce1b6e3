import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { FileLoader } from '../../content/files.ts';
import { withOwnFiles, type OwnFile } from '../../content/own-files.ts';
import { installed } from '../../node/installed.ts';
import { Catalogue } from '../../systems/catalogue.ts';

function loadersIn(folder: string): [string, FileLoader][] {
  return readdirSync(installed(folder), { withFileTypes: true }).flatMap((found): [string, FileLoader][] => {
    const path = `${folder}/${found.name}`;
    return found.isDirectory() ? loadersIn(path) : [[path, () => readFile(installed(path))]];
  });
}

const packs = Object.fromEntries(loadersIn('packs'));
const shipped = new Catalogue(withOwnFiles(packs, []));

/** The shipped packs and what a user uploaded. Unlike the command's, it has no way to the disk, and no plugins. */
export function catalogueWith(files: readonly OwnFile[]): Catalogue {
  return files.length === 0 ? shipped : new Catalogue(withOwnFiles(packs, files));
}
