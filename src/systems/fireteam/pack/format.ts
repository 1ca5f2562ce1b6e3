import { checkAbilityIds } from '../../../content/abilities.ts';
import { complaint } from '../../../content/messages.ts';
import type { PackFormat } from '../../../content/pack.ts';
import { defaultSettings } from '../../../content/settings.ts';
import type { Path } from '../../../content/source.ts';
import { checkDeployment, checkOnTable } from '../../../content/table.ts';
import type { Report } from '../../../content/validate.ts';
import { sum } from '../../../dice/chance.ts';
import { SEATS, type Seat } from '../../../engine/seats.ts';
import { INCH } from '../../../field/length.ts';
import { contains, polygonsMeet } from '../../../field/polygon.ts';
import { withSuggestion } from '../../../text/suggest.ts';
import { contentOf, type Content } from './content.ts';
import { has } from '../kinds.ts';
import { flaw } from './messages.ts';
import { packSchema, type FireteamPack, type FireteamScenario } from './schema.ts';
import { settings } from '../settings/index.ts';
import { sheets } from './sheets.ts';
import { vocabulary } from '../vocabulary.ts';

/** Every name leads somewhere, which the other checks rely on. */
function checkNames(pack: FireteamPack, report: Report): void {
  const check = (
    table: 'units' | 'weapons' | 'powers' | 'armies',
    name: string | undefined,
    ...path: Path
  ): void => {
    if (name !== undefined && !Object.hasOwn(pack[table], name))
      report(path, withSuggestion(flaw(table, { name }), name, Object.keys(pack[table])));
  };
  for (const [id, entry] of Object.entries(pack.units)) {
    check('armies', entry.army, 'units', id, 'army');
    check('weapons', entry.specialWeapon, 'units', id, 'specialWeapon');
    check('powers', entry.power, 'units', id, 'power');
    for (const key of ['weapons', 'leaderWeapons'] as const)
      for (const [index, weapon] of entry[key].entries()) check('weapons', weapon, 'units', id, key, index);
    checkAbilityIds(entry.abilities, pack.abilities, ['units', id, 'abilities'], report);
  }
  for (const [id, { sides }] of Object.entries(pack.scenarios)) {
    for (const [seat, { army, units }] of sides.entries()) {
      check('armies', army, 'scenarios', id, 'sides', seat, 'army');
      for (const [index, { unit }] of units.entries())
        check('units', unit, 'scenarios', id, 'sides', seat, 'units', index, 'unit');
    }
  }
}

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
  const content = contentOf(pack, scenario, {
    ...defaultSettings(settings),
    ...pack.settings,
    ...scenario.settings,
  });
  const figures = content.profiles.flatMap(({ ids, name, seat, posting, starts }) =>
    starts.map((body, place) => ({
      id: ids[place]!,
      name,
      body,
      path: [...path, 'sides', seat, 'units', scenario.sides[seat]!.units.indexOf(posting)],
    })),
  );
  // A unit's figures are placed together, and so are told of once.
  const told = new Set<string>();
  checkDeployment(content.field, figures, (place, message) => {
    if (!told.has(place.join())) report(place, message);
    told.add(place.join());
  });
  checkOnTable(content.field, scenario.objectives, INCH, [...path, 'objectives'], report);
  for (const seat of SEATS) checkForce(content, seat, [...path, 'sides', seat, 'units'], report);
  const [first, second] = content.zones;
  if (first && second && polygonsMeet(first, second))
    report([...path, 'sides', 1, 'zone'], flaw('zoneMeetsEnemy'));
}

function rowsOf(table: Readonly<Record<string, object>>): object[] {
  return Object.entries(table).map(([id, entry]) => ({ id, ...entry }));
}

export const format: PackFormat<FireteamPack> = {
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
    checkEntries(pack, report);
    for (const [id, scenario] of Object.entries(pack.scenarios))
      checkScenario(pack, scenario, ['scenarios', id], report);
  },
  // Points are a setting, so each battle's forces are checked again under its own.
  narrow: (pack) => pack,
  tables: ({ units, weapons, powers }) => ({
    units: rowsOf(units),
    weapons: rowsOf(weapons),
    powers: rowsOf(powers),
  }),
};
