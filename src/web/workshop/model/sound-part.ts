import { isData, type Data } from '../../../content/source.ts';
import { writeYaml } from '../../../content/write-yaml.ts';
import { changed, valueAt } from './changes.ts';
import { readOwn, type Base, type Flaw, type Reading } from './reading.ts';

/** An ability, the card that bears it, its unit, an army, a scenario: no chain of names is much longer. */
const MOST_ROUNDS = 8;

function canBeLeftOut({ system, data: shipped }: Base, data: Data, { path }: Flaw): boolean {
  const [table = '', key] = path.map(String);
  const entry = key === undefined ? undefined : valueAt(data, [table, key]);
  if (entry === undefined) return false;
  if (table === 'scenarios' || table === 'abilities') return true;
  // A slip may hide what an entry was, so the shipped one is asked about too.
  return [entry, valueAt(shipped, [table, key!]) ?? entry].every(
    (one) => isData(one) && system.editing?.onlyByName?.(table, key!, one),
  );
}

/** Leaving an entry out gives a problem to each that names it, which goes in the next round. */
function prune(base: Base, whole: Reading): Reading | undefined {
  let reading = whole;
  for (let round = 0; round < MOST_ROUNDS && reading.flaws.length > 0; round++) {
    const { own, data, flaws } = reading;
    const entries = flaws.filter((flaw) => canBeLeftOut(base, data, flaw));
    if (!own || entries.length === 0) return undefined;
    const removals = entries.map(({ path }) => ({ path: path.slice(0, 2), value: undefined }));
    reading = readOwn(base, '', changed(base.underlay, own, removals));
  }
  const playable = reading.flaws.length === 0 && Object.keys(reading.pack.scenarios).length > 0;
  return playable ? { ...reading, text: writeYaml(reading.own!) } : undefined;
}

const known = new WeakMap<Reading, Reading | undefined>();

/**
 * A project without its problems and all that they touch, if any scenario is left. Nothing is guessed or put back
 * as shipped, so each of those scenarios plays as it will once the rest is mended.
 */
export function soundPart(base: Base, reading: Reading): Reading | undefined {
  if (reading.flaws.length === 0) return reading;
  if (!known.has(reading)) known.set(reading, prune(base, reading));
  return known.get(reading);
}

export function canPlay(base: Base, reading: Reading, scenario: string): boolean {
  return valueAt(soundPart(base, reading)?.pack, ['scenarios', scenario]) !== undefined;
}
