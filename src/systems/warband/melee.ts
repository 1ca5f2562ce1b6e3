import type { Facts } from '../../content/abilities.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { touching } from '../../field/body.ts';
import { bearing, type Point } from '../../field/point.ts';
import { standsOn } from '../../field/terrain.ts';
import { clash } from './clash.ts';
import { profileOf, type Content } from './pack/content.ts';
import { NEVER } from './dice.ts';
import { contenderOf, modify, termsIfHeard, type Sides, type Terms } from './fighters.ts';
import { fieldNow, obstacleBetween } from './ground.ts';
import { inPlay } from './losses.ts';
import { engaged, engages, movedTo } from './movement.ts';
import { refuse } from './questions.ts';
import { helpless, type Board, type Figure, type Umpire } from './state.ts';
import { FACT } from './vocabulary.ts';

/** How a melee attack is made. `strong` is a power blow. */
export interface Blow {
  strong: boolean;
  charging: boolean;
  ambush: boolean;
}

const PLAIN: Blow = { strong: false, charging: false, ambush: false };

export function factsAgainst(content: Content, enemy: Figure): Facts {
  return profileOf(content, enemy).facts | (helpless(enemy) ? FACT.againstHelpless : 0);
}

/** W5: the standing enemies in contact beyond the first. The opponent is counted where it is supposed to be. */
function extraEnemies(board: Board, figure: Figure, opponent: Figure): number {
  let count = helpless(opponent) ? 0 : 1;
  for (const other of board.figures) if (engages(other, figure) && other.id !== opponent.id) count++;
  return Math.max(0, count - 1);
}

/** W5: both sides of a melee, with every modifier. Being mounted or big is a special rule. */
export function meleeSides(
  content: Content,
  board: Board,
  attacker: Figure,
  defender: Figure,
  { strong, charging, ambush }: Blow,
  terms?: Terms,
): Sides {
  const { outnumbered, advantage, helplessBonus, powerBlow } = content.settings;
  const field = fieldNow(content, board);
  const onAttacker = extraEnemies(board, attacker, defender);
  const onDefender = extraEnemies(board, defender, attacker);
  const attacking =
    FACT.inMelee |
    FACT.attacking |
    (charging ? FACT.charging : 0) |
    (onDefender > 0 ? FACT.againstOutnumbered : 0);
  const defending = FACT.inMelee | FACT.defending | (onAttacker > 0 ? FACT.againstOutnumbered : 0);
  const attack = contenderOf(
    content,
    board,
    attacker,
    'melee',
    attacking | factsAgainst(content, defender),
    terms?.[0],
  );
  const defence = contenderOf(
    content,
    board,
    defender,
    'melee',
    defending | factsAgainst(content, attacker),
    terms?.[1],
  );

  modify(attack, 'outnumbered', -outnumbered * onAttacker);
  modify(defence, 'outnumbered', -outnumbered * onDefender);
  const attackerHigh = standsOn(field, attacker, 'high');
  if (attackerHigh !== standsOn(field, defender, 'high'))
    modify(attackerHigh ? attack : defence, 'higher', advantage);
  if (obstacleBetween(field, attacker, defender)) modify(defence, 'obstacle', advantage);
  if (ambush) modify(attack, 'ambush', advantage);
  if (helpless(defender)) modify(attack, 'helpless', helplessBonus);
  if (strong) modify(defence, 'powerBlow', -powerBlow);
  return [attack, defence];
}

/** W5: a free hack is a melee that cannot harm the figure that makes it. */
function hackSides(content: Content, board: Board, hacker: Figure, leaver: Figure, terms?: Terms): Sides {
  const sides = meleeSides(content, board, hacker, leaver, PLAIN, terms);
  sides[1].strikesOn = NEVER;
  return sides;
}

/** W5, W6. */
export function meleeRefusal(
  content: Content,
  board: Board,
  attacker: Figure,
  target: Figure,
): Refusal | null {
  if (target.side === attacker.side) return refuse('needsEnemy', 'W5');
  if (!touching(attacker, target)) return refuse('notInContact', 'W5');
  const spared = content.settings.standingFirst && target.fallen && engaged(board, attacker);
  return spared ? refuse('standingFirst', 'W6') : null;
}

export function fight(umpire: Umpire, attacker: Figure, target: Figure, blow: Blow): void {
  attacker.facing = bearing(attacker, target);
  umpire.tell({
    type: 'attacks',
    figure: attacker.id,
    target: target.id,
    kind: 'melee',
    strong: blow.strong,
  });
  const sides = meleeSides(umpire.content, umpire.state.board, attacker, target, blow, termsIfHeard(umpire));
  clash(umpire, 'melee', attacker, target, sides);
}

/** W5: the standing enemies that a figure would leave by moving to a point. */
export function hackersOf(content: Content, board: Board, figure: Figure, to: Point): Figure[] {
  if (!content.settings.freeHacks || !engaged(board, figure)) return [];
  const moved = movedTo(figure, to);
  return board.figures.filter((enemy) => engages(enemy, figure) && !touching(enemy, moved));
}

/** W5: each enemy that it leaves has a free hack. It gets away unless it falls or is killed. */
export function getsAway(umpire: Umpire, figure: Figure, to: Point): boolean {
  const { content } = umpire;
  const { board } = umpire.state;
  for (const hacker of hackersOf(content, board, figure, to)) {
    umpire.tell({ type: 'attacks', figure: hacker.id, target: figure.id, kind: 'hack', strong: false });
    clash(umpire, 'hack', hacker, figure, hackSides(content, board, hacker, figure, termsIfHeard(umpire)));
    if (figure.fallen || !inPlay(umpire, figure)) return false;
  }
  return true;
}
