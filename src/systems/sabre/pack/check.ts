import { postingPath } from '../../../content/forces.ts';
import { checkLinks, type Links } from '../../../content/links.ts';
import { complaint } from '../../../content/messages.ts';
import { checkDeployment, checkObjectives, zonesMeet } from '../../../content/placing.ts';
import { settingsIn } from '../../../content/settings.ts';
import type { Path } from '../../../content/source.ts';
import type { Report } from '../../../content/validate.ts';
import { isRider } from '../../../contract/baroque-look.ts';
import { sum } from '../../../dice/chance.ts';
import { SEATS, type Seat } from '../../../engine/seats.ts';
import { contains } from '../../../field/polygon.ts';
import { isCommander } from '../formations.ts';
import { lairRefusal } from '../lairs.ts';
import { settings } from '../settings/index.ts';
import { bodyOf, contentOf, isInList, type Content, type Profile } from './content.ts';
import { flaw, objection } from './messages.ts';
import type { SabrePack, SabreScenario, UnitEntry } from './schema.ts';

const LINKS: Links<SabrePack, 'units' | 'weapons' | 'lists' | 'abilities'> = {
  units: { list: 'lists', weapon: 'weapons', abilities: 'abilities' },
  scenarios: { sides: { list: 'lists', units: { unit: 'units' } } },
};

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
  if (!isInList(list, entry))
    report([...path, 'unit'], flaw('notInList', { unit: entry.name, list: content.pack.lists[list!]!.name }));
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
function checkForce(content: Content, seat: Seat, path: Path, report: Report): void {
  const limits = content.settings;
  const profiles = content.profiles.filter((profile) => profile.seat === seat);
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
  const content = contentOf(pack, scenario, settingsIn(settings, pack, scenario));
  const { field, profiles, objectives, zones } = content;
  const pieces = profiles.map((profile) => ({
    ...profile,
    body: bodyOf(profile.kind.entry, profile.posting),
    path: postingPath(scenario, profile, path),
  }));
  const present = pieces.filter(({ posting }) => !posting.arrives);
  checkDeployment(field, present, report);
  checkObjectives(field, objectives, path, report);
  for (const profile of profiles)
    checkPosting(content, profile, postingPath(scenario, profile, path), report);
  for (const seat of SEATS) checkForce(content, seat, [...path, 'sides', seat, 'units'], report);
  if (zonesMeet(zones)) report([...path, 'sides', 1, 'zone'], flaw('zoneMeetsEnemy'));
}

export function check(pack: SabrePack, report: Report): void {
  if (!checkLinks(pack, LINKS, flaw, report)) return;
  for (const [id, { short, long }] of Object.entries(pack.weapons))
    if (short > long) report(['weapons', id, 'short'], flaw('ranges'));
  for (const [id, entry] of Object.entries(pack.units)) checkUnit(entry, ['units', id], report);
  for (const [id, scenario] of Object.entries(pack.scenarios))
    checkScenario(pack, scenario, ['scenarios', id], report);
}
