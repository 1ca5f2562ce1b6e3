import { checkAbilityIds } from '../../../content/abilities.ts';
import { complaint } from '../../../content/messages.ts';
import type { PackFormat } from '../../../content/pack.ts';
import { defaultSettings } from '../../../content/settings.ts';
import type { Path } from '../../../content/source.ts';
import { checkDeployment, checkOnTable } from '../../../content/table.ts';
import type { Report } from '../../../content/validate.ts';
import { isRider } from '../../../contract/baroque-look.ts';
import { sum } from '../../../dice/chance.ts';
import { SEATS } from '../../../engine/seats.ts';
import { CENTIMETRE } from '../../../field/length.ts';
import { contains, polygonsMeet } from '../../../field/polygon.ts';
import { withSuggestion } from '../../../text/suggest.ts';
import { bodyOf, contentOf, type Content, type Profile } from './content.ts';
import { isCommander } from '../formations.ts';
import { lairRefusal } from '../lairs.ts';
import { flaw, objection } from './messages.ts';
import { packSchema, type SabrePack, type SabreScenario, type UnitEntry } from './schema.ts';
import { settings } from '../settings/index.ts';
import { sheets } from './sheets.ts';
import { vocabulary } from '../vocabulary.ts';

/** Every name leads somewhere, which the other checks rely on. */
function checkNames(pack: SabrePack, report: Report): void {
  const check = (table: 'units' | 'weapons' | 'lists', name: string | undefined, ...path: Path): void => {
    if (name !== undefined && !Object.hasOwn(pack[table], name))
      report(path, withSuggestion(flaw(table, { name }), name, Object.keys(pack[table])));
  };
  for (const [id, { list, weapon, abilities }] of Object.entries(pack.units)) {
    check('lists', list, 'units', id, 'list');
    check('weapons', weapon, 'units', id, 'weapon');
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

function checkUnit(entry: UnitEntry, path: Path, report: Report): void {
  const foot = entry.role === 'foot';
  if (isRider(entry.look) === foot) report([...path, 'look'], flaw('wrongLook', { foot: String(foot) }));
  if (foot && entry.impetus > 0) report([...path, 'impetus'], flaw('onlyHorse'));
  if (isCommander(entry) !== entry.command > 0)
    report([...path, 'command'], flaw(entry.command > 0 ? 'onlyCommanders' : 'needsPoints'));
}

function checkPosting(content: Content, profile: Profile, path: Path, report: Report): void {
  const { seat, name: unit, posting, kind } = profile;
  const { entry } = kind;
  const { list } = content.scenario.sides[seat]!;
  const body = bodyOf(entry, posting);
  const zone = content.zones[seat];
  if (list !== undefined && entry.list !== list)
    report([...path, 'unit'], flaw('notInList', { unit: entry.name, list: content.pack.lists[list]!.name }));
  if (posting.formation && entry.formation !== 'either' && entry.formation !== posting.formation)
    report([...path, 'formation'], flaw('wrongFormation', { unit }));
  if (!posting.arrives) {
    if (zone && !contains(zone, body)) report([...path, 'at'], complaint('outsideZone'));
    return;
  }
  if (content.profiles.some((other) => other !== profile && other.id === profile.id))
    report([...path, 'id'], complaint('idTwice', { id: profile.id }));
  if (kind.commander) report([...path, 'arrives'], flaw('commanderLate'));
  const refusal = lairRefusal(content, profile, body);
  if (refusal)
    report([...path, 'at'], flaw('badLair', { why: objection(`refuse.${refusal.reason}`, refusal.about) }));
}

/** B1, B2. */
function checkForce(
  { settings: limits }: Content,
  profiles: readonly Profile[],
  path: Path,
  report: Report,
): void {
  const cost = sum(profiles.map(({ kind }) => kind.entry.cost));
  const count = profiles.filter(({ kind }) => kind.commander).length;
  const chiefs = profiles.filter(({ kind }) => kind.entry.role === 'chief').length;
  if (cost > limits.forcePoints) report(path, flaw('tooDear', { cost, most: limits.forcePoints }));
  if (chiefs !== 1) report(path, flaw('oneChief', { chiefs }));
  if (count > limits.mostCommanders)
    report(path, flaw('tooManyCommanders', { count, most: limits.mostCommanders }));
  if (count === profiles.length) report(path, flaw('noTroops'));
}

function checkScenario(pack: SabrePack, scenario: SabreScenario, path: Path, report: Report): void {
  const content = contentOf(pack, scenario, {
    ...defaultSettings(settings),
    ...pack.settings,
    ...scenario.settings,
  });
  const { field, profiles, zones } = content;
  const pathOf = ({ seat, posting }: Profile): Path => [
    ...path,
    'sides',
    seat,
    'units',
    scenario.sides[seat]!.units.indexOf(posting),
  ];
  const present = profiles.filter(({ posting }) => !posting.arrives);
  checkDeployment(
    field,
    present.map((profile) => ({
      ...profile,
      body: bodyOf(profile.kind.entry, profile.posting),
      path: pathOf(profile),
    })),
    report,
  );
  checkOnTable(field, scenario.objectives, CENTIMETRE, [...path, 'objectives'], report);
  for (const profile of profiles) checkPosting(content, profile, pathOf(profile), report);
  for (const seat of SEATS)
    checkForce(
      content,
      profiles.filter((profile) => profile.seat === seat),
      [...path, 'sides', seat, 'units'],
      report,
    );
  if (zones[0] && zones[1] && polygonsMeet(zones[0], zones[1]))
    report([...path, 'sides', 1, 'zone'], flaw('zoneMeetsEnemy'));
}

export const format: PackFormat<SabrePack> = {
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
    for (const [id, { short, long }] of Object.entries(pack.weapons))
      if (short > long) report(['weapons', id, 'short'], flaw('ranges'));
    for (const [id, entry] of Object.entries(pack.units)) checkUnit(entry, ['units', id], report);
    for (const [id, scenario] of Object.entries(pack.scenarios))
      checkScenario(pack, scenario, ['scenarios', id], report);
  },
  // Points and commanders are settings, so each battle's forces are checked again under its own.
  narrow: (pack) => pack,
  tables: (pack) => ({
    units: Object.entries(pack.units).map(([id, unit]) => ({ id, ...unit })),
    weapons: Object.entries(pack.weapons).map(([id, weapon]) => ({ id, ...weapon })),
  }),
};
