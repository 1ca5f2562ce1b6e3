import { gapFrom } from '../../../field/discs.ts';
import { INCH, type Length } from '../../../field/length.ts';
import type { Point } from '../../../field/point.ts';
import { attackOf } from '../attacks.ts';
import { isEngaged, touches } from '../contact.ts';
import { profileOf, type Content } from '../pack/content.ts';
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
  /** The share of it that this figure should fear, since it may fall on another. */
  share: number;
}

/** The share of a threat that is left when its maker is in another fight, or has a figure in its way. */
const BUSY = 0.35;
const SCREENED = 0.45;
/** An enemy that has some other target will attack anyway, so standing clear of it saves little, except for a mage. */
const SHARED = 0.2;
const ALONE = 0.5;
const HUNTED = 0.45;

function harmfulPower(content: Content, mage: Figure): { range: Length; life: number } | undefined {
  for (const { entry, range } of profileOf(content, mage).powers) {
    const harm = entry.effects.find((effect) => effect.do === 'wound' || effect.do === 'drain');
    if (harm) return { range, life: harm.by * chanceToWork(entry.need) };
  }
  return undefined;
}

function hasOtherTarget({ figures }: Board, enemy: Figure, figure: Figure, reach: Length): boolean {
  for (const other of figures)
    if (other.seat === figure.seat && gapFrom(enemy, enemy, other) <= reach && other.id !== figure.id)
      return true;
  return false;
}

export function threatOf(content: Content, board: Board, enemy: Figure, figure: Figure): Threat {
  const { range, mage } = profileOf(content, enemy);
  const move = moveOf(content, enemy);
  const busy = isEngaged(board, enemy);
  const fighter = busy ? enemy : supposed(enemy, enemy, 'charge');
  const power = mage ? harmfulPower(content, enemy) : undefined;
  const shoots = range > 0 && !busy;
  const shot = power ? move + power.range : shoots ? move + range : 0;
  return {
    enemy,
    charge: move,
    shot,
    blow: expectedLife(attackOf(content, board, fighter, figure, 'melee')),
    volley: (power?.life ?? 0) + (shoots ? expectedLife(attackOf(content, board, enemy, figure, 'shot')) : 0),
    busy,
    share: profileOf(content, figure).mage
      ? HUNTED
      : hasOtherTarget(board, enemy, figure, Math.max(move, shot))
        ? SHARED
        : ALONE,
  };
}

/** The threats to a figure anywhere within some distance of where it stands. */
export function threatsTo(content: Content, board: Board, figure: Figure, within: Length): Threat[] {
  const threats: Threat[] = [];
  for (const enemy of board.figures) {
    if (enemy.seat === figure.seat) continue;
    const { move, range, mage } = profileOf(content, enemy);
    if (mage || gapFrom(figure, figure, enemy) <= within + move + range + INCH)
      threats.push(threatOf(content, board, enemy, figure));
  }
  return threats;
}

function isScreened({ figures }: Board, figure: Figure, at: Point, enemy: Figure): boolean {
  for (const other of figures)
    if (other.seat === figure.seat && standsBetween(other.width, other, enemy, at) && other.id !== figure.id)
      return true;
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

/** e to the power of minus `mean`, nearly. `Math.exp` would differ between Node and Chromium. */
function chanceOfNone(mean: number): number {
  let chance = 1 / (1 + mean / 32 + (mean * mean) / 2048);
  for (let squarings = 0; squarings < 5; squarings++) chance *= chance;
  return chance;
}

/** What losing so much Life on average would cost, with luck good and bad. Hits are taken to come as Poisson's do. */
export function dreadOf(content: Content, figure: Figure, life: number): number {
  if (life === 0) return 0;
  let left = 0;
  let chance = chanceOfNone(life);
  for (let lost = 0; lost < figure.life; chance *= life / ++lost)
    left += chance * worthWith(content, figure, figure.life - lost);
  return worthWith(content, figure, figure.life) - left;
}

export function lifeAtRisk(
  content: Content,
  board: Board,
  figure: Figure,
  at: Point,
  threats: readonly Threat[],
): number {
  let life = 0;
  for (const threat of threats) life += threat.share * harmAt(content, board, figure, at, threat);
  return life;
}

/** What a figure stands to lose in the enemy's next turn, where it is. */
export function riskTo(content: Content, board: Board, figure: Figure): number {
  return dreadOf(
    content,
    figure,
    lifeAtRisk(content, board, figure, figure, threatsTo(content, board, figure, 0)),
  );
}
