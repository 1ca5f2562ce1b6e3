import { readSettings } from '../content/assemble.ts';
import { defaultSettings, type Settings } from '../content/settings.ts';
import { procedureOdds, readArguments, rollProcedure, writeArgument } from '../dice/arguments.ts';
import { diceOdds, namesProcedure, rollDice, type DiceOptions } from '../dice/notation/index.ts';
import type { OddsTable } from '../dice/odds.ts';
import type { Arguments, Procedure } from '../dice/procedure.ts';
import type { Rolled, RollOptions } from '../dice/rolled.ts';
import { InputError } from '../text/problem.ts';
import { withSuggestion } from '../text/suggest.ts';
import { textsFrom } from '../text/words.ts';
import type { Catalogue, LoadedPack, SetupRequest } from './catalogue.ts';

/** `depth` bears on dice notation, and the others on procedures. */
export type OddsOptions = DiceOptions & Pick<SetupRequest, 'settings' | 'houseRules'>;

/** A procedure, with all that it is run with. */
export interface Call {
  /** `attrition.hits`. */
  name: string;
  procedure: Procedure;
  args: Arguments;
  settings: Settings;
}

const complaint = textsFrom({
  unknownProcedure: { en: 'There is no procedure “{name}”.', fr: 'La procédure « {name} » n’existe pas.' },
  notAPair: {
    en: 'Write a parameter’s name, “=” and its value, not “{found}”. The parameters are: {names}.',
    fr: 'Écrivez le nom d’un paramètre, « = » et sa valeur, et non « {found} ». Les paramètres sont : {names}.',
  },
  twice: { en: '“{name}” is given twice. Remove one.', fr: '« {name} » est donné deux fois. Retirez-en un.' },
});

async function findProcedure(catalogue: Catalogue, typed: string): Promise<{ id: string; key: string }> {
  const ids = catalogue.systemIds();
  const named = ids.filter((id) => id.toLowerCase() === typed.split('.')[0]!.toLowerCase());
  const systems = await Promise.all((named.length > 0 ? named : ids).map((id) => catalogue.system(id)));
  const known = systems.flatMap(({ id, procedures }) =>
    Object.keys(procedures).map((key) => ({ id, key, name: `${id}.${key}` })),
  );
  const found = known.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
  if (found) return found;
  const names = known.map(({ name }) => name);
  throw InputError.of(withSuggestion(complaint('unknownProcedure', { name: typed }), typed, names));
}

function pairsOf(words: readonly string[], { parameters }: Procedure): Record<string, string> {
  const given = new Map<string, string>();
  for (const found of words) {
    const [, name, value = ''] = /^([^=]+)=(.*)$/.exec(found) ?? [];
    if (!name)
      throw InputError.of(complaint('notAPair', { found, names: Object.keys(parameters).join(', ') }));
    if (given.has(name)) throw InputError.of(complaint('twice', { name }));
    given.set(name, value);
  }
  return Object.fromEntries(given);
}

/** A page asks again at every keystroke, and checking a pack takes far longer than the odds do. */
const shippedPacks = new WeakMap<Catalogue, Map<string, LoadedPack>>();

async function shippedPack(catalogue: Catalogue, id: string): Promise<LoadedPack> {
  const packs = shippedPacks.get(catalogue) ?? new Map<string, LoadedPack>();
  shippedPacks.set(catalogue, packs);
  if (!packs.has(id)) packs.set(id, await catalogue.loadPack(id));
  return packs.get(id)!;
}

async function settingsOf(catalogue: Catalogue, id: string, options: OddsOptions): Promise<Settings> {
  const { settings = {}, houseRules = [] } = options;
  const {
    system: { format },
    pack,
  } = await shippedPack(catalogue, id);
  if (houseRules.length === 0) {
    return { ...defaultSettings(format.settings), ...pack.settings, ...readSettings(format, settings) };
  }
  // House rules are laid over a scenario. A procedure belongs to none, so take one that changes the least.
  const changes = (scenario: string): number => Object.keys(pack.scenarios[scenario]!.settings).length;
  const [plainest] = Object.keys(pack.scenarios).sort((a, b) => changes(a) - changes(b));
  const { setup } = await catalogue.loadSetup({ scenario: `${id}/${plainest!}`, settings, houseRules });
  return setup.pack.settings;
}

/** Reads a line such as `attrition.hits icons=4,3,2`. */
export async function readCall(catalogue: Catalogue, line: string, options: OddsOptions = {}): Promise<Call> {
  const spaced = line.trim().split(/\s+/).join(' ');
  const [typed = '', ...words] = spaced.replace(/ ?([=,]) ?/g, '$1').split(' ');
  const { id, key } = await findProcedure(catalogue, typed);
  const procedure = (await catalogue.system(id)).procedures[key]!;
  const args = readArguments(procedure, pairsOf(words, procedure));
  return { name: `${id}.${key}`, procedure, args, settings: await settingsOf(catalogue, id, options) };
}

/** A call as it would be typed, with every argument. */
export function writeCall({ name, procedure, args }: Call): string {
  const pairs = Object.entries(procedure.parameters).map(
    ([key, parameter]) => `${key}=${writeArgument(parameter, args[key]!)}`,
  );
  return [name, ...pairs].join(' ');
}

/** The odds of a line that is either dice notation or a procedure with its arguments. */
export async function oddsOf(
  catalogue: Catalogue,
  line: string,
  options: OddsOptions = {},
): Promise<OddsTable> {
  if (!namesProcedure(line)) return diceOdds(line, options);
  const { procedure, args, settings } = await readCall(catalogue, line, options);
  return procedureOdds(procedure, args, settings);
}

/** One roll of such a line. */
export async function rollOf(
  catalogue: Catalogue,
  line: string,
  options: OddsOptions & RollOptions = {},
): Promise<Rolled> {
  if (!namesProcedure(line)) return rollDice(line, options);
  const { procedure, args, settings } = await readCall(catalogue, line, options);
  return rollProcedure(procedure, args, settings, options);
}
