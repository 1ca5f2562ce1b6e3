import type { Length } from '../../../field/length.ts';
import { profileOf, type Content, type Profile } from '../pack/content.ts';
import { reachOf } from '../movement.ts';
import { combatOf } from '../quality.ts';
import { bowOf } from '../shooting.ts';
import { helpless, type Board, type Figure } from '../state.ts';
import { isVital } from '../victory.ts';

/** Every figure counts toward the losses that break its band, however cheap it is. */
const HEAD = 12;
const SUMMONED = 0.6;
const LEADER = 1.3;
const VITAL = 1.6;

function sketchKey({ profile, fallen, transfixed, summoned }: Figure, combat: number): number {
  return (profile * 16 + combat) * 8 + (fallen ? 1 : 0) + (transfixed ? 2 : 0) + (summoned ? 4 : 0);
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
  private readonly content: Content;
  private readonly board: Board;
  private knownReach = -1;
  private knownBow = -1;

  constructor(content: Content, board: Board, figure: Figure) {
    this.content = content;
    this.board = board;
    this.figure = figure;
    this.profile = profileOf(content, figure);
    this.worth = worthOf(content, figure, this.profile);
    this.combat = figure.enchantments.length > 0 ? combatOf(content, figure) : this.profile.combat;
    this.down = helpless(figure);
    this.sketch = sketchKey(figure, this.combat);
  }

  get reach(): Length {
    if (this.knownReach < 0) this.knownReach = reachOf(this.content, this.board, this.figure);
    return this.knownReach;
  }

  /** The length of the stick that it shoots with, or 0. */
  get bow(): Length {
    if (this.knownBow < 0) this.knownBow = bowOf(this.content, this.board, this.figure);
    return this.knownBow;
  }
}
