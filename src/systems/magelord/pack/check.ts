import { checkLinks, type Links } from '../../../content/links.ts';
import { complaint } from '../../../content/messages.ts';
import { checkDeployment, zonesMeet, type Deployed } from '../../../content/placing.ts';
import type { Path } from '../../../content/source.ts';
import { fieldOf, outlineOf } from '../../../content/table.ts';
import type { Report } from '../../../content/validate.ts';
import { figureId } from '../../../contract/single-figures.ts';
import { INCH } from '../../../field/length.ts';
import { contains, type Polygon } from '../../../field/polygon.ts';
import type { Field } from '../../../field/terrain.ts';
import { bandOf, costOf, countOf, settingsOf, usualBand } from '../bands.ts';
import { musterOf } from '../muster.ts';
import type { Settings } from '../settings/index.ts';
import { ATTACK_CONDITIONS, vocabulary } from '../vocabulary.ts';
import { flaw } from './messages.ts';
import {
  MOST,
  type Army,
  type MagelordPack,
  type MagelordScenario,
  type Posting,
  type PowerEntry,
  type Verb,
} from './schema.ts';

const HARMFUL: readonly Verb[] = ['wound', 'strike', 'drain', 'push'];
const HELPFUL: readonly Verb[] = ['heal', 'shift'];

const LINKS: Links<MagelordPack, 'figures' | 'powers' | 'factions' | 'abilities'> = {
  figures: { faction: 'factions', rules: 'abilities', powers: 'powers' },
  powers: { effects: { rule: 'abilities', figure: 'figures' } },
  factions: { band: { figure: 'figures' } },
  scenarios: { sides: { faction: 'factions', band: { figure: 'figures' } } },
};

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
  return outlineOf(zone, INCH);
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
  if (zonesMeet(scenario.sides.map(zoneOf))) report([...path, 'sides', 1, 'zone'], flaw('zoneMeetsEnemy'));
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

export function check(pack: MagelordPack, each: Report): void {
  const report = once(each);
  if (!checkLinks(pack, LINKS, flaw, report)) return;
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
}
