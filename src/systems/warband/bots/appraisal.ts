import type { Desk } from '../../../engine/player.ts';
import type { MoveAnswer } from '../../../engine/questions.ts';
import { compass } from '../../../field/angle.ts';
import { gapFrom } from '../../../field/discs.ts';
import { CENTIMETRE, type Length } from '../../../field/length.ts';
import { bearing, distance, toward, travel, type Point } from '../../../field/point.ts';
import { actionCost } from '../actions.ts';
import type { Questions } from '../questions.ts';
import { routeIntoContact, routeToward } from '../routes.ts';
import type { Warband } from '../state.ts';
import { addHealing, addMelees, addShots } from './attacks.ts';
import { groundWorth, objectiveFor, standOff } from './position.ts';
import { addSpells, bankingLost } from './magic.ts';
import { bestCommand } from './orders.ts';
import type { Piece } from './piece.ts';
import type { Options, Plan } from './plan.ts';
import { nearestTo, type Survey } from './survey.ts';

/** To either flank, and straight back. */
const TURNS = [55, -55, 180];
const MARGIN: Length = CENTIMETRE;
/** A move must bring this much, or figures would shuffle about for nothing. */
const BOTHER = 0.1;
const MOST_ROUTES = 4;

export function addMove(options: Options, to: Point): void {
  const { survey, piece } = options;
  const { width, depth } = survey.content.field;
  const margin = piece.figure.width;
  const moves = Math.ceil(distance(piece.figure, to) / piece.reach);
  if (
    moves === 0 ||
    moves > options.moves ||
    to.x < margin ||
    to.y < margin ||
    to.x > width - margin ||
    to.y > depth - margin
  )
    return;
  const score = groundWorth(survey, piece, to) - bankingLost(options, moves) - BOTHER;
  if (score > options.here) options.plans.push({ score, to, into: null, moves, action: null, target: null });
}

/** Advances, of each length and to just out of the enemy's reach; moves to a flank; and falling back. */
function addMoves(options: Options): void {
  const { survey, piece } = options;
  const { figure, reach } = piece;
  const enemy = nearestTo(piece, survey.enemies);
  if (!enemy || piece.foes > 0 || options.moves === 0) return;
  const objective = objectiveFor(survey, piece);
  const goal = objective ?? enemy.figure;
  const gap = Math.floor(gapFrom(figure, figure, enemy.figure));
  const room = objective
    ? distance(figure, objective)
    : gap - Math.max(MARGIN, standOff(survey, piece) - MARGIN);
  for (let moves = 1; moves <= options.moves && (moves - 1) * reach < room; moves++) {
    addMove(options, toward(figure, goal, Math.min(room, moves * reach)));
  }
  const clear = gap - enemy.reach - MARGIN;
  if (clear > 0 && clear < room) addMove(options, toward(figure, enemy.figure, clear));
  if (gap > 2 * enemy.reach) return;
  const heading = bearing(figure, enemy.figure);
  for (const turn of TURNS) addMove(options, travel(figure, compass(heading + turn), reach - 1));
}

/** A plan as an answer, made with the moves that its route really takes; `null` if it has none. */
export function routed({ survey, piece, actions, moves: mostMoves }: Options, plan: Plan): MoveAnswer | null {
  const { content, board } = survey;
  const target = plan.target?.id ?? null;
  if (plan.legs) return { legs: plan.legs, action: plan.action, target };
  if (plan.into) {
    const legs = routeIntoContact(
      content,
      board,
      piece.figure,
      plan.into,
      Math.min(mostMoves, actions - (plan.target ? 1 : 0)),
    );
    if (!legs) return null;
    return {
      legs,
      action: legs.length + actionCost(survey.content, plan.action) > actions ? 'melee' : plan.action,
      target,
    };
  }
  if (!plan.to) return { legs: [], action: plan.action, target };
  const legs = routeToward(content, board, piece.figure, plan.to, plan.moves);
  return legs.length > 0 ? { legs, action: plan.action, target } : null;
}

function takeBest(plans: Plan[]): Plan {
  let top = 0;
  for (let index = 1; index < plans.length; index++) if (plans[index]!.score > plans[top]!.score) top = index;
  return plans.splice(top, 1)[0]!;
}

export function optionsOf(
  survey: Survey,
  piece: Piece,
  question: Questions['act'],
  actions: number,
  mayCharge: boolean,
): Options {
  const moves = Math.min(question.legs, actions);
  const here = groundWorth(survey, piece, piece.figure);
  const options: Options = { survey, piece, actions, moves, offered: question.actions, here, plans: [] };
  if (actions > 0) {
    addMelees(options, mayCharge);
    addShots(options);
    addHealing(options);
    addMoves(options);
  }
  addSpells(options);
  return options;
}

/** The best legal plan that gains more than `least` over holding. */
function bestAnswer(options: Options, desk: Desk<Warband>, least: number): MoveAnswer | null {
  for (let tries = 0; tries < MOST_ROUTES && options.plans.length > 0; tries++) {
    const plan = takeBest(options.plans);
    if (plan.score <= options.here + least) break;
    const answer = routed(options, plan);
    if (answer && !desk.check(answer)) return answer;
  }
  return null;
}

/** A leader with an order to give keeps an action for it, and gives it last. */
export function act(survey: Survey, question: Questions['act'], desk: Desk<Warband>): MoveAnswer {
  const piece = survey.piece(question.piece);
  const { actions } = question.about;
  const command = question.actions.includes('group') ? bestCommand(survey, piece) : null;
  if (command) {
    const first = bestAnswer(optionsOf(survey, piece, question, actions - 1, false), desk, 0);
    if (first) return first;
  }
  const answer = bestAnswer(optionsOf(survey, piece, question, actions, true), desk, command?.advantage ?? 0);
  if (answer) return answer;
  return command && !desk.check(command.answer)
    ? command.answer
    : { legs: [], action: 'finish', target: null };
}
