import { otherSeat } from '../../../engine/seats.ts';
import { gapFrom } from '../../../field/discs.ts';
import { INCH, type Length } from '../../../field/length.ts';
import { distance, toward, type Point } from '../../../field/point.ts';
import { commandRange, leadersOf, reaches } from '../command.ts';
import { touches } from '../contact.ts';
import { profileOf, type Content } from '../pack/content.ts';
import { allowanceOf } from '../movement.ts';
import { standsBetween } from '../sight.ts';
import { has } from '../special-rules.ts';
import { mageOf, type Board, type Figure } from '../state.ts';
import { scoreOf } from '../victory.ts';
import { dreadOf, harmAt, threatsTo } from './threats.ts';

/** The share of its cost that a figure loses with a turn out of command. */
const ASTRAY = 0.4;
/** The share of its move that a figure which has yet to move can be counted on to spend on keeping up. */
const FOLLOWS = 0.6;
/** The share of a threat to the mage that is turned by standing in its way, or by tying its maker down. */
const TURNED = 0.4;
/** How far from the mage a screen stands, centre to centre. */
const SCREEN_GAP = 2 * INCH;

function slackOf(content: Content, figure: Figure): Length {
  return figure.ready ? FOLLOWS * allowanceOf(content, figure, 'walk') : 0;
}

function isLastTurn({ settings }: Content, { turn }: Board): boolean {
  return turn >= settings.turns;
}

/** How much a side minds danger: less as time runs out while it is not ahead, and not at all with the last move. */
export function cautionOf(content: Content, board: Board): number {
  const { playing, first, turn } = board;
  if (isLastTurn(content, board) && playing !== first) return 0;
  const ahead = scoreOf(content, board, playing) > scoreOf(content, board, otherSeat(playing));
  return ahead ? 1 : 1 - (0.8 * turn) / content.settings.turns;
}

/** What a figure owes its band: staying in command, passing it on, and shielding the mage. */
export class Duty {
  private readonly content: Content;
  private readonly figure: Figure;
  /** The leaders but for this figure. */
  private readonly leaders: Figure[];
  private readonly mage: Figure | undefined;
  /** Those who are in command only if this figure keeps them so. */
  private readonly dependants: Figure[] = [];
  private readonly range: Length;
  private readonly counts: boolean;
  /** The enemies that threaten the mage, and what turning each is worth. */
  private readonly dangers: { enemy: Figure; worth: number }[] = [];

  constructor(content: Content, board: Board, figure: Figure) {
    const { mage, commander } = profileOf(content, figure);
    this.content = content;
    this.figure = figure;
    this.mage = mage ? undefined : mageOf(content, board, figure.seat);
    this.leaders = leadersOf(content, board, figure.seat).filter((leader) => leader !== figure);
    this.range = mage || commander ? commandRange(content, figure) : 0;
    this.counts = !isLastTurn(content, board);
    if (mage || commander)
      this.dependants = board.figures.filter(
        (other) =>
          other.seat === figure.seat &&
          other !== figure &&
          !has(content, other, 'independent') &&
          (this.leaders.includes(other) ? mage : !reaches(content, this.leaders, other)),
      );
    if (this.mage) this.weighDangers(board, this.mage);
  }

  /** Where it would stand between the mage and the worst of its dangers. */
  get post(): Point | undefined {
    const [worst] = this.dangers.toSorted((a, b) => b.worth - a.worth);
    return (
      worst && toward(this.mage!, worst.enemy, Math.min(SCREEN_GAP, distance(this.mage!, worst.enemy) / 2))
    );
  }

  /** For a commander: where it would reach the furthest stray, and still be reached. */
  get relay(): Point | undefined {
    const { mage, dependants, content } = this;
    if (!mage || dependants.length === 0) return undefined;
    const [stray] = dependants.toSorted((a, b) => distance(mage, b) - distance(mage, a));
    return toward(mage, stray!, commandRange(content, mage));
  }

  worthAt(at: Point): number {
    return (this.counts ? this.commandAt(at) : 0) + this.screenAt(at);
  }

  private weighDangers(board: Board, mage: Figure): void {
    const { content, figure } = this;
    // It is weighed as if this figure were not there, so that one who screens already is paid for staying.
    const without = { ...board, figures: board.figures.filter((other) => other !== figure) };
    let total = 0;
    for (const threat of threatsTo(content, without, mage, 0)) {
      const life = harmAt(content, without, mage, mage, threat);
      total += life;
      if (life > 0 && !touches(mage, mage, threat.enemy))
        this.dangers.push({ enemy: threat.enemy, worth: life });
    }
    const each = total > 0 ? (TURNED * dreadOf(content, mage, total)) / total : 0;
    for (const danger of this.dangers) danger.worth *= each / 2;
  }

  private isReached(at: Point): boolean {
    const { content, figure, mage } = this;
    if (!mage || has(content, figure, 'independent') || reaches(content, this.leaders, figure, at))
      return true;
    return gapFrom(figure, at, mage) <= commandRange(content, mage) + slackOf(content, mage);
  }

  private commandAt(at: Point): number {
    const { content, figure } = this;
    const reached = this.isReached(at);
    let lost = reached ? 0 : profileOf(content, figure).cost;
    for (const other of this.dependants)
      if (!reached || gapFrom(figure, at, other) > this.range + slackOf(content, other))
        lost += profileOf(content, other).cost;
    return -ASTRAY * lost;
  }

  private screenAt(at: Point): number {
    const { figure, mage } = this;
    let worth = 0;
    for (const danger of this.dangers)
      if (standsBetween(figure.width, at, danger.enemy, mage!) || touches(figure, at, danger.enemy))
        worth += danger.worth;
    return worth;
  }
}
