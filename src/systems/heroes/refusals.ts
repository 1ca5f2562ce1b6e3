import type { Refusal } from '../../engine/refusal.ts';
import { possibleTotals } from './dice.ts';
import { rollsDue } from './due.ts';
import { belongsTo, entrySchema, HERO_NUMBERS, isOverride, type Entry } from './entries.ts';
import type { Phase } from './events.ts';
import { PHASE_RULES } from './game-master.ts';
import { available, stranded } from './heroic.ts';
import { takingPart } from './opportunity.ts';
import { commandsOpenTo } from './orders.ts';
import type { Content } from './pack/content.ts';
import { CAMPS, isDown, those, type View } from './state.ts';
import type { Range } from './terms.ts';

const MALFORMED: Refusal = { reason: 'malformed' };

export function isWithin(value: number, [least, most]: Range): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

function eachOnce(picked: readonly number[], open: readonly number[]): boolean {
  return picked.every((hero, index) => open.includes(hero) && picked.indexOf(hero) === index);
}

function numbered(numbers: Readonly<Record<string, number>> = {}): number[] {
  return Object.keys(numbers).map(Number);
}

function calledRefusal(content: Content, view: View, entry: Entry): Refusal | null {
  if (!('called' in entry) || !entry.called) return null;
  const due = rollsDue(content, view, entry);
  for (const who of numbered(entry.called)) {
    const handful = due.find((roll) => roll.who === who)?.handful;
    if (!handful) return { reason: 'noSuchRoll' };
    const [least, most] = possibleTotals(handful);
    if (!isWithin(entry.called[who]!, [least, most]))
      return { reason: 'impossibleRoll', about: { least, most } };
  }
  return null;
}

function reasonAgainst(content: Content, view: View, phase: Phase, entry: Entry): Refusal | null {
  const unless = (allowed: boolean, reason: string): Refusal | null => (allowed ? null : { reason });
  const standing = (): number[] => those(view, (hero) => !isDown(hero));
  switch (entry.type) {
    case 'orders': {
      const open = CAMPS.every((camp) =>
        commandsOpenTo(view.armies[camp]).includes(entry.commands?.[camp] ?? 'hold'),
      );
      return open ? null : { reason: 'groundDenied', rule: 'H7' };
    }
    case 'heroic': {
      const fit =
        eachOnce(numbered(entry.carriers), stranded(view)) &&
        eachOnce(Object.values(entry.carriers ?? {}), available(view));
      return fit ? null : { reason: 'cannotCarry', rule: 'H3' };
    }
    case 'offer': {
      const { opportunity, leader, friends = [] } = entry;
      if (typeof opportunity === 'string' && !Object.hasOwn(content.opportunities, opportunity))
        return { reason: 'notOffered' };
      return unless(
        eachOnce(leader === undefined ? [] : [leader], standing()) && eachOnce(friends, available(view)),
        'cannotJoin',
      );
    }
    case 'opportunity': {
      if (!eachOnce(numbered(entry.wounds), takingPart(view.exploit!))) return { reason: 'cannotJoin' };
      const [least, most] = HERO_NUMBERS.health;
      const fit = Object.values(entry.wounds ?? {}).every((lost) => isWithin(lost, [least, most]));
      return fit ? null : { reason: 'outOfRange', about: { least, most } };
    }
    case 'placement':
      return unless(eachOnce(entry.moving ?? [], standing()), 'isDown');
    case 'hero': {
      const hero = view.party[entry.hero];
      if (!hero) return MALFORMED;
      const most = entry.set.fullHealth ?? hero.fullHealth;
      return (entry.set.health ?? 0) <= most ? null : { reason: 'outOfRange', about: { least: 0, most } };
    }
    case 'battle':
      return unless(entry.set.outcome === undefined || view.clash !== null, 'noClash');
    case 'grant':
      if (phase === 'offer' || phase === 'opportunity') return { reason: 'oneAtATime' };
      return unless(standing().includes(entry.hero), 'isDown');
    default:
      return null;
  }
}

/** Why an entry cannot be made, if it cannot. It may be anything at all. */
export function entryRefusal(content: Content, view: View, phase: Phase, given: unknown): Refusal | null {
  const { data: entry } = entrySchema.safeParse(given);
  if (!entry || !(belongsTo(entry, phase) || isOverride(entry))) return MALFORMED;
  const refusal = reasonAgainst(content, view, phase, entry) ?? calledRefusal(content, view, entry);
  return refusal && { rule: PHASE_RULES[phase], ...refusal };
}
