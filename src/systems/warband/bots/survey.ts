import { CONTACT, type Length } from '../../../field/length.ts';
import type { Point } from '../../../field/point.ts';
import { profileOf, type Content, type Profile } from '../content.ts';
import { reachOf } from '../movement.ts';
import { combatOf } from '../quality.ts';
import { gapFrom } from '../routes.ts';
import { bowOf } from '../shooting.ts';
import { helpless, type Board, type Figure } from '../state.ts';
import { isVital } from '../victory.ts';
import { Estimates, sketchKey } from './estimates.ts';
import { Odds } from './odds.ts';
import { Prices } from './prices.ts';

/** Every figure counts toward the losses that break its band, however cheap it is. */
const HEAD = 12;
const SUMMONED = 0.6;
const LEADER = 1.3;
const VITAL = 1.6;

/** What the captain has worked out from the rules, which holds for every battle with the same content. */
interface Tables {
  odds: Odds;
  estimates: Estimates;
  prices: Prices;
}

const TABLES = new WeakMap<Content, Tables>();

function tablesFor(content: Content): Tables {
  let tables = TABLES.get(content);
  if (!tables) {
    const odds = new Odds(content.settings);
    tables = { odds, estimates: new Estimates(content, odds), prices: new Prices(content) };
    TABLES.set(content, tables);
  }
  return tables;
}

function worthOf(content: Content, figure: Figure, profile: Profile): number {
  if (figure.summoned) return profile.cost * SUMMONED;
  return (profile.cost + HEAD) * (profile.leader ? LEADER : 1) * (isVital(content, profile) ? VITAL : 1);
}

/** A figure as the captain sees it. All gains and losses are in points of `worth`. */
export class Piece {
  readonly figure: Figure;
  readonly profile: Profile;
  readonly worth: number;
  readonly combat: number;
  readonly down: boolean;
  /** Equal for pieces that estimates need not tell apart. */
  readonly sketch: number;
  /** Standing enemies in contact. */
  foes = 0;
  private readonly survey: Survey;
  private knownReach = -1;
  private knownBow = -1;

  constructor(survey: Survey, figure: Figure) {
    this.survey = survey;
    this.figure = figure;
    this.profile = profileOf(survey.content, figure);
    this.worth = worthOf(survey.content, figure, this.profile);
    this.combat = figure.enchantments.length > 0 ? combatOf(survey.content, figure) : this.profile.combat;
    this.down = helpless(figure);
    this.sketch = sketchKey(figure, this.combat);
  }

  get reach(): Length {
    if (this.knownReach < 0) this.knownReach = reachOf(this.survey.content, this.survey.board, this.figure);
    return this.knownReach;
  }

  /** The length of the stick that it shoots with, or 0. */
  get bow(): Length {
    if (this.knownBow < 0) this.knownBow = bowOf(this.survey.content, this.survey.board, this.figure);
    return this.knownBow;
  }
}

/** The board from one side, for one decision. */
export class Survey {
  readonly content: Content;
  readonly board: Board;
  readonly side: string;
  readonly odds: Odds;
  readonly estimates: Estimates;
  readonly prices: Prices;
  readonly friends: Piece[] = [];
  readonly enemies: Piece[] = [];

  constructor(content: Content, board: Board, side: string) {
    const { odds, estimates, prices } = tablesFor(content);
    this.content = content;
    this.board = board;
    this.side = side;
    this.odds = odds;
    this.estimates = estimates;
    this.prices = prices;
    for (const figure of board.figures)
      (figure.side === side ? this.friends : this.enemies).push(new Piece(this, figure));
    for (const friend of this.friends) {
      for (const enemy of this.enemies) {
        if (!inContact(friend.figure, enemy.figure)) continue;
        if (!enemy.down) friend.foes++;
        if (!friend.down) enemy.foes++;
      }
    }
  }

  piece(id: string): Piece {
    for (const piece of this.friends) if (piece.figure.id === id) return piece;
    return this.enemies.find(({ figure }) => figure.id === id)!;
  }
}

export function inContact(one: Figure, other: Figure): boolean {
  const dx = one.x - other.x;
  const dy = one.y - other.y;
  const most = (one.width + other.width) / 2 + CONTACT + 0.5;
  return dx * dx + dy * dy < most * most;
}

/** How far a figure at a point would be from the nearest of some others; infinite if there is none. */
export function gapToNearest(figure: Figure, at: Point, others: readonly Piece[]): number {
  let nearest = Infinity;
  for (const other of others) {
    if (other.figure !== figure) nearest = Math.min(nearest, gapFrom(figure, at, other.figure));
  }
  return nearest;
}

export function nearestTo(piece: Piece, others: readonly Piece[]): Piece | undefined {
  let nearest: Piece | undefined;
  let least = Infinity;
  for (const other of others) {
    const gap = gapFrom(piece.figure, piece.figure, other.figure);
    if (other === piece || gap >= least) continue;
    nearest = other;
    least = gap;
  }
  return nearest;
}
