import { complaint } from '../../../content/messages.ts';
import type { PackFormat } from '../../../content/pack.ts';
import type { Path } from '../../../content/source.ts';
import { checkDeployment, fieldOf, pointOf, type Deployed } from '../../../content/table.ts';
import type { Report } from '../../../content/validate.ts';
import { figureId } from '../../../contract/single-figures.ts';
import { INCH } from '../../../field/length.ts';
import { contains, polygonsMeet, type Polygon } from '../../../field/polygon.ts';
import type { Field } from '../../../field/terrain.ts';
import { withSuggestion } from '../../../text/suggest.ts';
import { bandOf, costOf, countOf, musterOf, settingsOf, usualBand } from '../bands.ts';
import { flaw } from './messages.ts';
import {
  MOST,
  packSchema,
  type Army,
  type MagelordPack,
  type MagelordScenario,
  type Posting,
  type PowerEntry,
  type Verb,
} from './schema.ts';
import { settings, type Settings } from '../settings/index.ts';
import { sheets } from './sheets.ts';
import { ATTACK_CONDITIONS, vocabulary } from '../vocabulary.ts';

const HARMFUL: readonly Verb[] = ['wound', 'strike', 'drain', 'push'];
const HELPFUL: readonly Verb[] = ['heal', 'shift'];

/** Every name leads somewhere, which the other checks rely on. */
function checkNames(pack: MagelordPack, report: Report): void {
  const check = (
    table: 'figures' | 'powers' | 'factions' | 'abilities',
    name: string | undefined,
    ...path: Path
  ): void => {
    if (name !== undefined && !Object.hasOwn(pack[table], name))
      report(path, withSuggestion(flaw(table, { name }), name, Object.keys(pack[table])));
  };
  const checkBandNames = (band: readonly Posting[] = [], ...path: Path): void => {
    for (const [index, { figure }] of band.entries())
      check('figures', figure, ...path, 'band', index, 'figure');
  };
  for (const [id, { faction, rules, powers }] of Object.entries(pack.figures)) {
    check('factions', faction, 'figures', id, 'faction');
    for (const [index, rule] of rules.entries()) check('abilities', rule, 'figures', id, 'rules', index);
    for (const [index, power] of powers.entries()) check('powers', power, 'figures', id, 'powers', index);
  }
  for (const [id, { effects }] of Object.entries(pack.powers)) {
    for (const [index, { rule, figure }] of effects.entries()) {
      check('abilities', rule, 'powers', id, 'effects', index, 'rule');
      check('figures', figure, 'powers', id, 'effects', index, 'figure');
    }
  }
  for (const [id, { band }] of Object.entries(pack.factions)) checkBandNames(band, 'factions', id);
  for (const [id, { sides }] of Object.entries(pack.scenarios)) {
    for (const [seat, { faction, band }] of sides.entries()) {
      check('factions', faction, 'scenarios', id, 'sides', seat, 'faction');
      checkBandNames(band, 'scenarios', id, 'sides', seat);
    }
  }
}

function checkSpecialRules({ abilities }: MagelordPack, report: Report): void {
  for (const [id, { effects }] of Object.entries(abilities)) {
    for (const [index, { at, when }] of effects.entries()) {
      const idle = when.find(
        (condition) => condition !== 'wounded' && !ATTACK_CONDITIONS[at]?.includes(condition),
      );
      if (idle)
        report(
          ['abilities', id, 'effects', index, 'when'],
          flaw('neverHolds', { condition: vocabulary.conditions[idle] }),
        );
    }
  }
}

/** M6. */
function checkPower(pack: MagelordPack, { target, effects }: PowerEntry, path: Path, report: Report): void {
  for (const [index, { do: verb, rule, figure }] of effects.entries()) {
    const at = [...path, 'effects', index];
    if (HARMFUL.includes(verb) && target !== 'enemy') report(at, flaw('onlyOnEnemies'));
    if (HELPFUL.includes(verb) && target === 'enemy') report(at, flaw('onlyOnFriends'));
    if (verb === 'give' && rule === undefined) report(at, flaw('needsRule'));
    if (verb !== 'summon') continue;
    if (figure === undefined) report(at, flaw('needsFigure'));
    else if (pack.figures[figure]!.rank !== 'trooper') report([...at, 'figure'], flaw('summonsLeader'));
  }
}

/** M2, M7: what a band may be made of, whatever its points. It says whether the band can be mustered at all. */
function checkMakeUp(
  pack: MagelordPack,
  limits: Settings,
  faction: string,
  band: readonly Posting[],
  path: Path,
  report: Report,
): boolean {
  const mages = countOf(pack, band, 'mage');
  if (mages !== 1) report(path, flaw('oneMage', { count: mages }));
  if (band.length > MOST.figures)
    report(path, flaw('tooManyFigures', { count: band.length, most: MOST.figures }));
  for (const id of limits.mixedBands ? [] : new Set(band.map(({ figure }) => figure))) {
    const { name, faction: own } = pack.figures[id]!;
    if (own !== faction)
      report(path, flaw('foreign', { figure: name, faction: pack.factions[faction]!.name }));
  }
  return band.length <= MOST.figures;
}

function zoneOf({ zone }: Army): Polygon {
  return zone.map((spot) => pointOf(spot, INCH));
}

/** M1, M2: a band is held to the settings of the scenario that fields it. */
function checkArmy(
  pack: MagelordPack,
  limits: Settings,
  field: Field,
  army: Army,
  path: Path,
  report: Report,
): Deployed[] {
  const band = bandOf(pack, army);
  const bandPath = army.band ? [...path, 'band'] : ['factions', army.faction, 'band'];
  if (!checkMakeUp(pack, limits, army.faction, band, bandPath, report)) return [];
  const [cost, commanders] = [costOf(pack, band), countOf(pack, band, 'commander')];
  if (cost > limits.bandPoints) report(bandPath, flaw('tooDear', { cost, most: limits.bandPoints }));
  if (commanders > limits.mostCommanders)
    report(bandPath, flaw('tooManyCommanders', { count: commanders, most: limits.mostCommanders }));

  const recruits = musterOf(pack, field, army);
  const count = recruits.filter(({ body }) => !body).length;
  if (count > 0) report([...path, 'zone'], flaw('noRoom', { count }));
  return recruits.flatMap(({ figure, number, body }, index) => {
    const spot = band[index]!.at ? [...bandPath, index, 'at'] : [...path, 'zone'];
    if (body && !contains(zoneOf(army), body)) report(spot, complaint('outsideZone'));
    return body
      ? [{ id: figureId(army.id, figure, number), name: pack.figures[figure]!.name, body, path, spot }]
      : [];
  });
}

function checkScenario(pack: MagelordPack, scenario: MagelordScenario, path: Path, report: Report): void {
  const field = fieldOf(scenario.table, INCH);
  const limits = settingsOf(pack, scenario);
  const figures = scenario.sides.flatMap((army, seat) =>
    checkArmy(pack, limits, field, army, [...path, 'sides', seat], report),
  );
  if (polygonsMeet(zoneOf(scenario.sides[0]!), zoneOf(scenario.sides[1]!)))
    report([...path, 'sides', 1, 'zone'], flaw('zoneMeetsEnemy'));
  else checkDeployment(field, figures, report);
}

/** Two scenarios that field one faulty band would otherwise say so twice. */
function once(report: Report): Report {
  const said = new Set<string>();
  return (path, message) => {
    const key = JSON.stringify([path, message]);
    if (!said.has(key)) report(path, message);
    said.add(key);
  };
}

export const format: PackFormat<MagelordPack> = {
  settings,
  vocabulary,
  schema: packSchema,
  sheets,
  armies: { name: { en: 'Factions', fr: 'Factions' }, table: 'factions', key: 'faction', own: ['band'] },

  check(pack, each) {
    const report = once(each);
    let unknown = 0;
    checkNames(pack, (path, message) => {
      unknown++;
      report(path, message);
    });
    if (unknown > 0) return;
    checkSpecialRules(pack, report);
    for (const [id, { rank, powers }] of Object.entries(pack.figures))
      if (rank !== 'mage' && powers.length > 0) report(['figures', id, 'powers'], flaw('onlyMages'));
    for (const [id, power] of Object.entries(pack.powers)) checkPower(pack, power, ['powers', id], report);
    // Whether a band may mix factions is for each scenario's settings to say.
    const mixing = { ...settingsOf(pack), mixedBands: true };
    for (const [id, faction] of Object.entries(pack.factions))
      checkMakeUp(pack, mixing, id, usualBand(faction), ['factions', id, 'band'], report);
    for (const [id, scenario] of Object.entries(pack.scenarios))
      checkScenario(pack, scenario, ['scenarios', id], report);
  },

  // Points are a setting, so each battle's bands are checked again under its own.
  narrow: (pack) => pack,

  tables: (pack) => ({
    figures: Object.entries(pack.figures).map(([id, figure]) => ({ id, ...figure })),
    powers: Object.entries(pack.powers).map(([id, power]) => ({ id, ...power })),
    factions: Object.entries(pack.factions).map(([id, faction]) => ({
      id,
      name: faction.name,
      figures: usualBand(faction).length,
      cost: costOf(pack, usualBand(faction)),
    })),
  }),
};
