import type { Path } from '../../../content/source.ts';
import type { Report } from '../../../content/validate.ts';
import { withSuggestion } from '../../../text/suggest.ts';
import { textsFrom } from '../../../text/words.ts';
import { roleOf, type AttritionPack, type AttritionScenario, type UnitCard } from '../pack/schema.ts';

const flaw = textsFrom({
  pictures: {
    en: 'The pack has no picture called “{name}” (A33).',
    fr: 'Le paquet n’a aucune image du nom de « {name} » (A33).',
  },
  obstacles: {
    en: 'The pack has no obstacle called “{name}” (A33).',
    fr: 'Le paquet n’a aucun obstacle du nom de « {name} » (A33).',
  },
  roundDepth: {
    en: 'A round base is as deep as its frontage. Leave out “depth”.',
    fr: 'Un socle rond est aussi profond que large. Retirez « depth ».',
  },
  arcWithoutWeapon: {
    en: 'An arc says where a unit shoots, and this one has no missile weapon (A33).',
    fr: 'Un arc indique où tire une unité, et celle-ci n’a pas d’arme de tir (A33).',
  },
  notASkill: {
    en: 'Card {number} cannot be dealt as a skill: that takes a green, blue or red card numbered 100 or more, with no quality (A32).',
    fr: 'La carte {number} ne peut pas servir de compétence : il faut une carte verte, bleue ou rouge, numérotée à partir de 100 et sans qualité (A32).',
  },
  noSide: {
    en: 'Neither side has the id “{name}”.',
    fr: 'Aucun des deux camps n’a l’identifiant « {name} ».',
  },
  raidParts: {
    en: 'A raid needs “raiders”, one objective with “role: prize”, and one or more with “role: exit” (A32).',
    fr: 'Un raid demande « raiders », un objectif avec « role: prize », et au moins un avec « role: exit » (A32).',
  },
});

function checkName(
  pack: AttritionPack,
  table: 'pictures' | 'obstacles',
  name: string | undefined,
  path: Path,
  report: Report,
): void {
  const known = Object.keys(pack[table] ?? {});
  if (name !== undefined && !known.includes(name))
    report(path, withSuggestion(flaw(table, { name }), name, known));
}

function checkPiece(pack: AttritionPack, card: UnitCard, path: Path, report: Report): void {
  checkName(pack, 'pictures', card.picture, [...path, 'picture'], report);
  for (const [index, name] of (card.crosses ?? []).entries())
    checkName(pack, 'obstacles', name, [...path, 'crosses', index], report);
  if (card.round && card.depth !== undefined) report([...path, 'depth'], flaw('roundDepth'));
  if (card.arc && card.range === undefined) report([...path, 'arc'], flaw('arcWithoutWeapon'));
}

function checkRaid({ raiders, sides, objectives }: AttritionScenario, path: Path, report: Report): void {
  const count = (role: string): number => objectives.filter((objective) => objective.role === role).length;
  if (raiders === undefined && count('prize') + count('exit') === 0) return;
  const ids = sides.map(({ id }) => id);
  if (raiders === undefined || count('prize') !== 1 || count('exit') === 0)
    report([...path, 'objectives'], flaw('raidParts'));
  else if (!ids.includes(raiders))
    report([...path, 'raiders'], withSuggestion(flaw('noSide', { name: raiders }), raiders, ids));
}

function checkScenario(pack: AttritionPack, scenario: AttritionScenario, path: Path, report: Report): void {
  for (const [index, { obstacle }] of scenario.table.terrain.entries())
    checkName(pack, 'obstacles', obstacle, [...path, 'table', 'terrain', index, 'obstacle'], report);
  for (const [seat, { units }] of scenario.sides.entries()) {
    for (const [index, { skills = [] }] of units.entries()) {
      for (const [place, number] of skills.entries()) {
        const card = pack.cards[number];
        if (card && card.colour !== 'gold' && roleOf(number, card) === 'companion') continue;
        report(
          [...path, 'sides', seat, 'units', index, 'skills', place],
          flaw('notASkill', { number: String(number) }),
        );
      }
    }
  }
  checkRaid(scenario, path, report);
}

/** A30, A32, A33: what the versions' keys name must exist, and make sense together. */
export function checkVersions(pack: AttritionPack, report: Report): void {
  for (const [icon, name] of Object.entries(pack.icons ?? {}))
    checkName(pack, 'pictures', name, ['icons', icon], report);
  for (const [number, card] of Object.entries(pack.cards))
    if (card.colour === 'gold') checkPiece(pack, card, ['cards', number], report);
  for (const [id, scenario] of Object.entries(pack.scenarios))
    checkScenario(pack, scenario, ['scenarios', id], report);
}
