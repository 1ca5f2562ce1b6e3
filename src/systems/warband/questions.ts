import type { Move, PickNumber, PickOne, PickPoint, PickSeveral, Place } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import type { Text } from '../../text/language.ts';
import type { Order } from './events.ts';

/**
 * What a figure does after the legs of a `move` answer. Each leg costs an action. Standing up and
 * breaking free are never asked: a figure that can afford them does them first.
 */
export type Action =
  /** Ends the activation; a caster banks what is left. */
  | 'finish'
  /** On an enemy, for one action; or for two, with −1 to the enemy. */
  | 'melee'
  | 'powerBlow'
  | 'shoot'
  | 'aimedShot'
  /** On a friend. */
  | 'heal'
  /** Only `volley` has a target. `members` and `groupDice` follow. */
  | Order
  /** On the first target, if the spell has an aim. The reserve pays first, since spare successes are banked anyway. */
  | CastAction;

export type CastAction = `cast:${string}:${number}`;

export function castAction(spell: string, power: number): CastAction {
  return `cast:${spell}:${power}`;
}

export function parseCast(action: string): { spell: string; power: number } | null {
  if (!action.startsWith('cast:')) return null;
  const colon = action.lastIndexOf(':');
  return { spell: action.slice('cast:'.length, colon), power: Number(action.slice(colon + 1)) };
}

/**
 * Every question by its key. The figure that it concerns is its `piece`. Words that
 * are ids of the pack (lists, spells, special rules, figures) are labelled with their names.
 */
export interface Questions {
  /** W17: a list's id. */
  list: PickOne<string> & { about: Named };
  /** W17: after a double, a spell's id. */
  secondSpell: PickOne<string> & { about: { spell: Text } };
  /** W17: the spell to give up for `spell`, the list's first, or a pass. */
  swapSpell: PickOne<string> & { pass: true; about: { spell: Text } };
  deploy: Place;
  /** W2: a ready figure, or a pass that ends the turn. */
  choose: PickOne<string> & { pass: true };
  /** W11: a spell's id, or a pass to act as any other figure. */
  declare: PickOne<string> & { pass: true; about: Named };
  /** W12: the bonus to buy, from 0. Routine. */
  bargain: PickNumber;
  /** W2, W4: 1, 2 or 3, and `free` if it may make a free move. */
  dice: PickOne<number | 'free'> & { about: Named & { need: number } };
  /** W3. `reach` is a leg's over open ground. */
  act: Move & { actions: readonly Action[]; about: Named & { actions: number; reserve: number } };
  /** W9: who takes the order. `piece` is the leader. */
  members: PickSeveral<string> & { about: { order: Order } };
  /** W9: 1, 2 or 3. `piece` is the member of worst Quality. */
  groupDice: PickOne<number> & { about: { need: number; order: Order; members: number } };
  /** W6: `piece` is the winner. Routine. */
  followUp: PickOne<'follow' | 'stay'> & { about: Named };
  /** W11: the target of a declared spell. */
  target: PickOne<string> & { about: Casting };
  /** W14: any further targets, from none. */
  moreTargets: PickSeveral<string> & { about: Casting };
  /** W16: which targets keep a buff that some must lose. Routine. */
  keepTargets: PickSeveral<string> & { about: Casting };
  /** W19: a special rule's id. Routine. */
  offer: PickOne<string> & { about: Casting };
  /** W20: a figure's id in the pack, the dearest first. */
  summon: PickOne<string> & { about: Casting & { pool: number } };
  /** W16: where a figure or terrain appears, once the spell has worked. A figure takes the nearest free place. */
  spot: PickPoint & { about: Casting & { what: 'summon' | 'teleport' | 'terrain'; id: string } };
}

type Named = { figure: Text };

/** `piece` is the caster; `id` in a `spot` is the pack's figure, the teleported figure or the kind of terrain. */
export type Casting = { spell: Text; spellId: string; power: number };

/** The purposes of rolls: the messages `roll.<key>`. */
export type RollKey =
  | 'initiative'
  | 'weather'
  | 'spells'
  | 'activation'
  | 'attack'
  | 'defence'
  | 'morale'
  | 'quality'
  | 'resist'
  | 'channel';

type Nothing = undefined;

/** Every reason for a refusal, with its `about`. Lengths are in centimetres. */
export interface Refusals {
  offTable: Nothing;
  impassable: Nothing;
  onFigure: { figure: Text };
  throughEnemy: { figure: Text };
  stopsOnContact: Nothing;
  tooFar: { length: number; reach: number };
  brokenGround: { length: number; reach: number };
  tooFewActions: { needed: number; left: number };
  tooLittlePower: { needed: number; left: number };
  needsEnemy: Nothing;
  needsFriend: Nothing;
  needsNoTarget: Nothing;
  notInContact: Nothing;
  standingFirst: Nothing;
  /** It cannot shoot, cast an attack or give an order in contact with a standing enemy. */
  engaged: Nothing;
  targetInMelee: Nothing;
  outOfReach: { length: number; reach: number };
  noSight: Nothing;
  woodEdge: Nothing;
  nothingToHeal: Nothing;
  /** The spell or the healing is not for such a figure. */
  wrongKind: Nothing;
  alreadySpelled: Nothing;
  strongWilled: Nothing;
  nothingToSummon: { pool: number };
  nobodySlain: Nothing;
  tooFewMembers: { least: number };
}

export function refuse<Reason extends keyof Refusals>(
  reason: Reason,
  rule: string,
  ...[about]: Refusals[Reason] extends Nothing ? [] : [Refusals[Reason]]
): Refusal {
  return about ? { reason, rule, about } : { reason, rule };
}

/** Every reason for a result, with its `about`. `side` is the loser's name. */
export interface Results {
  broken: { side: Text; lost: number; figures: number };
  vital: { side: Text; vital: 'casters' | 'leaders' };
  score: { more: number; fewer: number };
  level: { score: number };
}
