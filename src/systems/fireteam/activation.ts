import { endsOf, type Move } from '../../engine/questions.ts';
import { otherSeat } from '../../engine/seats.ts';
import { isUse, verbOf, type Verb } from './actions.ts';
import { resolveVolley } from './attacks.ts';
import type { Content } from './pack/content.ts';
import { opponentOf } from './contact.ts';
import { March } from './routes.ts';
import { allowanceOf, isLocked, move, moveRefusal } from './movement.ts';
import { wane } from './powers.ts';
import { prepareArms } from './preparing.ts';
import { dropReserves, endActivation, holdBack, unusedAtRange } from './reserves.ts';
import { findFigure, headOf, unitAt, type Board, type Figure, type Umpire, type Unit } from './state.ts';
import { volleyOf, type Intent } from './volleys.ts';

/** F11, F14: a figure's points come back, and each point of suppression takes an action point to clear. */
export function refresh({ settings, kinds }: Content, figure: Figure): void {
  const { movementPoints, actionPoints } = kinds[figure.slot]!;
  const cleared = Math.min(figure.suppression, actionPoints);
  dropReserves(figure);
  figure.moved = false;
  figure.suppression -= cleared;
  figure.mayCast = settings.edition === 2;
  figure.actions = settings.edition === 2 ? 1 : actionPoints - cleared;
  figure.moves = settings.edition === 2 ? 1 : figure.suppression > 0 ? 0 : movementPoints;
}

/** F2: any figure stands for its unit. */
export function choose(umpire: Umpire): void {
  const { content, state: board } = umpire;
  const waiting = board.units.filter(({ seat, activated }) => seat === board.next && !activated);
  const options: string[] = [];
  for (const { figures } of waiting) for (const { id } of figures) options.push(id);
  const side = content.sides[board.next]!;
  const picked =
    waiting.length === 1
      ? options[0]!
      : umpire.ask({ kind: 'one', of: 'piece', key: 'choose', side, rule: 'F2', options });
  const unit = unitAt(board, findFigure(board, picked)!.slot)!;
  const suppressed = unit.figures.filter(({ suppression }) => suppression > 0).length;
  unit.activated = true;
  board.active = unit.slot;
  board.next = otherSeat(unit.seat);
  board.offered = [];
  board.reacted = [];
  board.stirred = false;
  wane(board, unit);
  for (const figure of unit.figures) refresh(content, figure);
  if (suppressed > 0) umpire.tell({ type: 'recovers', unit: unit.id, figures: suppressed });
  umpire.schedule({ name: 'order' });
}

/** What every question that moves a unit has in common. */
export function moveQuestion(
  content: Content,
  board: Board,
  unit: Unit,
  verb: Verb,
): Omit<Move, 'key' | 'actions'> {
  let reach = 0;
  for (const figure of unit.figures)
    if (!isLocked(content, board, figure)) reach = Math.max(reach, allowanceOf(content, figure, verb));
  return {
    kind: 'move',
    side: content.sides[unit.seat]!,
    piece: headOf(unit).id,
    group: unit.figures.slice(1).map(({ id }) => id),
    legs: reach > 0 ? 1 : 0,
    reach,
  };
}

/** An order is declared whole, so that the enemy may react before the move into an attack (F8). */
export function order(umpire: Umpire): void {
  const { content, state: board } = umpire;
  const { settings, profiles } = content;
  const unit = unitAt(board, board.active)!;
  const { side, piece, group, legs, reach } = moveQuestion(content, board, unit, 'hold');
  const most = (points: 'actions' | 'moves'): number =>
    Math.max(...unit.figures.map((figure) => figure[points]));
  const answer = umpire.ask({
    kind: 'move',
    side,
    piece,
    group,
    legs,
    reach,
    key: 'order',
    rule: settings.edition === 2 ? 'F2' : 'F11',
    actions: content.orders,
    about: {
      unit: profiles[unit.slot]!.name,
      edition: settings.edition,
      legs,
      actions: most('actions'),
      moves: most('moves'),
    },
  });
  const action = answer.action ?? 'move';
  const verb = verbOf(action);
  const target = isUse(verb) ? unitAt(board, findFigure(board, answer.target)!.slot)! : undefined;
  const places = endsOf(piece, answer).map(({ piece: id, x, y, facing }) => ({ piece: id, x, y, facing }));
  const charge = verb === 'fight' && !unit.figures.some((figure) => opponentOf(content, board, figure));
  board.order = { action, aim: answer.target, target: target?.slot ?? null, places, charge };
  // F12: a unit reacts once in an activation, and again whenever it is attacked. Each move asks those that declined anew.
  const spent = places.length > 0 ? board.reacted : board.offered;
  board.offered = settings.edition === 2 ? [] : spent.filter((slot) => slot !== target?.slot);
  if (target && isUse(verb))
    umpire.tell({ type: 'declares', unit: unit.id, target: target.id, use: verb, charge });
  // Steps run in the reverse of this order. F4: a power resolves before the attacks that answer it.
  umpire.schedule({ name: 'proceed' });
  if (verb === 'cast') umpire.schedule({ name: 'react', moved: true });
  umpire.schedule({ name: 'act' });
  if (verb !== 'cast') umpire.schedule({ name: 'react', moved: true });
  if (places.length === 0) return;
  umpire.schedule({ name: 'advance' });
  if (verb !== 'cast') umpire.schedule({ name: 'react', moved: false });
}

/** The survivors make their move, stopping short of anyone who has since stepped into their way. */
export function advance(umpire: Umpire): void {
  const { content, state: board } = umpire;
  const unit = unitAt(board, board.active);
  const { action, places } = board.order!;
  board.order!.places = [];
  if (!unit) return;
  const verb = action === 'move' ? 'hold' : verbOf(action);
  if (content.settings.edition === 2 || !moveRefusal(content, board, unit, places, verb)) {
    move(umpire, unit, places, false);
    return;
  }
  const march = new March(content, board, unit, verb);
  for (const place of places) {
    const figure = findFigure(board, place.piece);
    if (figure) march.send(figure, place, place.facing);
  }
  move(umpire, unit, march.places(), false);
}

/** F9: its alert figures are asked together whether they will support the attack. */
function attack(umpire: Umpire, intent: Intent): void {
  const { content, state: board } = umpire;
  const { unit, action, target, aim, charge } = intent;
  let attacks = volleyOf(content, board, intent);
  const helped = unit.figures.some(({ alert }) => alert)
    ? volleyOf(content, board, { unit, action, target, aim, charge, alertSupport: true })
    : [];
  const figures = helped.flatMap(({ supporters }) => supporters).filter(({ figure }) => figure.alert).length;
  const side = content.sides[unit.seat]!;
  const about = { figures, unit: content.profiles[unit.slot]!.name };
  const offer = {
    kind: 'one',
    of: 'word',
    key: 'support',
    side,
    rule: 'F9',
    options: ['support'],
    pass: true,
    routine: true,
    tempting: true,
  } as const;
  if (figures > 0 && umpire.ask({ ...offer, piece: headOf(unit).id, about })) attacks = helped;
  if (attacks.length > 0) resolveVolley(umpire, intent, attacks);
  else umpire.tell({ type: 'foiled', unit: unit.id, why: 'target' });
  // F2: in edition 2, all movement comes before any attack.
  if (content.settings.edition === 2) for (const figure of unit.figures) figure.moves = 0;
}

export function act(umpire: Umpire): void {
  const board = umpire.state;
  const unit = unitAt(board, board.active);
  if (!unit) return;
  const { action, aim, charge } = board.order!;
  const verb = verbOf(action);
  const target = unitAt(board, board.order!.target);
  if (isUse(verb)) {
    if (target) attack(umpire, { unit, action, target, aim, charge });
    else umpire.tell({ type: 'foiled', unit: unit.id, why: 'target' });
  } else if (verb === 'ready' || verb === 'charge') prepareArms(umpire, unit, verb);
  else if (verb === 'hold') unit.figures.forEach(endActivation);
  else if (verb === 'reserve' || verb === 'alert')
    holdBack(
      umpire,
      unit,
      unit.figures.filter(({ id }) => aim === null || id === aim),
      verb === 'alert',
    );
}

/** Whether a figure has anything left that is worth an order. */
function mayGoOn(content: Content, board: Board, figure: Figure): boolean {
  if (figure.moves > 0 && !isLocked(content, board, figure)) return true;
  if (content.settings.edition === 3) return figure.actions > 0;
  return (
    unusedAtRange(content, figure) !== 0 ||
    (figure.actions > 0 && opponentOf(content, board, figure) !== undefined)
  );
}

/** The unit takes another order, or its activation ends. */
export function proceed(umpire: Umpire): void {
  const { content, state: board } = umpire;
  const unit = unitAt(board, board.active);
  const opposed = board.units.some(({ seat }) => seat !== unit?.seat);
  board.order = null;
  if (opposed && unit?.figures.some((figure) => mayGoOn(content, board, figure))) {
    umpire.schedule({ name: 'order' });
    return;
  }
  unit?.figures.forEach(endActivation);
  board.active = null;
  umpire.schedule({ name: 'alternate' });
}
