import { checkLinks, type Links } from '../../../content/links.ts';
import { complaint } from '../../../content/messages.ts';
import { checkDeployment } from '../../../content/placing.ts';
import { settingsIn } from '../../../content/settings.ts';
import type { Path } from '../../../content/source.ts';
import type { Report } from '../../../content/validate.ts';
import { otherSeat, SEATS, type Seat } from '../../../engine/seats.ts';
import { corners } from '../../../field/body.ts';
import { polygonsMeet } from '../../../field/polygon.ts';
import { intruderAmong, isInZone, mustered } from '../deployment.ts';
import { barrierOnWay } from '../ground.ts';
import { settings } from '../settings/index.ts';
import { contentOf, type Content } from './content.ts';
import { flaw } from './messages.ts';
import type { ChargePack, ChargeScenario } from './schema.ts';

const LINKS: Links<ChargePack, 'troops' | 'abilities'> = {
  troops: { attributes: 'abilities' },
  scenarios: { sides: { units: { troop: 'troops' } } },
};

/** C3, C4, C13. */
function checkArmy(content: Content, seat: Seat, path: Path, report: Report): void {
  const { entry, profiles, zone } = content.hosts[seat];
  const army = profiles.map(mustered);
  const intruder = intruderAmong(content, army);
  for (const [index, unit] of army.entries()) {
    const at = [...path, 'units', index, 'at'];
    if (barrierOnWay(content.barriers[unit.formation], unit, unit)?.impassable === false)
      report(at, flaw('wrongGround'));
    if (!isInZone(content, unit)) report(at, complaint('outsideZone'));
    if (unit === intruder) report(at, flaw('mixed'));
    if (entry.units[index]!.general && !profiles[index]!.general)
      report([...path, 'units', index, 'general'], flaw('twoGenerals'));
  }
  const enemy = content.hosts[otherSeat(seat)];
  const theirs = enemy.zone ? [enemy.zone] : enemy.profiles.map(({ start }) => corners(start));
  if (zone && theirs.some((outline) => polygonsMeet(zone, outline)))
    report([...path, 'zone'], flaw('zoneMeetsEnemy'));
}

function checkScenario(pack: ChargePack, scenario: ChargeScenario, path: Path, report: Report): void {
  const content = contentOf(pack, scenario, settingsIn(settings, pack, scenario));
  const deployed = SEATS.flatMap((seat) =>
    content.hosts[seat].profiles.map(({ id, name, start }, index) => ({
      id,
      name,
      body: start,
      path: [...path, 'sides', seat, 'units', index],
    })),
  );
  checkDeployment(content.field, deployed, report);
  for (const seat of SEATS) checkArmy(content, seat, [...path, 'sides', seat], report);
}

export function check(pack: ChargePack, report: Report): void {
  if (!checkLinks(pack, LINKS, flaw, report)) return;
  for (const [id, scenario] of Object.entries(pack.scenarios))
    checkScenario(pack, scenario, ['scenarios', id], report);
}
