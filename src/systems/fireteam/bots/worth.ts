import type { Cover } from '../../../field/terrain.ts';
import { teamings, type Use } from '../actions.ts';
import type { Content } from '../pack/content.ts';
import { chanceToBeat, perilsOf } from '../odds.ts';
import { headOf, kitOf, type Board, type Unit } from '../state.ts';
import { attackPool, defencePool, factsOf } from '../sums.ts';
import { worthOf } from '../victory.ts';
import { ableOf, volleyOf, type Attack, type Hand, type Intent } from '../volleys.ts';

/** Losing him tests the whole unit, and leaves it out of control. */
const LEADER = 1.6;
/** F14: what it is worth to a suppressing attack that a figure survives it, as a share of that figure. */
const SUPPRESSION = 0.15;
/** How many figures an inch of a template's radius catches, besides its target. */
const CROWDING = 1.1 / 254;

/** What a volley should kill, in points, less the friends under its templates. */
export function volleyWorth(
  content: Content,
  board: Board,
  intent: Intent,
  attacks: readonly Attack[],
): number {
  const { target, unit } = intent;
  const suppresses = attacks.some(({ arm }) => arm.suppressing);
  let worth = 0;
  for (const [figure, peril] of perilsOf(content, board, intent, attacks)) {
    const leads = target.led && target.figures.length > 1 && figure === headOf(target);
    const sign = content.profiles[figure.slot]!.seat === unit.seat ? -1 : 1;
    worth +=
      sign *
      worthOf(content, figure.slot) *
      (leads ? LEADER : 1) *
      (peril + (suppresses ? SUPPRESSION * (1 - peril) : 0));
  }
  return worth;
}

export interface Teaming {
  action: string;
  worth: number;
}

/** F4: how many supporters make the most of an attack. */
export function bestTeaming(
  content: Content,
  board: Board,
  intent: Omit<Intent, 'occasion'>,
): Teaming | undefined {
  const able = ableOf(content, board, intent);
  let best: Teaming | undefined;
  for (const action of teamings(content.settings, intent.action as Use, able.length)) {
    const { unit, target, aim, charge } = intent;
    const teamed = { unit, action, target, aim, charge };
    const worth = volleyWorth(content, board, teamed, volleyOf(content, board, teamed, able));
    if (!best || worth > best.worth) best = { action, worth };
  }
  return best;
}

/** The figures that should fall to so many attacks, spread over so many targets. */
function spread(attacks: number, chance: number, targets: number): number {
  let kills = 0;
  for (let left = attacks, fresh = 1; left > 0; left -= targets, fresh *= 1 - chance)
    kills += Math.min(left, targets) * chance * fresh;
  return kills;
}

/** A quick guess at what one unit's attack on another is worth, if all of it that can is in range and control. */
export function punchOf(
  content: Content,
  unit: Unit,
  target: Unit,
  use: Use,
  cover: Cover,
  most = Infinity,
): number {
  const targets = target.figures.length;
  const victim = target.figures[targets - 1]!;
  const chanceOf = (hand: Hand, supporters: number): number => {
    const facts = factsOf(hand.arm, cover, { charge: true });
    return chanceToBeat(
      attackPool(content, hand, supporters, facts),
      'none',
      defencePool(content, victim, cover, facts),
    );
  };
  let [kills, count] = [0, 0];
  let typical: Hand | undefined;
  for (const figure of unit.figures) {
    const arm = kitOf(content, figure).arms.find(
      (carried) => carried.use === use && carried.effect === 'bolt',
    );
    if (!arm) continue;
    if (arm.alone) kills += chanceOf({ figure, arm }, 0) * Math.min(targets, 1 + CROWDING * arm.radius);
    else [typical, count] = [{ figure, arm }, Math.min(most, count + 1)];
  }
  let massed = 0;
  for (let size = 1; typical && size <= Math.min(count, content.settings.mostSupporters + 1); size++)
    massed = Math.max(massed, spread(count / size, chanceOf(typical, size - 1), targets));
  return Math.min(targets, kills + massed) * worthOf(content, target.slot);
}
