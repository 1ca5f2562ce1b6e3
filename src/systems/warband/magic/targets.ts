import type { Refusal } from '../../../engine/refusal.ts';
import { gapToPoint } from '../../../field/body.ts';
import type { Length } from '../../../field/length.ts';
import { profileOf, seatOf, type Content, type Profile, type Spell } from '../pack/content.ts';
import { refuse } from '../questions.ts';
import { lengthsOf, lineRefusal, reachRefusal } from '../shooting.ts';
import { sightRefusal } from '../sight.ts';
import type { Board, Casualty, Figure } from '../state.ts';
import type { Kind, SpellEffect } from './spell.ts';

/** `strength` is the target's failures for a debuff, and otherwise the power. */
export function effectsAt(spell: Spell, strength: number): SpellEffect[] {
  return spell.effects.filter(({ at }) => at.includes(strength));
}

/** W11, W14: Short, Medium or Long by power. An attack carries three lengths of that stick, as any shot. */
export function rangeOf(content: Content, board: Board, caster: Figure, spell: Spell, power: number): Length {
  const lengths = spell.type === 'attack' && !spell.oneStick ? lengthsOf(content, board, caster) : 1;
  return content.sticks[power]! * lengths;
}

/** W14. */
export function mostTargets(spell: Spell, power: number): number {
  return spell.type === 'attack' ? 1 : Math.min(power, spell.targets);
}

function isKind(profile: Profile, kind: Kind | undefined): boolean {
  return kind === undefined || profile[kind];
}

export function targetRefusal(
  content: Content,
  board: Board,
  caster: Figure,
  spell: Spell,
  power: number,
  target: Figure,
): Refusal | null {
  const friend = target.side === caster.side;
  if (friend !== (spell.aim === 'friend')) return refuse(friend ? 'needsEnemy' : 'needsFriend', 'W16');
  const profile = profileOf(content, target);
  if (!isKind(profile, spell.only)) return refuse('wrongKind', 'W16');
  if (spell.once && target.enchantments.some((borne) => borne.spell === spell.id))
    return refuse('alreadySpelled', 'W12');
  const strongWilled = profile.personality && !content.settings.charmPersonalities;
  if (strongWilled && spell.effects.some((effect) => effect.do === 'charm'))
    return refuse('strongWilled', 'W16');
  if (target.id === caster.id) return null;
  const range = rangeOf(content, board, caster, spell, power);
  if (spell.type === 'attack') return lineRefusal(content, board, caster, target, range);
  const far = reachRefusal(caster, target, range, 'W14');
  return far ?? (content.settings.spellsNeedSight ? sightRefusal(content, board, caster, target) : null);
}

export function targetsOf(
  content: Content,
  board: Board,
  caster: Figure,
  spell: Spell,
  power: number,
): Figure[] {
  if (spell.aim === 'none') return [];
  return board.figures.filter((target) => !targetRefusal(content, board, caster, spell, power, target));
}

/** W20: what a band's pool can still pay for at some power, the dearest first. */
export function summonable(
  content: Content,
  board: Board,
  side: string,
  kind: Kind | undefined,
  power: number,
): Profile[] {
  const most = Math.min(board.bands[seatOf(content, side)].pool, power * content.settings.summonPoints);
  return content.profiles
    .filter((profile) => profile.entry.summoned && profile.cost <= most && isKind(profile, kind))
    .sort((a, b) => b.cost - a.cost);
}

/** W18: the nearest body, within range, of a figure that was living. */
export function nearestSlain(
  content: Content,
  board: Board,
  caster: Figure,
  power: number,
): Casualty | undefined {
  let nearest: Casualty | undefined;
  let least = content.sticks[power]!;
  for (const lost of board.lost) {
    const slain = (lost.fate === 'killed' || lost.fate === 'gruesome') && profileOf(content, lost).living;
    if (!slain || gapToPoint(caster, lost) > least) continue;
    nearest = lost;
    least = gapToPoint(caster, lost);
  }
  return nearest;
}

function meansRefusal(
  content: Content,
  board: Board,
  caster: Figure,
  spell: Spell,
  power: number,
): Refusal | null {
  for (const effect of effectsAt(spell, power)) {
    if (effect.do === 'raise' && !nearestSlain(content, board, caster, power))
      return refuse('nobodySlain', 'W18');
    if (effect.do === 'summon' && summonable(content, board, caster.side, effect.kind, power).length === 0)
      return refuse('nothingToSummon', 'W20', { pool: board.bands[seatOf(content, caster.side)].pool });
  }
  return null;
}

export function castRefusal(
  content: Content,
  board: Board,
  caster: Figure,
  spell: Spell,
  power: number,
  target: Figure | undefined,
): Refusal | null {
  if (spell.aim === 'none')
    return target ? refuse('needsNoTarget', 'W16') : meansRefusal(content, board, caster, spell, power);
  if (!target) return refuse(spell.aim === 'friend' ? 'needsFriend' : 'needsEnemy', 'W16');
  return targetRefusal(content, board, caster, spell, power, target);
}

/** Whether there is any legal way to cast a spell from where the caster stands. */
export function castable(
  content: Content,
  board: Board,
  caster: Figure,
  spell: Spell,
  power: number,
): boolean {
  if (spell.aim === 'none') return !meansRefusal(content, board, caster, spell, power);
  return board.figures.some((target) => !targetRefusal(content, board, caster, spell, power, target));
}
