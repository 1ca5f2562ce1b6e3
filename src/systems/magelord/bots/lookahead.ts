import type { Move, MoveAnswer } from '../../../engine/questions.ts';
import { otherSeat } from '../../../engine/seats.ts';
import { best } from '../../../bots/best.ts';
import { attackOf, hasAttackLeft, mannerOf, targetsOf, type Attack } from '../attacks.ts';
import { straysOf } from '../command.ts';
import type { Content } from '../pack/content.ts';
import { arrived } from '../legality.ts';
import { enemiesLeft } from '../movement.ts';
import { chanceToHit } from '../odds.ts';
import { has } from '../special-rules.ts';
import { findFigure, mageOf, supposed, type Board, type Figure } from '../state.ts';
import { isDue, moveQuestion } from '../turns.ts';
import { Appraisal } from './appraisal.ts';
import { powerChoices } from './powers.ts';
import { moveOrder } from './urgency.ts';
import { worthWith } from './worth.ts';

/** How much the enemy's reply counts, and then the side's own next turn. */
const REPLY = 0.8;
const SEQUEL = 0.5;
/** A figure with less chance than this of being alive is taken off the table. */
const GONE = 0.35;

/**
 * The next few turns as captains would play them, with no dice: each figure has a chance of each amount of Life.
 * Rolled battles tell two good moves apart only after hundreds of playouts, and this does it in one.
 */
class Rehearsal {
  private readonly content: Content;
  private readonly board: Board;
  /** By figure, and then by Life. */
  private readonly chances = new Map<string, number[]>();

  constructor(content: Content, board: Board) {
    this.content = content;
    this.board = { ...board, figures: board.figures.map((figure) => supposed(figure, figure)) };
    for (const { id, life } of board.figures)
      this.chances.set(
        id,
        Array.from({ length: life + 1 }, (_, left) => Number(left === life)),
      );
  }

  /** What the playing side gains by a move: nothing, or less for the parting blows. */
  move(id: string, answer: MoveAnswer): number {
    const { content, board } = this;
    const figure = findFigure(board, id)!;
    const there = arrived(board, figure, answer);
    let loss = 0;
    for (const enemy of has(content, figure, 'elusive') ? [] : enemiesLeft(content, board, figure, there))
      loss += this.suffer(figure, attackOf(content, board, enemy, figure, 'parting'), enemy);
    Object.assign(figure, { x: there.x, y: there.y, gait: there.gait, ready: false });
    return -loss;
  }

  /** What the playing side gains in the rest of its turn. */
  finishTurn(): number {
    const { content, board } = this;
    let gain = 0;
    for (let figure = this.nextMover(); figure; figure = this.nextMover())
      gain += this.move(
        figure.id,
        new Appraisal(content, board, moveQuestion(content, figure)).choices(1)[0]!.answer,
      );
    const mage = mageOf(content, board, board.playing);
    if (mage) gain += Math.max(0, ...powerChoices(content, board, mage).map(({ score }) => score));
    for (const figure of board.figures)
      if (figure.seat === board.playing && hasAttackLeft(figure)) gain += this.attack(figure);
    return gain;
  }

  /** It says whether there is another turn to play. */
  passTurn(): boolean {
    const { content, board } = this;
    board.playing = otherSeat(board.playing);
    if (board.playing === board.first && ++board.turn > content.settings.turns) return false;
    board.figures = board.figures.filter((figure) => this.aliveness(figure) > GONE);
    const strays = straysOf(content, board, board.playing);
    for (const figure of board.figures) {
      const chances = this.chances.get(figure.id)!;
      figure.life = Math.round(
        chances.reduce((sum, chance, life) => sum + chance * life, 0) / this.aliveness(figure),
      );
      figure.charms = figure.charms.filter(({ seat }) => seat !== board.playing);
      Object.assign(figure, {
        ready: figure.seat === board.playing,
        astray: strays.includes(figure),
        gait: 'still',
      });
    }
    return true;
  }

  private nextMover(): Figure | undefined {
    const { content, board } = this;
    return best(
      board.figures.filter((figure) => isDue(content, board, figure)),
      (figure) => moveOrder(content, board, figure),
    );
  }

  private aliveness({ id }: Figure): number {
    return 1 - this.chances.get(id)![0]!;
  }

  private attack(figure: Figure): number {
    const { content, board } = this;
    const attacks = targetsOf(content, board, figure).map((target) => ({
      target,
      attack: attackOf(content, board, figure, target, mannerOf(figure, target)),
    }));
    const chosen = best(
      attacks,
      ({ target, attack }) => this.worth(target) - this.worth(target, this.after(target, attack, 1)),
    );
    return chosen ? this.suffer(chosen.target, chosen.attack, figure) : 0;
  }

  private suffer(target: Figure, attack: Attack, by: Figure): number {
    const before = this.worth(target);
    this.chances.set(target.id, this.after(target, attack, this.aliveness(by)));
    return before - this.worth(target);
  }

  private after({ id }: Figure, { attack, defence, damage, blows }: Attack, made: number): number[] {
    const chances = [...this.chances.get(id)!];
    const hit = made * chanceToHit(attack, defence);
    for (let blow = 0; blow < blows; blow++) {
      for (let life = 1; life < chances.length; life++) {
        const moved = chances[life]! * hit;
        chances[life]! -= moved;
        chances[Math.max(0, life - damage)]! += moved;
      }
    }
    return chances;
  }

  private worth(figure: Figure, chances = this.chances.get(figure.id)!): number {
    return chances.reduce((sum, chance, life) => sum + chance * worthWith(this.content, figure, life), 0);
  }
}

/** What a move in the movement phase comes to over this turn, the enemy's reply and the turn after. */
export function lookAhead(content: Content, board: Board, { piece }: Move, answer: MoveAnswer): number {
  const rehearsal = new Rehearsal(content, board);
  let gain = rehearsal.move(piece, answer) + rehearsal.finishTurn();
  for (const weight of [-REPLY, SEQUEL]) {
    if (!rehearsal.passTurn()) break;
    gain += weight * rehearsal.finishTurn();
  }
  return gain;
}
