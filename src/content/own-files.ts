import { heldFiles, type FileLoader, type Files } from './files.ts';

/** A file of the user's, read when it was picked, or one of their projects. */
export interface OwnFile {
  /** What a problem calls it. */
  name: string;
  bytes: Uint8Array;
  /** A project's, which then names a pack as a system's id does. */
  id?: string | undefined;
}

/** The shipped packs with a user's files beside them. No other file can be reached, and none is replaced. */
export function withOwnFiles(packs: Readonly<Record<string, FileLoader>>, files: readonly OwnFile[]): Files {
  const loaders = new Map(Object.entries(packs));
  const named = new Map(heldFiles(packs).shipped);
  for (const { name, bytes, id } of files) {
    let path = name;
    for (let copy = 2; loaders.has(path); copy++) path = `${name} (${copy})`;
    loaders.set(path, () => Promise.resolve(bytes));
    if (id) named.set(id, path);
  }
  return { ...heldFiles(Object.fromEntries(loaders)), shipped: named };
}
