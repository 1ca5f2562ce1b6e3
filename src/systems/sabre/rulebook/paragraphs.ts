import type { Origin, Rule } from '../../../contract/rulebook.ts';

function from(origin: Origin): (en: string, fr: string) => Rule['paragraphs'][number] {
  return (en, fr) => ({ origin, text: { en, fr } });
}

export const source = from('source');
export const published = from('published');
export const ours = from('ours');
