import type { Facts } from '../../content/abilities.ts';
import { bonus, term } from '../../content/sums.ts';
import type { Face } from '../../field/contact.ts';
import { hasImpetus } from './charges.ts';
import type { Content } from './pack/content.ts';
import { bounded } from './dice.ts';
import type { Attack, Term, Workings } from './events.ts';
import { filesOf, ranksOf } from './formations.ts';
import type { Settings } from './settings/index.ts';
import type { Charge, Clash, Unit } from './state.ts';
import { factsOf } from './troops.ts';
import { FACT } from './vocabulary.ts';

/** How one unit stands in a melee with another. */
export interface Stance {
  unit: Unit;
  /** Its own face that is engaged. */
  face: Face;
  charge: Omit<Charge, 'target'> | null;
  /** It has an obstacle to cross. */
  hindered: boolean;
}

export function stanceIn(clash: Clash, unit: Unit, enemy: Unit): Stance {
  const attacks = clash.attacker === unit.id;
  return {
    unit,
    face: attacks ? 'front' : clash.face,
    charge: unit.charge?.target === enemy.id ? unit.charge : null,
    hindered: attacks && clash.obstacle,
  };
}

function basesAlong({ kinds }: Content, { unit, face }: Stance): number {
  const { entry } = kinds[unit.slot]!;
  return face === 'front' || face === 'rear' ? filesOf(entry, unit.bases) : ranksOf(entry, unit.bases);
}

export function meleeFacts(content: Content, { unit, face, charge }: Stance, enemy: Unit): Facts {
  return (
    factsOf(content, unit) |
    (face === 'front' ? FACT.toFront : 0) |
    (charge ? FACT.charging : 0) |
    (charge && hasImpetus(content, unit, charge) ? FACT.withImpetus : 0) |
    (content.kinds[enemy.slot]!.horse ? FACT.againstHorse : FACT.againstFoot)
  );
}

/** B8: one unit's dice against another. A unit in flight has none. */
export function blowOf(content: Content, ours: Stance, theirs: Stance, workings?: Workings): Attack {
  const { settings, kinds } = content;
  const { unit } = ours;
  const [kind, enemy] = [kinds[unit.slot]!, kinds[theirs.unit.slot]!];
  const [facts, enemyFacts] = [meleeFacts(content, ours, theirs.unit), meleeFacts(content, theirs, unit)];
  const edge = Math.min(basesAlong(content, ours), basesAlong(content, theirs) + settings.overlap);
  const ranks = unit.bases > edge ? Math.max(1, 1 + bonus(kind, 'fightingRanks', facts, workings?.dice)) : 1;
  let skill = term(workings?.skill, 'own', kind.entry.skill);
  if (facts & FACT.withImpetus) {
    const { impetus } = kind.entry;
    const checked = Math.max(-impetus, bonus(enemy, 'enemyImpetus', enemyFacts));
    skill += term(workings?.skill, 'impetus', impetus) + checked;
    if (checked !== 0)
      workings?.skill.push({
        ability: enemy.modifiers.find(({ at }) => at === 'enemyImpetus')!.ability,
        add: checked,
      });
  }
  skill +=
    term(workings?.skill, 'obstacle', ours.hindered && kind.horse ? 0 - settings.obstaclePenalty : 0) +
    term(workings?.skill, 'disorder', unit.nerve === 'steady' ? 0 : 0 - settings.disorderPenalty) +
    bonus(kind, 'melee', facts, workings?.skill);
  const armour =
    term(workings?.armour, 'own', enemy.entry.armour) +
    bonus(enemy, 'armour', enemyFacts, workings?.armour) +
    bonus(kind, 'enemyArmour', facts, workings?.armour);
  return {
    dice: unit.nerve === 'fleeing' ? 0 : Math.min(unit.bases, edge * ranks) * kind.entry.melee,
    long: 0,
    skill: bounded(settings, skill),
    armour: bounded(settings, armour, 0),
  };
}

/** B9. */
export function faceBonus({ flankBonus, rearBonus }: Settings, face: Face, terms?: Term[]): number {
  if (face === 'front') return 0;
  return face === 'rear' ? term(terms, 'rear', rearBonus) : term(terms, 'flank', flankBonus);
}

/** B9: bases are counted after the round's losses. */
export function numbersBonus(settings: Settings, ours: number, theirs: number, terms?: Term[]): number {
  return ours > theirs
    ? term(terms, 'numbers', ours >= 2 * theirs ? settings.doubleBonus : settings.numbersBonus)
    : 0;
}
