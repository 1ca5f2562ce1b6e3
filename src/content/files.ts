import { InputError } from '../text/problem.ts';
import { complaint } from './messages.ts';

/** Where packs are read from: a disk, or files held in a browser. */
export interface Files {
  /** The packs that come with Sandtable: the path of each, by its system's id. */
  shipped: ReadonlyMap<string, string>;
  /** The path of a file that another names, or that a user names when `from` is absent. A folder means its `pack.yaml`. */
  resolve(reference: string, from?: string): string;
  /** Rejects with an `InputError` if the file is missing or unreadable. */
  read(path: string): Promise<Uint8Array | string>;
}

export const PACK_FILE = 'pack.yaml';

export type FileLoader = () => Promise<Uint8Array | string>;

/** Files held by their `/`-separated paths. Each `packs/<id>/pack.yaml` among them is a shipped pack. */
export function heldFiles(loaders: Readonly<Record<string, FileLoader>>): Files {
  const held = new Map(Object.entries(loaders));
  const shipped = [...held.keys()].flatMap((path) => {
    const id = /^packs\/([^/]+)\/pack\.yaml$/.exec(path)?.[1];
    return id === undefined ? [] : [[id, path] as const];
  });
  return {
    shipped: new Map(shipped),
    resolve(reference, from = '') {
      const parts = from.split('/').slice(0, -1);
      for (const part of reference.split(/[/\\]/)) {
        if (part === '..') parts.pop();
        else if (part !== '.' && part !== '') parts.push(part);
      }
      const folder = [...parts, PACK_FILE].join('/');
      return held.has(folder) ? folder : parts.join('/');
    },
    read: (file) => held.get(file)?.() ?? Promise.reject(InputError.of(complaint('noFile', { file }))),
  };
}
