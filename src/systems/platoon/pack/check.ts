import { postingPath } from '../../../content/forces.ts';
import { checkLinks, type Links } from '../../../content/links.ts';
import { complaint } from '../../../content/messages.ts';
import { checkDeployment, checkObjectives, zonesMeet } from '../../../content/placing.ts';
import { settingsIn } from '../../../content/settings.ts';
import type { Path } from '../../../content/source.ts';
import type { Report } from '../../../content/validate.ts';
import { isVehicleModel } from '../../../contract/modern-look.ts';
import { sum } from '../../../dice/chance.ts';
import { SEATS, type Seat } from '../../../engine/seats.ts';
import { contains } from '../../../field/polygon.ts';
import { obstacleUnder } from '../../../field/terrain.ts';
import { startBoard } from '../deployment.ts';
import { hasSeatsFor } from '../legality.ts';
import { settings } from '../settings/index.ts';
import { contentOf, isInList, type Content, type Profile } from './content.ts';
import { flaw } from './messages.ts';
import type { PlatoonPack, PlatoonScenario, UnitEntry } from './schema.ts';

const LINKS: Links<PlatoonPack, 'units' | 'weapons' | 'lists' | 'abilities'> = {
  lists: { builtOn: 'lists' },
  units: { list: 'lists', arms: 'weapons', weapons: 'weapons', abilities: 'abilities' },
  scenarios: { sides: { list: 'lists', units: { unit: 'units' } } },
};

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
  const content = contentOf(pack, scenario, settingsIn(settings, pack, scenario));
  const { ground, profiles, objectives, zones } = content;
  const pieces = profiles.map((profile) => ({
    ...profile,
    body: profile.start,
    path: postingPath(scenario, profile, path),
  }));
  const afoot = pieces.filter(({ posting }) => posting.aboard === undefined);
  checkDeployment(ground.field, afoot, report);
  for (const rider of pieces.filter((piece) => !afoot.includes(piece))) {
    if (pieces.some((other) => other !== rider && other.id === rider.id))
      report([...rider.path, 'id'], complaint('idTwice', { id: rider.id }));
  }
  checkObjectives(ground.field, objectives, path, report);
  for (const seat of SEATS) checkForce(content, seat, [...path, 'sides', seat], report);
  if (zonesMeet(zones)) report([...path, 'sides', 1, 'zone'], flaw('zoneMeetsEnemy'));
}

export function check(pack: PlatoonPack, report: Report): void {
  if (!checkLinks(pack, LINKS, flaw, report)) return;
  for (const [id, { range, leastRange }] of Object.entries(pack.weapons))
    if (leastRange >= range) report(['weapons', id, 'leastRange'], flaw('leastRange'));
  for (const [id, entry] of Object.entries(pack.units)) checkUnit(pack, entry, ['units', id], report);
  for (const [id, scenario] of Object.entries(pack.scenarios))
    checkScenario(pack, scenario, ['scenarios', id], report);
}
