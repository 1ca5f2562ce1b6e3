import { checkAbilityIds } from '../../../content/abilities.ts';
import { complaint } from '../../../content/messages.ts';
import type { PackFormat } from '../../../content/pack.ts';
import { defaultSettings } from '../../../content/settings.ts';
import type { Path } from '../../../content/source.ts';
import { checkDeployment, checkOnTable } from '../../../content/table.ts';
import type { Report } from '../../../content/validate.ts';
import { isVehicleModel } from '../../../contract/modern-look.ts';
import { sum } from '../../../dice/chance.ts';
import { SEATS, type Seat } from '../../../engine/seats.ts';
import { INCH } from '../../../field/length.ts';
import { contains, polygonsMeet } from '../../../field/polygon.ts';
import { obstacleUnder } from '../../../field/terrain.ts';
import { withSuggestion } from '../../../text/suggest.ts';
import { contentOf, type Content, type Profile } from './content.ts';
import { startBoard } from '../deployment.ts';
import { hasSeatsFor } from '../legality.ts';
import { flaw } from './messages.ts';
import { packSchema, type PlatoonPack, type PlatoonScenario, type UnitEntry } from './schema.ts';
import { settings } from '../settings/index.ts';
import { sheets } from './sheets.ts';
import { vocabulary } from '../vocabulary.ts';

/** P1: whether a force of this list may take a unit. */
export function isInList({ lists }: PlatoonPack, list: string | undefined, entry: UnitEntry): boolean {
  return list === undefined || entry.list === list || entry.list === lists[list]?.builtOn;
}

/** Every name leads somewhere, which the other checks rely on. */
function checkNames(pack: PlatoonPack, report: Report): void {
  const check = (table: 'units' | 'weapons' | 'lists', name: string | undefined, ...path: Path): void => {
    if (name !== undefined && !Object.hasOwn(pack[table], name))
      report(path, withSuggestion(flaw(table, { name }), name, Object.keys(pack[table])));
  };
  for (const [id, { builtOn }] of Object.entries(pack.lists)) check('lists', builtOn, 'lists', id, 'builtOn');
  for (const [id, { list, arms, weapons, abilities }] of Object.entries(pack.units)) {
    check('lists', list, 'units', id, 'list');
    check('weapons', arms, 'units', id, 'arms');
    for (const [index, weapon] of weapons.entries()) check('weapons', weapon, 'units', id, 'weapons', index);
    checkAbilityIds(abilities, pack.abilities, ['units', id, 'abilities'], report);
  }
  for (const [id, { sides }] of Object.entries(pack.scenarios)) {
    for (const [seat, { list, units }] of sides.entries()) {
      check('lists', list, 'scenarios', id, 'sides', seat, 'list');
      for (const [index, { unit }] of units.entries())
        check('units', unit, 'scenarios', id, 'sides', seat, 'units', index, 'unit');
    }
  }
}

function checkUnit(pack: PlatoonPack, entry: UnitEntry, path: Path, report: Report): void {
  const vehicle = entry.role === 'vehicle';
  if (entry.model && isVehicleModel(entry.model) !== vehicle) report([...path, 'model'], flaw('wrongModel'));
  if (vehicle) return;
  for (const key of ['armour', 'drive', 'seats', 'turretless'] as const)
    if (entry[key]) report([...path, key], flaw('onlyVehicles'));
  const needed = sum(entry.weapons.map((id) => pack.weapons[id]!.crew));
  if (needed > entry.men) report([...path, 'men'], flaw('tooFewMen', { needed, men: entry.men }));
}

/** P4, P10: each unit has ground that it may stand on, or a seat. */
function checkPosting(
  content: Content,
  { slot, seat, name, posting, kind, start }: Profile,
  path: Path,
  report: Report,
): void {
  const { ground, zones, profiles } = content;
  if (posting.aboard === undefined) {
    if (zones[seat] && !contains(zones[seat], start)) report([...path, 'at'], complaint('outsideZone'));
    if (!obstacleUnder(ground.field, start) && obstacleUnder(ground.barriers[kind.drive], start))
      report([...path, 'at'], flaw('wrongGround', { unit: name }));
    return;
  }
  const transport = profiles.find(
    (other) => other.id === posting.aboard && other.seat === seat && other.kind.entry.seats > 0,
  );
  if (!transport) {
    report([...path, 'aboard'], flaw('noTransport', { name: posting.aboard }));
    return;
  }
  const board = startBoard(content);
  if (!hasSeatsFor(content, board, board.units[transport.slot]!, board.units[slot]!))
    report([...path, 'aboard'], flaw('noSeats', { unit: name, transport: transport.name }));
}

/** P1. */
function checkForce(content: Content, seat: Seat, path: Path, report: Report): void {
  const { pack, scenario, settings: limits } = content;
  const { list } = scenario.sides[seat]!;
  const profiles = content.profiles.filter((profile) => profile.seat === seat);
  const cost = sum(profiles.map(({ kind }) => kind.entry.cost));
  const squads = profiles.filter(({ kind }) => kind.entry.role === 'squad').length;
  if (cost > limits.forcePoints)
    report([...path, 'units'], flaw('tooDear', { cost, most: limits.forcePoints }));
  if (squads < limits.leastSquads)
    report([...path, 'units'], flaw('tooFewSquads', { squads, least: limits.leastSquads }));
  for (const [index, profile] of profiles.entries()) {
    const { entry } = profile.kind;
    if (!isInList(pack, list, entry))
      report(
        [...path, 'units', index, 'unit'],
        flaw('notInList', { unit: entry.name, list: pack.lists[list!]!.name }),
      );
    checkPosting(content, profile, [...path, 'units', index], report);
  }
}

function checkScenario(pack: PlatoonPack, scenario: PlatoonScenario, path: Path, report: Report): void {
  const content = contentOf(pack, scenario, {
    ...defaultSettings(settings),
    ...pack.settings,
    ...scenario.settings,
  });
  const { field } = content.ground;
  const pieces = content.profiles.map(({ id, name, seat, posting, start }) => ({
    id,
    name,
    body: start,
    path: [...path, 'sides', seat, 'units', scenario.sides[seat]!.units.indexOf(posting)],
    riding: posting.aboard !== undefined,
  }));
  checkDeployment(
    field,
    pieces.filter(({ riding }) => !riding),
    report,
  );
  for (const piece of pieces) {
    const twin = piece.riding && pieces.some((other) => other !== piece && other.id === piece.id);
    if (twin) report([...piece.path, 'id'], complaint('idTwice', { id: piece.id }));
  }
  checkOnTable(field, scenario.objectives, INCH, [...path, 'objectives'], report);
  for (const seat of SEATS) checkForce(content, seat, [...path, 'sides', seat], report);
  const [first, second] = content.zones;
  if (first && second && polygonsMeet(first, second))
    report([...path, 'sides', 1, 'zone'], flaw('zoneMeetsEnemy'));
}

export const format: PackFormat<PlatoonPack> = {
  settings,
  vocabulary,
  schema: packSchema,
  sheets,
  check(pack, report) {
    let unknown = 0;
    checkNames(pack, (path, message) => {
      unknown++;
      report(path, message);
    });
    if (unknown > 0) return;
    for (const [id, { range, leastRange }] of Object.entries(pack.weapons))
      if (leastRange >= range) report(['weapons', id, 'leastRange'], flaw('leastRange'));
    for (const [id, entry] of Object.entries(pack.units)) checkUnit(pack, entry, ['units', id], report);
    for (const [id, scenario] of Object.entries(pack.scenarios))
      checkScenario(pack, scenario, ['scenarios', id], report);
  },
  // Points and squads are settings, so each battle's forces are checked again under its own.
  narrow: (pack) => pack,
  tables: (pack) => ({
    units: Object.entries(pack.units).map(([id, unit]) => ({ id, ...unit })),
    weapons: Object.entries(pack.weapons).map(([id, weapon]) => ({ id, ...weapon })),
  }),
};
