import { checkAbilityIds } from '../../../content/abilities.ts';
import { complaint } from '../../../content/messages.ts';
import type { PackFormat } from '../../../content/pack.ts';
import { defaultSettings } from '../../../content/settings.ts';
import type { Path } from '../../../content/source.ts';
import { checkDeployment, checkOnTable, fieldOf, type Deployed } from '../../../content/table.ts';
import type { Report } from '../../../content/validate.ts';
import { figureId } from '../../../contract/single-figures.ts';
import { CENTIMETRE } from '../../../field/length.ts';
import { contains } from '../../../field/polygon.ts';
import type { Field } from '../../../field/terrain.ts';
import { withSuggestion } from '../../../text/suggest.ts';
import { costOf, isPersonality, personalityLimit, priceOf, specialRulesOf } from '../bands.ts';
import { checkSpell } from '../magic/framework.ts';
import { musterOf } from '../muster.ts';
import { flaw } from './messages.ts';
import { packSchema, type Army, type BandMember, type WarbandPack, type WarbandScenario } from './schema.ts';
import { settings, type Settings } from '../settings/index.ts';
import { sheets } from './sheets.ts';
import { vocabulary } from '../vocabulary.ts';
import { ROLLED } from '../weather.ts';

const MISSING = {
  figures: 'noFigure',
  bands: 'noBand',
  spells: 'noSpell',
  lists: 'noList',
  weather: 'noWeather',
} as const;

function checkName(
  pack: WarbandPack,
  table: keyof typeof MISSING,
  name: string | undefined,
  path: Path,
  report: Report,
): void {
  if (name === undefined || Object.hasOwn(pack[table], name)) return;
  report(path, withSuggestion(flaw(MISSING[table], { name }), name, Object.keys(pack[table])));
}

/** Every name leads somewhere, which the other checks rely on. */
function checkNames(pack: WarbandPack, report: Report): void {
  const checkSpells = (spells: readonly string[], path: Path): void => {
    for (const [index, spell] of spells.entries())
      checkName(pack, 'spells', spell, [...path, 'spells', index], report);
  };
  for (const [id, { spells }] of Object.entries(pack.abilities)) checkSpells(spells, ['abilities', id]);
  for (const [id, { spells }] of Object.entries(pack.lists)) checkSpells(spells, ['lists', id]);
  for (const [id, { rules }] of Object.entries(pack.figures))
    checkAbilityIds(rules, pack.abilities, ['figures', id, 'rules'], report);
  for (const [id, { figures }] of Object.entries(pack.bands)) {
    for (const [index, { figure, list, spells = [] }] of figures.entries()) {
      const path = ['bands', id, 'figures', index];
      checkName(pack, 'figures', figure, [...path, 'figure'], report);
      checkName(pack, 'lists', list, [...path, 'list'], report);
      checkSpells(spells, path);
    }
  }
  for (const [id, { sides, weather }] of Object.entries(pack.scenarios)) {
    for (const [seat, { band }] of sides.entries())
      checkName(pack, 'bands', band, ['scenarios', id, 'sides', seat, 'band'], report);
    if (weather !== ROLLED) checkName(pack, 'weather', weather, ['scenarios', id, 'weather'], report);
  }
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

function settingsOf(pack: WarbandPack, scenario?: WarbandScenario): Settings {
  return { ...defaultSettings(settings), ...pack.settings, ...scenario?.settings };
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
    const limits = settingsOf(pack, scenario);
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
  checkOnTable(field, scenario.objectives, CENTIMETRE, [...path, 'objectives'], report);
}

export const format: PackFormat<WarbandPack> = {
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
    for (const [id, spell] of Object.entries(pack.spells)) checkSpell(pack, spell, ['spells', id], report);
    if (unknown > 0) return;
    checkMagic(pack, report);
    for (const id of Object.keys(pack.bands)) checkBand(pack, id, report);
    for (const [id, scenario] of Object.entries(pack.scenarios))
      checkScenario(pack, scenario, ['scenarios', id], report);
  },
  narrow(pack) {
    const fielded = Object.values(pack.scenarios).flatMap(({ sides }) => sides.map(({ band }) => band));
    return { ...pack, bands: Object.fromEntries(fielded.map((id) => [id, pack.bands[id]!])) };
  },
  tables(pack) {
    const limits = settingsOf(pack);
    return {
      figures: Object.entries(pack.figures).map(([id, figure]) => ({
        id,
        ...figure,
        cost: costOf(pack, limits, figure),
        personality: isPersonality(pack, limits, figure),
      })),
      bands: Object.entries(pack.bands).map(([id, band]) => ({
        id,
        name: band.name,
        ...priceOf(pack, limits, band),
        pool: band.pool,
      })),
      spells: Object.entries(pack.spells).map(([id, spell]) => ({ id, ...spell })),
    };
  },
};
