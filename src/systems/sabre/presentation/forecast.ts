import { bonus } from '../../../content/sums.ts';
import { probabilities } from '../../../dice/distribution.ts';
import { enumerate } from '../../../dice/enumerate.ts';
import type { Pose } from '../../../field/point.ts';
import { approachOf, isBehindObstacle, type Approach } from '../approach.ts';
import { blowOf, faceBonus, meleeFacts, numbersBonus, type Stance } from '../blows.ts';
import { counterAllowance } from '../charges.ts';
import type { Content } from '../pack/content.ts';
import { rollAttack } from '../dice.ts';
import type { Board, Unit } from '../state.ts';
import { paceOf } from '../troops.ts';

export const RESULTS = ['rout', 'win', 'tie', 'loss', 'routed'] as const;
export type Chances = Record<(typeof RESULTS)[number], number>;

/** How a charge would go if nothing else moved. */
export interface Forecast {
  first: Approach;
  /** The moves that it takes, and how the two then stand. There are none if it falls short. */
  contact?: { moves: number; ours: Stance; theirs: Stance };
}

function after(unit: Unit, path: readonly Pose[]): Unit {
  return { ...unit, ...path.at(-1) };
}

/** B4, B7: by the rules' own moves. If the target `counters`, it moves first. */
export function forecastOf(
  content: Content,
  given: Board,
  unit: Unit,
  standing: Unit,
  counters = false,
): Forecast {
  const reply = counters
    ? approachOf(content, given, standing, unit, counterAllowance(content, standing, unit))
    : undefined;
  const target = reply ? after(standing, reply.path) : standing;
  const board = { ...given, units: given.units.map((other) => (other === standing ? target : other)) };
  const pace = paceOf(content, unit);
  const first = approachOf(content, board, unit, target, pace);
  const from = first.face ? unit : after(unit, first.path);
  const last = first.face ? first : approachOf(content, board, from, target, pace);
  if (!last.face) return { first };
  const hindered = isBehindObstacle(content, from, target);
  const charge = {
    run: first.run + (last === first ? 0 : last.run),
    clear: first.clear && last.clear && !hindered,
  };
  const theirs = reply ?? (target.charge?.target === unit.id ? target.charge : null);
  return {
    first,
    contact: {
      moves: last === first ? 1 : 2,
      ours: { unit, face: 'front', charge, hindered },
      theirs: { unit: target, face: last.face, charge: theirs, hindered: false },
    },
  };
}

/** B8, B9: exact for one round between two units, from the rolls that a real one makes. */
export function meleeChances(content: Content, ours: Stance, theirs: Stance): Chances {
  const { settings, kinds } = content;
  const woundsBy = (one: Stance, other: Stance): Float64Array =>
    probabilities(enumerate((chance) => rollAttack(chance, blowOf(content, one, other))));
  const basesAfter = ({ unit }: Stance, wounds: number): number =>
    Math.max(0, unit.bases - Math.floor((unit.wounds + wounds) / settings.baseWounds));
  const edge = (one: Stance, other: Stance): number =>
    faceBonus(settings, other.face) +
    bonus(kinds[one.unit.slot]!, 'result', meleeFacts(content, one, other.unit));
  const fixed = edge(ours, theirs) - edge(theirs, ours);
  const chances: Chances = { rout: 0, win: 0, tie: 0, loss: 0, routed: 0 };
  const answers = woundsBy(theirs, ours);
  for (const [dealt, first] of woundsBy(ours, theirs).entries()) {
    for (const [taken, second] of answers.entries()) {
      const [left, enemyLeft] = [basesAfter(ours, taken), basesAfter(theirs, dealt)];
      const wipeOut = left === 0 || enemyLeft === 0;
      const margin = wipeOut
        ? left - enemyLeft
        : dealt -
          taken +
          fixed +
          numbersBonus(settings, left, enemyLeft) -
          numbersBonus(settings, enemyLeft, left);
      const heavy = wipeOut || Math.abs(margin) > settings.narrowLoss;
      chances[margin === 0 ? 'tie' : margin > 0 ? (heavy ? 'rout' : 'win') : heavy ? 'routed' : 'loss'] +=
        first * second;
    }
  }
  return chances;
}
