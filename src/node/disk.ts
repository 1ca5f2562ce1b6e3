import { createReadStream, existsSync, readdirSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import writeFileAtomic from 'write-file-atomic';
import { PACK_FILE, type Files } from '../content/files.ts';
import { LIMITS } from '../content/limits.ts';
import { complaint } from '../content/messages.ts';
import type { Text } from '../text/language.ts';
import { InputError } from '../text/problem.ts';
import { textsFrom } from '../text/words.ts';
import { installed } from './installed.ts';

const SHIPPED_PACKS = installed('packs');

const trouble = textsFrom({
  unwritable: { en: '“{file}” cannot be written: {cause}.', fr: 'Impossible d’écrire « {file} » : {cause}.' },
  noPack: {
    en: 'The folder “{folder}” has no {name}. Add one, or name a file.',
    fr: 'Le dossier « {folder} » ne contient pas de {name}. Ajoutez-en un, ou nommez un fichier.',
  },
});

const NOT_ALLOWED = { en: 'permission is denied', fr: 'l’accès est refusé' };
const NOT_A_FOLDER = {
  en: 'a file stands where a folder should',
  fr: 'un fichier tient la place d’un dossier',
};
const CAUSES: Readonly<Record<string, Text>> = {
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EROFS: NOT_ALLOWED,
  EEXIST: NOT_A_FOLDER,
  ENOTDIR: NOT_A_FOLDER,
  EISDIR: { en: 'it is a folder', fr: 'c’est un dossier' },
  ENOSPC: { en: 'the disk is full', fr: 'le disque est plein' },
};

function causeOf(error: unknown): Text | string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

/** One spelling for each file, since layers are told apart by it, and a short one, since errors show it. */
function spelling(path: string): string {
  const near = relative('.', path);
  return near.split(sep)[0] === '..' || isAbsolute(near) ? resolve(path) : near || '.';
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** It stops one byte past the limit, which is enough for a reader to refuse the file as too large. */
export async function readFile(file: string, mostBytes: number): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(file, { end: mostBytes }));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT')
      throw InputError.of(complaint('noFile', { file }));
    throw InputError.of(complaint('unreadable', { file, cause: causeOf(error) }));
  }
}

export async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw InputError.of(trouble('unwritable', { file: folder, cause: causeOf(error) }));
  });
}

/** Whole or not at all: a failure leaves any earlier file as it was. */
export async function writeFile(file: string, contents: string | Uint8Array): Promise<void> {
  await makeFolder(dirname(file));
  await writeFileAtomic(file, typeof contents === 'string' ? contents : Buffer.from(contents)).catch(
    (error: unknown) => {
      throw InputError.of(trouble('unwritable', { file, cause: causeOf(error) }));
    },
  );
}

/** `morePacks` are plugins' packs, by their systems' ids. */
export function diskFiles(morePacks: ReadonlyMap<string, string> = new Map()): Files {
  const shipped = readdirSync(SHIPPED_PACKS)
    .sort()
    .map((id) => [id, join(SHIPPED_PACKS, id, PACK_FILE)] as const)
    .filter(([, path]) => existsSync(path));
  return {
    shipped: new Map([...shipped, ...morePacks].map(([id, path]) => [id, spelling(path)])),
    resolve(reference, from) {
      // A pack written on Windows must read anywhere.
      const path = from === undefined ? reference : resolve(dirname(from), reference.replaceAll('\\', '/'));
      const inFolder = join(path, PACK_FILE);
      return spelling(existsSync(inFolder) ? inFolder : path);
    },
    read(path) {
      if (!isFolder(path)) return readFile(path, LIMITS.packBytes);
      return Promise.reject(InputError.of(trouble('noPack', { folder: path, name: PACK_FILE })));
    },
  };
}
