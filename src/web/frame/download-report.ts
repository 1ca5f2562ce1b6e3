import type { Language } from '../../text/language.ts';
import { desk } from '../worker/connect.ts';
import { download } from './download.ts';

export async function downloadReport(id: string, language: Language): Promise<void> {
  const { name, html } = await desk.writeReport(id, language);
  download(name, new Blob([html], { type: 'text/html' }));
}
