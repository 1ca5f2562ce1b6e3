import type { Exhibit } from '../../systems/exhibits.ts';
import type { Language } from '../../text/language.ts';

const BUILT = { en: () => import('virtual:exhibits/en'), fr: () => import('virtual:exhibits/fr') };

/** They are worked out when the app is built, so that the first page loads no system. */
export async function exhibitsIn(language: Language): Promise<Exhibit[]> {
  return (await BUILT[language]()).default;
}
