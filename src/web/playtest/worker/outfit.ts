import { scenarioOf, type Side } from '../../../content/pack.ts';
import type { Study } from '../../../contract/measures.ts';
import { Lexicon } from '../../../lab/report/lexicon.ts';
import { botNames } from '../../../bots/roster.ts';
import { provingGround } from '../../../lab/request.ts';
import { inEveryLanguage, type Text } from '../../../text/language.ts';
import { catalogueWith, type OwnFile } from '../../worker/catalogue.ts';
import { armyShelves, shelvesOf, type Shelf } from '../dials.ts';
import { scenarioIn } from '../request.ts';

/** All that the form offers for one scenario. */
export interface Outfit {
  /** The scenario, or the one that stands for a whole pack. */
  scenario: string;
  sides: Side[];
  /** The weakest first. */
  bots: { id: string; name: Text }[];
  shelves: Shelf[];
  studies: (Pick<Study, 'question' | 'method'> & { id: string; battles: number })[];
  priced: boolean;
}

export async function outfit(
  reference: string,
  houseRules: readonly string[],
  files: OwnFile[],
): Promise<Outfit> {
  const catalogue = catalogueWith(files);
  const scenario = scenarioIn(reference)
    ? reference
    : `${reference}/${provingGround((await catalogue.loadPack(reference)).pack)}`;
  const { system, setup } = await catalogue.loadSetup({ scenario, houseRules });
  const { studies = {}, market } = system.measures;
  const lexicons = { en: new Lexicon(system, setup, 'en'), fr: new Lexicon(system, setup, 'fr') };
  return {
    scenario,
    sides: scenarioOf(setup).sides.map(({ id, name, colour }) => ({ id, name, colour })),
    bots: botNames(system).map((id) => ({
      id,
      name: inEveryLanguage((language) => lexicons[language].term('bot', id)),
    })),
    shelves: [
      ...(scenarioIn(reference) ? armyShelves(system, setup) : []),
      ...shelvesOf(
        system.format,
        setup.pack,
        lexicons.en.units.map(({ name }) => name),
      ),
    ],
    studies: Object.entries(studies).map(([id, { question, method, battles, trials }]) => ({
      id,
      question,
      method,
      battles: battles * trials.length,
    })),
    priced: market !== undefined,
  };
}
