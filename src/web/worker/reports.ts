import type { Language } from '../../text/language.ts';
import { reopen } from './saved.ts';

export async function writeReport(id: string, language: Language): Promise<{ name: string; html: string }> {
  const [match, { battleReport }] = await Promise.all([reopen(id), import('../../print/report/index.ts')]);
  const name = `${match.system.id}-${match.setup.scenario}-${new Date().toISOString().slice(0, 10)}.html`;
  return { name, html: battleReport(match, language) };
}
