import { gapFrom } from '../../../field/discs.ts';
import { INCH, type Length } from '../../../field/length.ts';
import type { Point } from '../../../field/point.ts';
import { attackOf } from '../attacks.ts';
import { isEngaged, touches } from '../contact.ts';
import { profileOf, type Content } from '../content.ts';
import { moveOf } from '../movement.ts';
import { chanceToWork } from '../odds.ts';
import { standsBetween } from '../sight.ts';
import { supposed, type Board, type Figure } from '../state.ts';
import { expectedLife, worthWith } from './worth.ts';

/** What one enemy could do to a figure in its next turn. */
export interface Threat {
  enemy: Figure;
  /** How far off it can strike in melee, and with a shot or a power. */
  charge: Length;
  shot: Length;
  /** The Life that each is expected to take. */
  blow: number;
  volley: number;
  /** It is in a fight, and so less likely to go elsewhere. */
  busy: boolean;
}

/** The share of a threat that is left when its maker is in another fight, or has a figure in its way. */
const BUSY = 0.35;
const SCREENED = 0.45;
/** An enemy has other targets too, though a mage is the one that it wants most. */
const ATTENTION = { mage: 0.85, other: 0.4 };
/** Bad luck is what kills a mage: it reckons on this much more than the average. */
const BAD_LUCK = 1.7;

function harmfulPower(content: Content, mage: Figure): { range: Length; life: number } | undefined {
  for (const { entry, range } of profileOf(content, mage).powers) {
    const harm = entry.effects.find((effect) => effect.do === 'wound' || effect.do === 'drain');
    if (harm) return { range, life: harm.by * chanceToWork(entry.need) };
  }
  return undefined;
}

export function threatOf(content: Content, board: Board, enemy: Figure, figure: Figure): Threat {
  const { range, mage } = profileOf(content, enemy);
  const move = moveOf(content, enemy);
  const busy = isEngaged(board, enemy);
  const fighter = busy ? enemy : supposed(enemy, enemy, 'charge');
  const power = mage ? harmfulPower(content, enemy) : undefined;
  const shoots = range > 0 && !busy;
  return {
    enemy,
    charge: move,
    shot: power ? move + power.range : shoots ? move + range : 0,
    blow: expectedLife(attackOf(content, board, fighter, figure, 'melee')),
    volley: (power?.life ?? 0) + (shoots ? expectedLife(attackOf(content, board, enemy, figure, 'shot')) : 0),
    busy,
  };
}

/** The threats to a figure anywhere within some distance of where it stands. */
export function threatsTo(content: Content, board: Board, figure: Figure, within: Length): Threat[] {
  const threats: Threat[] = [];
  for (const enemy of board.figures) {
    if (enemy.seat === figure.seat) continue;
    const { move, range, mage } = profileOf(content, enemy);
    if (mage || gapFrom(figure, figure, enemy) <= within + move + range + INCH) threats.push(threatOf(content, board, enemy, figure));
  }
  return threats;
}

function isScreened({ figures }: Board, figure: Figure, at: Point, enemy: Figure): boolean {
  for (const other of figures)
    if (other.seat === figure.seat && standsBetween(other.width, other, enemy, at) && other.id !== figure.id) return true;
  return false;
}

/** The Life that one threat should take from a figure at a point. Only a mage looks for a screen. */
export function harmAt(content: Content, board: Board, figure: Figure, at: Point, threat: Threat): number {
  const { enemy, charge, shot, blow, volley, busy } = threat;
  const gap = gapFrom(figure, at, enemy);
  if (gap > charge && gap > shot) return 0;
  if (touches(figure, at, enemy)) return blow;
  const harm = Math.max(gap <= charge ? blow * (busy ? BUSY : 1) : 0, gap <= shot ? volley : 0);
  return profileOf(content, figure).mage && isScreened(board, figure, at, enemy) ? harm * SCREENED : harm;
}

/** What losing so much Life, on average, would cost. */
export function dreadOf(content: Content, figure: Figure, life: number): number {
  const { mage } = profileOf(content, figure);
  const feared = mage ? life * BAD_LUCK : life;
  const whole = worthWith(content, figure, figure.life);
  const share = feared / figure.life;
  return mage ? whole * share * (0.3 + 0.4 * Math.min(share, 2)) : whole * (share / (1 + 0.5 * share));
}

export function lifeAtRisk(content: Content, board: Board, figure: Figure, at: Point, threats: readonly Threat[]): number {
  let life = 0;
  for (const threat of threats) life += harmAt(content, board, figure, at, threat);
  return life * (profileOf(content, figure).mage ? ATTENTION.mage : ATTENTION.other);
}

/** What a figure stands to lose in the enemy's next turn, where it is. */
export function riskTo(content: Content, board: Board, figure: Figure): number {
  return dreadOf(content, figure, lifeAtRisk(content, board, figure, figure, threatsTo(content, board, figure, 0)));
}
