import { checkAbilityIds } from '../../../content/abilities.ts';
import { complaint } from '../../../content/messages.ts';
import type { PackFormat } from '../../../content/pack.ts';
import { defaultSettings } from '../../../content/settings.ts';
import type { Path } from '../../../content/source.ts';
import { checkDeployment } from '../../../content/table.ts';
import type { Report } from '../../../content/validate.ts';
import { otherSeat, SEATS, type Seat } from '../../../engine/seats.ts';
import { corners } from '../../../field/body.ts';
import { polygonsMeet } from '../../../field/polygon.ts';
import { withSuggestion } from '../../../text/suggest.ts';
import { contentOf, type Content } from './content.ts';
import { intruderAmong, isInZone, mustered } from '../deployment.ts';
import { barrierOnWay } from '../ground.ts';
import { flaw } from './messages.ts';
import { packSchema, type ChargePack } from './schema.ts';
import { settings } from '../settings/index.ts';
import { sheets } from './sheets.ts';
import { vocabulary } from '../vocabulary.ts';

/** Every name leads somewhere, which the other checks rely on. */
function checkNames(pack: ChargePack, report: Report): void {
  for (const [id, { attributes }] of Object.entries(pack.troops))
    checkAbilityIds(attributes, pack.abilities, ['troops', id, 'attributes'], report);
  for (const [id, { sides }] of Object.entries(pack.scenarios)) {
    for (const [seat, { units }] of sides.entries()) {
      for (const [index, { troop: name }] of units.entries()) {
        if (Object.hasOwn(pack.troops, name)) continue;
        report(
          ['scenarios', id, 'sides', seat, 'units', index, 'troop'],
          withSuggestion(flaw('noTroop', { name }), name, Object.keys(pack.troops)),
        );
      }
    }
  }
}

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

export const format: PackFormat<ChargePack> = {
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
    for (const [id, scenario] of Object.entries(pack.scenarios)) {
      const content = contentOf(pack, scenario, {
        ...defaultSettings(settings),
        ...pack.settings,
        ...scenario.settings,
      });
      const pathOf = (seat: Seat): Path => ['scenarios', id, 'sides', seat];
      const deployed = SEATS.flatMap((seat) =>
        content.hosts[seat].profiles.map((unit, index) => ({
          id: unit.id,
          name: unit.name,
          body: unit.start,
          path: [...pathOf(seat), 'units', index],
        })),
      );
      checkDeployment(content.field, deployed, report);
      for (const seat of SEATS) checkArmy(content, seat, pathOf(seat), report);
    }
  },
  // C3, C4: settings decide where a unit may start.
  narrow: (pack) => pack,
  tables: (pack) => ({ troops: Object.entries(pack.troops).map(([id, troop]) => ({ id, ...troop })) }),
};
