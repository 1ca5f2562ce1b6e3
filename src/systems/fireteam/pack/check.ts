import { postingPath } from '../../../content/forces.ts';
import { checkLinks, type Links } from '../../../content/links.ts';
import { complaint } from '../../../content/messages.ts';
import { checkDeployment, checkObjectives, zonesMeet } from '../../../content/placing.ts';
import { settingsIn } from '../../../content/settings.ts';
import type { Path } from '../../../content/source.ts';
import type { Report } from '../../../content/validate.ts';
import { sum } from '../../../dice/chance.ts';
import { SEATS, type Seat } from '../../../engine/seats.ts';
import { contains } from '../../../field/polygon.ts';
import { has } from '../kinds.ts';
import { settings } from '../settings/index.ts';
import { contentOf, type Content } from './content.ts';
import { flaw } from './messages.ts';
import type { FireteamPack, FireteamScenario } from './schema.ts';

const LINKS: Links<FireteamPack, 'units' | 'weapons' | 'powers' | 'armies' | 'abilities'> = {
  units: {
    army: 'armies',
    specialWeapon: 'weapons',
    power: 'powers',
    weapons: 'weapons',
    leaderWeapons: 'weapons',
    abilities: 'abilities',
  },
  scenarios: { sides: { army: 'armies', units: { unit: 'units' } } },
};

function checkEntries({ weapons, powers, units }: FireteamPack, report: Report): void {
  for (const [id, { range, radius, suppressing }] of Object.entries(weapons))
    if (range === 0 && (radius > 0 || suppressing))
      report(['weapons', id, radius > 0 ? 'radius' : 'suppressing'], flaw('meleeTemplate'));
  for (const [id, { effect, attack, radius }] of Object.entries(powers)) {
    if (effect === 'bolt' && attack === undefined) report(['powers', id, 'attack'], flaw('boltAttack'));
    if (effect === 'darkness' && radius === 0) report(['powers', id, 'radius'], flaw('darknessRadius'));
  }
  for (const [id, { figures, specialWeapon }] of Object.entries(units))
    if (figures === 1 && specialWeapon !== undefined)
      report(['units', id, 'specialWeapon'], flaw('noSpecialist'));
}

/** F2, F7, F8. */
function checkForce(content: Content, seat: Seat, path: Path, report: Report): void {
  const { pack, scenario, zones } = content;
  const { army } = scenario.sides[seat]!;
  const profiles = content.profiles.filter((profile) => profile.seat === seat);
  const [cost, most] = [sum(profiles.map(({ kind }) => kind.entry.cost)), content.settings.forcePoints];
  const commander = profiles.find(({ kind }) => has(kind, 'commander'));
  if (cost > most) report(path, flaw('tooDear', { cost, most }));
  for (const [index, profile] of profiles.entries()) {
    const { kind, name, posting, starts } = profile;
    const watches = !has(kind, 'neverAlert') && kind.kits.some(({ range, power }) => range > 0 || power);
    if (army !== undefined && kind.entry.army !== army)
      report([...path, index, 'unit'], flaw('notInArmy', { unit: name, army: pack.armies[army]!.name }));
    if (profile !== commander && has(kind, 'commander'))
      report([...path, index, 'unit'], flaw('twoCommanders'));
    if (posting.starts === 'alert' && !watches)
      report([...path, index, 'starts'], flaw('neverAlert', { unit: name }));
    if (starts.some((start) => zones[seat] && !contains(zones[seat], start)))
      report([...path, index, 'at'], complaint('outsideZone'));
  }
}

function checkScenario(pack: FireteamPack, scenario: FireteamScenario, path: Path, report: Report): void {
  const content = contentOf(pack, scenario, settingsIn(settings, pack, scenario));
  const figures = content.profiles.flatMap((profile) =>
    profile.starts.map((body, place) => ({
      id: profile.ids[place]!,
      name: profile.name,
      body,
      path: postingPath(scenario, profile, path),
    })),
  );
  // A unit's figures are placed together, and so are told of once.
  const told = new Set<string>();
  checkDeployment(content.field, figures, (place, message) => {
    if (!told.has(place.join())) report(place, message);
    told.add(place.join());
  });
  checkObjectives(content.field, content.objectives, path, report);
  for (const seat of SEATS) checkForce(content, seat, [...path, 'sides', seat, 'units'], report);
  if (zonesMeet(content.zones)) report([...path, 'sides', 1, 'zone'], flaw('zoneMeetsEnemy'));
}

export function check(pack: FireteamPack, report: Report): void {
  if (!checkLinks(pack, LINKS, flaw, report)) return;
  checkEntries(pack, report);
  for (const [id, scenario] of Object.entries(pack.scenarios))
    checkScenario(pack, scenario, ['scenarios', id], report);
}
