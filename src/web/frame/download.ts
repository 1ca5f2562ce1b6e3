import { desk } from '../worker/connect.ts';

const DOWNLOAD_MILLISECONDS = 60_000;

export async function exportBattle(id: string): Promise<void> {
  const { name, text } = await desk.exportBattle(id);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}
