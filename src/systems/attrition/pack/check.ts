import { checkAbilityIds } from '../../../content/abilities.ts';
import { checkName } from '../../../content/links.ts';
import { complaint } from '../../../content/messages.ts';
import { checkDeployment, checkObjectives, type Deployed } from '../../../content/placing.ts';
import type { Path } from '../../../content/source.ts';
import { fieldOf, outlineOf, pointOf, pointsOf } from '../../../content/table.ts';
import type { Report } from '../../../content/validate.ts';
import { INCH } from '../../../field/length.ts';
import { contains } from '../../../field/polygon.ts';
import { checkOptions } from '../options/pack-check.ts';
import { checkVersions } from '../versions/checks.ts';
import { checkWords } from '../versions/word-check.ts';
import { deployedBody } from './content.ts';
import { flaw } from './messages.ts';
import { costOf, roleOf, type AttritionPack, type AttritionScenario, type UnitCard } from './schema.ts';

const QUALITY_CARDS = 4;

function checkUnitCard(pack: AttritionPack, card: UnitCard, path: Path, report: Report): void {
  if (!card.weapon !== !card.range)
    report([...path, card.weapon ? 'weapon' : 'range'], flaw('weaponAndRange'));
  const colours = card.companions.map((number, index) => {
    const companion = pack.cards[number];
    const at = [...path, 'companions', index];
    if (!companion) report(at, flaw('noCard', { number: String(number) }));
    else if (companion.colour === 'gold' || roleOf(number, companion) !== 'companion') {
      report(at, flaw('notACompanion', { number: String(number) }));
    }
    return companion?.colour;
  });
  if (colours[0] && colours[0] === colours[1]) report([...path, 'companions'], flaw('sameColour'));
}

function checkCards(pack: AttritionPack, report: Report): void {
  const inQuality = new Map<string, number>();
  for (const [key, card] of Object.entries(pack.cards)) {
    const path = ['cards', key];
    checkAbilityIds(card.abilities, pack.abilities, [...path, 'abilities'], report);
    if (card.colour === 'gold') checkUnitCard(pack, card, path, report);
    else if (card.quality !== undefined) {
      checkName(pack, 'qualities', card.quality, flaw, [...path, 'quality'], report);
      inQuality.set(card.quality, (inQuality.get(card.quality) ?? 0) + 1);
    } else if (roleOf(Number(key), card) === 'command' && card.colour !== 'green') {
      report([...path, 'colour'], flaw('commandColour'));
    }
  }
  for (const quality of Object.keys(pack.qualities)) {
    const held = inQuality.get(quality) ?? 0;
    if (held !== QUALITY_CARDS)
      report(['qualities', quality], flaw('qualityCount', { needed: QUALITY_CARDS, count: held }));
  }
}

function checkScenario(pack: AttritionPack, scenario: AttritionScenario, path: Path, report: Report): void {
  const field = fieldOf(scenario.table, INCH);
  const deployed: Deployed[] = [];
  for (const [seat, { units, zone }] of scenario.sides.entries()) {
    const cost = units.reduce((total, unit) => total + costOf(pack, unit), 0);
    if (scenario.points !== undefined && cost > scenario.points)
      report([...path, 'sides', seat], flaw('tooDear', { cost, most: scenario.points }));
    const outline = zone && outlineOf(zone, INCH);
    for (const [index, entry] of units.entries()) {
      const at = [...path, 'sides', seat, 'units', index];
      const card = pack.cards[entry.card];
      checkName(pack, 'qualities', entry.quality, flaw, [...at, 'quality'], report);
      if (outline && !contains(outline, pointOf(entry.at, INCH)))
        report([...at, 'at'], complaint('outsideZone'));
      if (card?.colour === 'gold')
        deployed.push({
          id: entry.id,
          name: entry.name ?? card.name,
          body: deployedBody(card, entry),
          path: at,
        });
      else report([...at, 'card'], flaw(card ? 'notGold' : 'noCard', { number: String(entry.card) }));
    }
  }
  checkDeployment(field, deployed, report);
  checkObjectives(field, pointsOf(scenario.objectives, INCH), path, report);
}

export function check(pack: AttritionPack, report: Report): void {
  checkCards(pack, report);
  checkVersions(pack, report);
  checkWords(pack, report);
  checkOptions(pack, report);
  for (const [id, scenario] of Object.entries(pack.scenarios))
    checkScenario(pack, scenario, ['scenarios', id], report);
}
