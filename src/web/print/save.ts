import type { PrintedFile } from '../../print/supplies.ts';
import { download } from '../frame/download.ts';

/** Nothing, if its making was cancelled. */
export function save(file: PrintedFile | undefined): void {
  if (!file) return;
  const type = file.name.endsWith('.pdf') ? 'application/pdf' : 'application/zip';
  download(file.name, new Blob([file.bytes as Uint8Array<ArrayBuffer>], { type }));
}
