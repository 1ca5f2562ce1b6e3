import { checkPack, InputError, openSave, readSpreadsheet, type Catalogue, type Random } from 'sandtable';
import { catalogueWith } from '../checkout.ts';
import { oneOf } from './chance.ts';
import type { Input, Kind } from './inputs.ts';
import { playOn, shortBattle } from '../short-battle.ts';
import { workshop } from './workshop.ts';

/** Reads an input and uses it, or throws an `InputError` that refuses it. */
type Reader = (input: Input, random: Random, system: string, shipped: Catalogue) => Promise<void>;

/** A house rule is played in a scenario of its pack, and a file of scenarios in one of its own. */
const packFile: Reader = async ({ path, contents }, random) => {
  const catalogue = catalogueWith(path, contents);
  const id = path.split('/')[1]!;
  const { pack, layers } = await checkPack(catalogue, id);
  const own = layers.flatMap(({ sources }) => sources).find(({ file }) => file === path)?.data.scenarios;
  const all = Object.keys(pack.scenarios);
  const written = all.filter((key) => Object.hasOwn(own ?? {}, key));
  if (all.length === 0) return;
  const houseRules = layers.at(-1)!.houseRules.filter((file) => file === path);
  const request = { scenario: id, id: oneOf(random, written.length > 0 ? written : all), houseRules };
  await shortBattle(await catalogue.loadSetup(request), random);
};

/** As the Workshop takes a spreadsheet in, and then as the command does. */
const sheet: Reader = async ({ path, contents }, random, id, shipped) => {
  const { system, pack: base } = await shipped.loadPack(id);
  await readSpreadsheet(system.format.sheets!, base, path, contents);
  const catalogue = catalogueWith(path, contents);
  const scenarios = Object.keys((await checkPack(catalogue, path, id)).pack.scenarios);
  if (scenarios.length === 0) return;
  await shortBattle(await catalogue.loadSetup({ scenario: path, id: oneOf(random, scenarios) }), random);
};

const save: Reader = async ({ path, contents }, random, _, systems) => {
  const opened = await openSave(contents, { file: path, systems, dice: random });
  await playOn(opened, opened.battle, random);
};

/** The Workshop takes in a project that has problems, lists them, and plays what is sound. */
const project: Reader = async ({ path, contents }, random) => {
  const { flaws, playable } = await (await workshop()).openInWorkshop(path, contents);
  if (playable !== undefined) {
    const catalogue = catalogueWith(path, playable);
    const { pack } = await catalogue.loadPack(path).catch((error: unknown) => {
      throw new Error(`The Workshop offers to play what is then refused: ${(error as Error).message}`);
    });
    if (Object.hasOwn(pack.scenarios, 'club'))
      await shortBattle(await catalogue.loadSetup({ scenario: path, id: 'club' }), random);
  }
  if (flaws.length > 0)
    throw new InputError(
      flaws.map((flaw) => ({
        message: flaw.message,
        place: flaw.place ?? { file: path, path: flaw.path.join('.') },
      })),
    );
};

export const READERS: Record<Kind, Reader> = {
  yaml: packFile,
  structure: packFile,
  csv: sheet,
  xlsx: sheet,
  save,
  project,
};
