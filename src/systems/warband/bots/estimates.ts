import { Memo } from '../../../bots/memo.ts';
import type { Content } from '../pack/content.ts';
import { startState } from '../deployment.ts';
import type { Sides } from '../fighters.ts';
import { newFigure } from '../figures.ts';
import { meleeSides } from '../melee.ts';
import { bowOf, shotSides } from '../shooting.ts';
import { has } from '../special-rules.ts';
import type { Board, Figure } from '../state.ts';
import type { Odds } from './odds.ts';
import type { Piece } from './piece.ts';

export const PLAIN = 0;
export const STRONG = 1;
export const CHARGING = 2;
const SHOT = 4;

const MEMO_BITS = 14;

type AtStake = Pick<Piece, 'figure' | 'worth'>;

/** What an attack should gain: the harm done, less the harm taken. */
export function gainOf(
  content: Content,
  board: Board,
  odds: Odds,
  [attack, defence]: Sides,
  attacker: AtStake,
  target: AtStake,
): number {
  const dealt = odds.toll(attack, defence, has(content, board, target.figure, 'tough'));
  const taken = odds.toll(defence, attack, has(content, board, attacker.figure, 'tough'));
  return dealt * target.worth - taken * attacker.worth;
}

/** Attacks staged on bare ground under a calm sky, which are remembered and so cheap enough to look ahead with. */
export class Estimates {
  private readonly bare: Content;
  private readonly calm: Board;
  private readonly odds: Odds;
  private readonly gains = new Memo(MEMO_BITS);

  constructor(content: Content, odds: Odds) {
    this.bare = { ...content, field: { ...content.field, terrain: [] } };
    this.calm = { ...startState(content).board, weather: null, figures: [] };
    this.odds = odds;
  }

  /** `helpers` are the attacker's friends on the target, and `hinderers` the target's on the attacker. */
  melee(attacker: Piece, target: Piece, how: number, helpers: number, hinderers: number): number {
    const circumstances = how + 8 * helpers + 256 * hinderers;
    const known = this.gains.get(attacker.sketch, target.sketch, circumstances);
    if (!Number.isNaN(known)) return known;
    return this.gains.set(
      attacker.sketch,
      target.sketch,
      circumstances,
      this.stageMelee(attacker, target, how, helpers, hinderers),
    );
  }

  /** `lengths` is the range, in lengths of the shooter's stick. */
  shot(shooter: Piece, target: Piece, how: number, lengths: number): number {
    const circumstances = SHOT + how + 8 * lengths;
    const known = this.gains.get(shooter.sketch, target.sketch, circumstances);
    if (!Number.isNaN(known)) return known;
    return this.gains.set(
      shooter.sketch,
      target.sketch,
      circumstances,
      this.stageShot(shooter, target, how, lengths),
    );
  }

  private stageMelee(
    attacker: Piece,
    target: Piece,
    how: number,
    helpers: number,
    hinderers: number,
  ): number {
    const [one, other] = [this.standIn(attacker, 0, 0), this.standIn(target, 1, 0)];
    const crowd = (like: Figure, count: number): Figure[] =>
      Array.from({ length: count }, (_, index) => ({
        ...like,
        id: `${like.id}.${index}`,
        fallen: false,
        transfixed: false,
      }));
    const board = { ...this.calm, figures: [one, other, ...crowd(one, helpers), ...crowd(other, hinderers)] };
    const blow = { strong: (how & STRONG) !== 0, charging: (how & CHARGING) !== 0, ambush: false };
    return this.gain(
      board,
      meleeSides(this.bare, board, one, other, blow),
      { worth: attacker.worth, figure: one },
      { worth: target.worth, figure: other },
    );
  }

  private stageShot(shooter: Piece, target: Piece, how: number, lengths: number): number {
    const one = this.standIn(shooter, 0, 0);
    const stick = bowOf(this.bare, this.calm, one);
    if (stick === 0) return 0;
    const other = this.standIn(target, 1, lengths * stick);
    const sides = shotSides(this.bare, this.calm, one, other, how === STRONG);
    return this.gain(
      this.calm,
      sides,
      { worth: shooter.worth, figure: one },
      { worth: target.worth, figure: other },
    );
  }

  private gain(board: Board, sides: Sides, attacker: AtStake, target: AtStake): number {
    return gainOf(this.bare, board, this.odds, sides, attacker, target);
  }

  /** A figure that has only what its piece's `sketch` says. */
  private standIn({ figure, profile, combat }: Piece, seat: 0 | 1, x: number): Figure {
    const side = this.bare.sides[seat];
    const standIn = newFigure(this.bare, side, profile, side, { x, y: 0, facing: 0 });
    standIn.fallen = figure.fallen;
    standIn.transfixed = figure.transfixed;
    if (combat !== profile.combat) {
      const change = {
        quality: 0,
        combat: combat - profile.combat,
        move: 0,
        given: [],
        removed: [],
        charmed: false,
      };
      standIn.enchantments.push({ spell: '', side, turns: null, ...change });
    }
    return standIn;
  }
}
