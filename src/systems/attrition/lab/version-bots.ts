import { best } from '../../../bots/best.ts';
import { sum } from '../../../dice/chance.ts';
import type { Bot } from '../../../engine/player.ts';
import type { Place, Placement } from '../../../engine/questions.ts';
import { offsetFrom, rightOf } from '../../../field/body.ts';
import { INCH } from '../../../field/length.ts';
import { captain } from '../bots/captain.ts';
import { GOOD_HABITS, type Habits } from '../bots/steered-orders.ts';
import { Survey } from '../bots/survey.ts';
import { firstLegal, versionOrders, withPassing } from '../bots/version-orders.ts';
import { profileOf, type Content } from '../pack/content.ts';
import { findUnit, type Attrition, type Board } from '../state.ts';

function neglecting(habits: Partial<Habits>): Bot<Attrition> {
  return (question, desk) => {
    const survey = new Survey(desk.content, desk.view());
    const orders = question.kind === 'move' && versionOrders(survey, { ...GOOD_HABITS, ...habits });
    return orders ? withPassing(survey, desk, firstLegal(desk, orders)) : captain(question, desk);
  };
}

/** How much wider than it should the scattered captain spreads its foot, and how many ranks back it keeps its horse. */
const SCATTER = { foot: 0.55, horse: 3 };

/** The foot cover the whole front, with a gap between each unit and the next, and the horse wait behind. */
function spreadThin({ pieces }: Place, content: Content, board: Board): Placement[] {
  const units = pieces.map((piece) => findUnit(board, piece)!);
  return units.map((unit) => {
    const toMiddle = sum(units.map((other) => rightOf(unit, other))) / units.length;
    const { x, y } = profileOf(content, unit).mounted
      ? offsetFrom(unit, 0, -SCATTER.horse * unit.depth)
      : offsetFrom(unit, -SCATTER.foot * toMiddle, 0);
    return { piece: unit.id, x, y, facing: unit.facing };
  });
}

/** The front of a deep deployment, in units, and the gap between its files and its ranks. */
const DEEP = { files: 5, gap: INCH / 4 };

/** In lines of five, one behind another, with the foot first. */
function inDepth({ pieces }: Place, content: Content, board: Board): Placement[] {
  const units = pieces.map((piece) => findUnit(board, piece)!);
  const middle = best(units, (unit) => -Math.abs(sum(units.map((other) => rightOf(unit, other)))))!;
  const footFirst = units.toSorted((a, b) => +profileOf(content, a).mounted - +profileOf(content, b).mounted);
  return footFirst.map((unit, index) => {
    const [file, rank] = [(index % DEEP.files) - (DEEP.files - 1) / 2, Math.floor(index / DEEP.files)];
    const { x, y } = offsetFrom(middle, file * (unit.width + DEEP.gap), -rank * (unit.depth + 3 * DEEP.gap));
    return { piece: unit.id, x, y, facing: middle.facing };
  });
}

/** It keeps the scenario's deployment where its own would not fit. */
function deploying(arrange: typeof inDepth): Bot<Attrition> {
  return (question, desk) => {
    const placements = question.kind === 'place' && arrange(question, desk.content, desk.view().board);
    return placements && !desk.check(placements) ? placements : captain(question, desk);
  };
}

/** A30: captains who each neglect one thing. */
export const versionBots: Record<string, Bot<Attrition>> = {
  ragged: neglecting({ keepsLine: false }),
  rigid: neglecting({ turns: false }),
  massed: deploying(inDepth),
  scattered: deploying(spreadThin),
};
