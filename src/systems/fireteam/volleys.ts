import { squaredBetween } from '../../field/range.ts';
import { supportersOf, verbOf, type Use, type Occasion } from './actions.ts';
import type { Content } from './pack/content.ts';
import { isControlled } from './control.ts';
import { near, opponentOf } from './contact.ts';
import { has, type Arm } from './kinds.ts';
import { sees } from './sight.ts';
import { headOf, kitOf, type Board, type Figure, type Unit } from './state.ts';

/** What one unit means to do to another. */
export interface Intent {
  unit: Unit;
  action: string;
  target: Unit;
  /** The figure to take first. */
  aim?: string | null | undefined;
  /** Why it reacts; none in its own activation. */
  occasion?: Occasion | undefined;
  charge?: boolean | undefined;
  /** F9: its alert figures may give their support. */
  alertSupport?: boolean;
}

export interface Hand {
  figure: Figure;
  arm: Arm;
}

/** F4: one roll. */
export interface Attack extends Hand {
  supporters: Hand[];
  target: Figure;
}

/** F6, F8, F11, F12: whether a figure has the means to use an arm now. */
export function mayUse(
  content: Content,
  board: Board,
  unit: Unit,
  figure: Figure,
  arm: Arm,
  occasion?: Occasion,
): boolean {
  if (content.settings.edition === 3)
    return (
      (occasion ? figure.reserve : figure.actions) > 0 && (arm.use !== 'cast' || figure.charged >= arm.bulk)
    );
  if (!occasion) return arm.use === 'cast' ? figure.mayCast : figure.actions > 0;
  if ((figure.reserved & arm.bit) === 0) return false;
  return occasion === 'defence' || (figure.alert && isControlled(content, board, unit, figure));
}

/** F2: the figures of a unit that an arm can be used on, from where its bearer stands. */
function marksOf(
  content: Content,
  board: Board,
  { figure, arm }: Hand,
  target: Unit,
  exposed: () => Figure[],
): Figure[] {
  const marks: Figure[] = [];
  for (const mark of target.figures) if (near(figure, mark, arm.range)) marks.push(mark);
  if (arm.use === 'fight' || marks.length === 0 || arm.effect === 'link') return marks;
  if (opponentOf(content, board, figure)) return [];
  const { screenLeaders } = content.settings;
  const open = marks.filter((mark) => exposed().includes(mark) && sees(content, board, figure, mark));
  const leader = headOf(target);
  if (!screenLeaders || !target.led || open[0] !== leader || has(content.kinds[figure.slot]!, 'marksman'))
    return open;
  const screened = open.some((mark) => squaredBetween(figure, mark) < squaredBetween(figure, leader));
  return screened ? open.slice(1) : open;
}

/** A figure that can take part, and whom it can reach. */
export interface Able extends Hand {
  marks: Figure[];
}

/** Each figure with the first of its arms that reaches. The leader comes last, and so is the one left over. */
export function ableOf(content: Content, board: Board, { unit, action, target, occasion }: Intent): Able[] {
  const use = verbOf(action) as Use;
  const able: Able[] = [];
  // F2: those that may be shot at, which is the same for every shooter.
  let unengaged = content.settings.shootIntoMelee ? target.figures : undefined;
  const exposed = (): Figure[] =>
    (unengaged ??= target.figures.filter((mark) => !opponentOf(content, board, mark)));
  for (let turn = 1; turn <= unit.figures.length; turn++) {
    const figure = unit.figures[turn % unit.figures.length]!;
    for (const arm of kitOf(content, figure).arms) {
      if (arm.use !== use || !mayUse(content, board, unit, figure, arm, occasion)) continue;
      if ((arm.effect === 'link') !== (target.seat === unit.seat)) continue;
      const marks = marksOf(content, board, { figure, arm }, target, exposed);
      if (marks.length === 0) continue;
      able.push({ figure, arm, marks });
      break;
    }
  }
  return able;
}

/** Attacks are spread: each goes to the figure that has had fewest, then to the one aimed at, then to the nearest. */
function markFor({ figure, marks }: Able, attacks: readonly Attack[], aim: Intent['aim']): Figure {
  let chosen = marks[0]!;
  let least = Infinity;
  for (const mark of marks) {
    let attacked = 0;
    for (const { target } of attacks) if (target === mark) attacked++;
    const rank = attacked * 2 ** 40 + (mark.id === aim ? 0 : squaredBetween(figure, mark));
    if (rank < least) [chosen, least] = [mark, rank];
  }
  return chosen;
}

function isStronger({ arm: { attack } }: Hand, than: Hand): boolean {
  return (attack.keep - than.arm.attack.keep || attack.dice - than.arm.attack.dice) > 0;
}

/** F9: the alert figures that could support an attack with a reserved weapon. */
function alertHands(content: Content, board: Board, intent: Intent): Able[] {
  const { unit, action, target } = intent;
  return ableOf(content, board, { unit, action, target, occasion: 'covering' }).filter(
    ({ arm }) => !arm.alone,
  );
}

/** F4: who attacks whom, with whose support. In each team, the best weapon makes the attack. */
export function volleyOf(
  content: Content,
  board: Board,
  intent: Intent,
  able = ableOf(content, board, intent),
): Attack[] {
  const supporters = supportersOf(intent.action);
  const free = [...able];
  const attacks: Attack[] = [];
  for (let first = free.shift(); first; first = free.shift()) {
    const target = markFor(first, attacks, intent.aim);
    let attacker: Hand = first;
    const team: Hand[] = [];
    for (let index = 0; index < free.length && team.length < supporters && !first.arm.alone; index++) {
      const other = free[index]!;
      if (other.arm.alone || !other.marks.includes(target)) continue;
      free.splice(index--, 1);
      team.push(isStronger(other, attacker) ? attacker : other);
      if (isStronger(other, attacker)) attacker = other;
    }
    attacks.push({ figure: attacker.figure, arm: attacker.arm, supporters: team, target });
  }
  for (const hand of intent.alertSupport ? alertHands(content, board, intent) : []) {
    attacks
      .find(
        ({ arm, supporters: team, target }) =>
          !arm.alone && team.length < content.settings.mostSupporters && hand.marks.includes(target),
      )
      ?.supporters.push(hand);
  }
  return attacks;
}

/** F14: the figures under an attack's template, its target first. */
export function struckBy(content: Content, board: Board, { figure, arm, target }: Attack): Figure[] {
  const struck = [target];
  if (arm.radius === 0) return struck;
  const { seat } = content.profiles[figure.slot]!;
  for (const unit of board.units) {
    if (unit.seat === seat && !content.settings.templatesHitFriends) continue;
    for (const other of unit.figures)
      if (other !== target && near(target, other, arm.radius - target.width / 2)) struck.push(other);
  }
  return struck;
}
