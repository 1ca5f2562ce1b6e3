import { desk } from '../worker/connect.ts';

const DOWNLOAD_MILLISECONDS = 60_000;

export function download(name: string, file: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}

export async function exportBattle(id: string): Promise<void> {
  const { name, text } = await desk.exportBattle(id);
  download(name, new Blob([text], { type: 'application/json' }));
}
