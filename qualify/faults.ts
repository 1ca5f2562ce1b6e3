import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = 'sandtable-faults';
const LONGEST_CAUSE = 400;

/** Keeps a file that shows a fault, and gives its path. */
export function keep(name: string, contents: Uint8Array | string): string {
  mkdirSync(FOLDER, { recursive: true });
  const path = join(FOLDER, name.replaceAll('/', '-'));
  writeFileSync(path, contents);
  return path;
}

/** Counts faults, and tells of the first of each kind. */
export class Faults {
  count = 0;
  readonly #kinds = new Set<string>();

  /** `details` gives the lines that follow the cause. */
  async add(cause: string, details: () => Promise<string[]> | string[]): Promise<void> {
    this.count++;
    const kind = cause.replace(/\{.*\}|\[.*\]|-?\d[\d.]*/g, '');
    if (this.#kinds.has(kind)) return;
    this.#kinds.add(kind);
    console.log([`  FAULT ${cause.slice(0, LONGEST_CAUSE)}`, ...(await details())].join('\n        '));
  }
}
