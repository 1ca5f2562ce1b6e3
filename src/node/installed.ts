import { fileURLToPath } from 'node:url';

/** Where a file or folder of the package is on this disk. */
export function installed(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
