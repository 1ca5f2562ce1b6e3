import type { Facts } from '../../content/abilities.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { isEngaged, touches } from './contact.ts';
import { profileOf, type Content } from './pack/content.ts';
import { rollAttack } from './dice.ts';
import type { Manner, Sums } from './events.ts';
import { loseLife } from './losses.ts';
import { chanceToHit } from './odds.ts';
import { lineBetween, refuse } from './refusals.ts';
import { aimRefusal, isCovered, isWithin, sees } from './sight.ts';
import { bonus, credit, has } from './special-rules.ts';
import type { Board, Figure, Umpire } from './state.ts';
import { FACT } from './vocabulary.ts';

/** M5: an attack, worked out and not yet rolled. */
export interface Attack {
  attack: number;
  defence: number;
  /** The Life that each hit takes. */
  damage: number;
  blows: number;
}

export type Workings = Pick<Sums, 'attackTerms' | 'defenceTerms'>;

export function mannerOf(figure: Figure, target: Figure): 'melee' | 'shot' {
  return touches(figure, figure, target) ? 'melee' : 'shot';
}

function isBeset({ figures }: Board, attacker: Figure, target: Figure): boolean {
  for (const other of figures)
    if (other.seat === attacker.seat && touches(other, other, target) && other.id !== attacker.id)
      return true;
  return false;
}

/** Whether any of its special rules could turn on outnumbering. Most figures are spared the search for friends. */
function mindsNumbers(content: Content, figure: Figure): boolean {
  for (const { needs } of profileOf(content, figure).modifiers) if (needs & FACT.outnumbering) return true;
  return figure.charms.length > 0;
}

function attackerFacts(
  content: Content,
  board: Board,
  figure: Figure,
  target: Figure,
  manner: Manner,
): Facts {
  return (
    (manner === 'shot' ? FACT.shooting : FACT.inMelee) |
    (manner === 'melee' && figure.gait === 'charge' ? FACT.charging : 0) |
    (manner !== 'parting' && figure.gait === 'still' ? FACT.standing : 0) |
    (mindsNumbers(content, figure) && isBeset(board, figure, target) ? FACT.outnumbering : 0) |
    (target.life < profileOf(content, target).life ? FACT.againstWounded : 0)
  );
}

function defenderFacts(facts: Facts): Facts {
  return (
    (facts & FACT.inMelee) |
    (facts & FACT.shooting ? FACT.shotAt : 0) |
    (facts & FACT.charging ? FACT.charged : 0)
  );
}

/** M5. A parting blow is always a single one. */
export function attackOf(
  content: Content,
  board: Board,
  figure: Figure,
  target: Figure,
  manner: Manner,
  workings?: Workings,
): Attack {
  const { coverPenalty, hitLife } = content.settings;
  const facts = attackerFacts(content, board, figure, target, manner);
  let attack =
    profileOf(content, figure).attack + bonus(content, figure, 'attack', facts, workings?.attackTerms);
  if (
    manner === 'shot' &&
    coverPenalty > 0 &&
    !has(content, figure, 'keenEyed', facts) &&
    isCovered(content, target, figure)
  ) {
    attack -= coverPenalty;
    workings?.attackTerms.push({ cause: 'cover', add: -coverPenalty });
  }
  return {
    attack,
    defence:
      profileOf(content, target).defence +
      bonus(content, target, 'defence', defenderFacts(facts), workings?.defenceTerms),
    damage: Math.max(0, hitLife + bonus(content, figure, 'damage', facts)),
    blows: manner === 'parting' ? 1 : Math.max(0, 1 + bonus(content, figure, 'blows', facts)),
  };
}

/** M6: a power that strikes has an Attack of its own, and minds no cover. */
export function strikeOf(content: Content, target: Figure, attack: number, workings?: Workings): Attack {
  const defence =
    profileOf(content, target).defence + bonus(content, target, 'defence', 0, workings?.defenceTerms);
  return { attack, defence, damage: content.settings.hitLife, blows: 1 };
}

/** M3, M4: why a figure can neither attack nor try a power in this turn. */
export function idleRefusal(figure: Figure): Refusal | null {
  if (figure.astray) return refuse('astrayAttacks', 'M3');
  return figure.gait === 'run' ? refuse('hasRun', 'M4') : null;
}

export function hasAttackLeft({ astray, gait, attacked }: Figure): boolean {
  return !astray && gait !== 'run' && !attacked;
}

function mayShoot(content: Content, board: Board, figure: Figure): boolean {
  return profileOf(content, figure).range > 0 && (content.settings.shootEngaged || !isEngaged(board, figure));
}

/** M5: the enemies that a figure touches, or has in range and sight. */
export function targetsOf(content: Content, board: Board, figure: Figure): Figure[] {
  const range = mayShoot(content, board, figure) ? profileOf(content, figure).range : 0;
  return board.figures.filter(
    (other) =>
      other.seat !== figure.seat && isWithin(figure, other, range) && sees(content, board, figure, other),
  );
}

export function attackRefusal(
  content: Content,
  board: Board,
  figure: Figure,
  target: Figure,
): Refusal | null {
  const { range } = profileOf(content, figure);
  if (target.seat === figure.seat) return refuse('needsEnemy', 'M5');
  if (!hasAttackLeft(figure)) return idleRefusal(figure) ?? refuse('hasAttacked', 'M5');
  if (touches(figure, figure, target)) return null;
  if (range === 0) return refuse('noContact', 'M5', lineBetween(figure, target));
  return mayShoot(content, board, figure)
    ? aimRefusal(content, board, figure, target, range, 'M5')
    : refuse('engaged', 'M5');
}

/** Whom a figure attacks when it is not told: its quarry, or else the enemy that it should bring nearest to death. */
export function likeliestTarget(content: Content, board: Board, figure: Figure): Figure | undefined {
  let likeliest: Figure | undefined;
  let most = -1;
  for (const target of hasAttackLeft(figure) ? targetsOf(content, board, figure) : []) {
    if (target.id === figure.quarry) return target;
    const { attack, defence, damage, blows } = attackOf(
      content,
      board,
      figure,
      target,
      mannerOf(figure, target),
    );
    const share = chanceToHit(attack, defence) * Math.min(1, (damage * blows) / target.life);
    if (share > most) [likeliest, most] = [target, share];
  }
  return likeliest;
}

/** M5: each blow is rolled in turn, while the target lives. */
export function resolve(
  umpire: Umpire,
  figure: Figure,
  target: Figure,
  manner: Manner,
  work: (workings?: Workings) => Attack,
): void {
  const workings = umpire.heard ? { attackTerms: [], defenceTerms: [] } : undefined;
  const { attack, defence, damage, blows } = work(workings);
  for (let blow = 0; blow < blows && target.life > 0; blow++) {
    const hit = rollAttack(umpire.chance(umpire.content.sides[figure.seat]!, 'attack'), attack, defence);
    if (workings)
      umpire.tell({
        type: 'attacks',
        figure: figure.id,
        target: target.id,
        manner,
        hit,
        attack,
        defence,
        ...workings,
      });
    if (hit) loseLife(umpire, target, damage, figure);
  }
}

export function strike(umpire: Umpire, figure: Figure, target: Figure, manner: Manner): void {
  const { content, state: board } = umpire;
  if (umpire.heard) {
    const facts = attackerFacts(content, board, figure, target, manner);
    for (const point of ['attack', 'damage', 'blows'] as const) credit(umpire, figure, point, facts);
    if (manner === 'shot' && isCovered(content, target, figure)) credit(umpire, figure, 'keenEyed', facts);
    credit(umpire, target, 'defence', defenderFacts(facts));
  }
  resolve(umpire, figure, target, manner, (workings) =>
    attackOf(content, board, figure, target, manner, workings),
  );
}
