import { checkLinks, checkName, type Links } from '../../../content/links.ts';
import { complaint } from '../../../content/messages.ts';
import { checkDeployment, checkObjectives, type Deployed } from '../../../content/placing.ts';
import { settingsIn } from '../../../content/settings.ts';
import type { Path } from '../../../content/source.ts';
import { fieldOf, pointsOf } from '../../../content/table.ts';
import type { Report } from '../../../content/validate.ts';
import { figureId } from '../../../contract/single-figures.ts';
import { CENTIMETRE } from '../../../field/length.ts';
import { contains } from '../../../field/polygon.ts';
import type { Field } from '../../../field/terrain.ts';
import { personalityLimit, priceOf, specialRulesOf } from '../bands.ts';
import { checkSpell } from '../magic/framework.ts';
import { musterOf } from '../muster.ts';
import { settings } from '../settings/index.ts';
import { ROLLED } from '../weather.ts';
import { flaw } from './messages.ts';
import type { Army, BandMember, WarbandPack, WarbandScenario } from './schema.ts';

const LINKS: Links<WarbandPack, 'abilities' | 'figures' | 'bands' | 'spells' | 'lists'> = {
  abilities: { spells: 'spells' },
  lists: { spells: 'spells' },
  figures: { rules: 'abilities' },
  bands: { figures: { figure: 'figures', list: 'lists', spells: 'spells' } },
  scenarios: { sides: { band: 'bands' } },
};

/** W20: whether each scenario's weather is rolled for, or is one of the pack's. */
function checkWeathers(pack: WarbandPack, report: Report): boolean[] {
  return Object.entries(pack.scenarios).map(
    ([id, { weather = ROLLED }]) =>
      weather === ROLLED || checkName(pack, 'weather', weather, flaw, ['scenarios', id, 'weather'], report),
  );
}

function checkMagic(pack: WarbandPack, report: Report): void {
  for (const [id, { studies, level }] of Object.entries(pack.abilities)) {
    if (studies && level === 0) report(['abilities', id, 'studies'], flaw('studiesWithoutLevel'));
    if (studies && Object.keys(pack.lists).length === 0)
      report(['abilities', id, 'studies'], flaw('noLists'));
  }
  for (const [id, { rules }] of Object.entries(pack.figures)) {
    const casting = [...new Set(rules)].filter((rule) => pack.abilities[rule]!.level > 0);
    if (casting.length > 1)
      report(['figures', id, 'rules'], flaw('twoCasterRules', { rules: casting.join(', ') }));
  }
  for (const [id, { spells }] of Object.entries(pack.lists)) {
    const name = spells.find((spell, index) => spells.indexOf(spell) < index);
    if (name) report(['lists', id, 'spells'], flaw('listedTwice', { name }));
  }
  for (const [id, { roll }] of Object.entries(pack.weather)) {
    const name = Object.keys(pack.weather).find((other) => pack.weather[other]!.roll === roll)!;
    if (name !== id) report(['weather', id, 'roll'], flaw('sameRoll', { roll, name }));
  }
}

/** W17. */
function checkStudies(
  pack: WarbandPack,
  { figure, list, spells }: BandMember,
  path: Path,
  report: Report,
): void {
  if (list === undefined && spells === undefined) return;
  const open = list === undefined ? Object.values(pack.lists) : [pack.lists[list]!];
  if (!specialRulesOf(pack, pack.figures[figure]!).some(({ studies }) => studies))
    report(path, flaw('notAStudent', { name: figure }));
  else if (spells && !open.some((one) => spells.every((spell) => one.spells.includes(spell))))
    report([...path, 'spells'], flaw('notInOneList', { spells: spells.join(', ') }));
}

/** W1: a band is held to the settings of each scenario that fields it, or else to the pack's. */
function checkBand(pack: WarbandPack, id: string, report: Report): void {
  const band = pack.bands[id]!;
  const path = ['bands', id];
  for (const [index, member] of band.figures.entries())
    checkStudies(pack, member, [...path, 'figures', index], report);
  const fielding = Object.values(pack.scenarios).filter(({ sides }) =>
    sides.some((side) => side.band === id),
  );
  for (const scenario of fielding.length > 0 ? fielding : [undefined]) {
    const limits = settingsIn(settings, pack, scenario);
    const { cost, personalities } = priceOf(pack, limits, band);
    const most = personalityLimit(limits);
    if (cost > limits.bandPoints) report(path, flaw('tooDear', { cost, most: limits.bandPoints }));
    if (personalities > most) report(path, flaw('tooManyPersonalities', { cost: personalities, most }));
    if (cost > limits.bandPoints || personalities > most) return;
  }
}

function deployed(pack: WarbandPack, field: Field, army: Army, path: Path, report: Report): Deployed[] {
  const { zone, recruits } = musterOf(pack, field, army);
  const count = recruits.filter(({ body }) => !body).length;
  if (count > 0) report([...path, 'zone'], flaw('noRoom', { count }));
  if (army.at.length > recruits.length)
    report([...path, 'at'], flaw('tooManySpots', { spots: army.at.length, figures: recruits.length }));
  return recruits.flatMap(({ figure, number, body }, index) => {
    if (body && !contains(zone, body)) report([...path, 'at', index], complaint('outsideZone'));
    const { name } = pack.figures[figure]!;
    return body
      ? [{ id: figureId(army.id, figure, number), name, body, path, spot: [...path, 'at', index] }]
      : [];
  });
}

function checkScenario(pack: WarbandPack, scenario: WarbandScenario, path: Path, report: Report): void {
  const field = fieldOf(scenario.table, CENTIMETRE);
  const figures = scenario.sides.flatMap((army, seat) =>
    deployed(pack, field, army, [...path, 'sides', seat], report),
  );
  checkDeployment(field, figures, report);
  checkObjectives(field, pointsOf(scenario.objectives, CENTIMETRE), path, report);
}

export function check(pack: WarbandPack, report: Report): void {
  const linked = [checkLinks(pack, LINKS, flaw, report), ...checkWeathers(pack, report)];
  for (const [id, spell] of Object.entries(pack.spells)) checkSpell(pack, spell, ['spells', id], report);
  if (linked.includes(false)) return;
  checkMagic(pack, report);
  for (const id of Object.keys(pack.bands)) checkBand(pack, id, report);
  for (const [id, scenario] of Object.entries(pack.scenarios))
    checkScenario(pack, scenario, ['scenarios', id], report);
}
