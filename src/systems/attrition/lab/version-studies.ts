import type { Study } from '../../../contract/measures.ts';
import type { Bot } from '../../../engine/player.ts';
import type { Place, Placement } from '../../../engine/questions.ts';
import { offsetFrom } from '../../../field/body.ts';
import { contains } from '../../../field/polygon.ts';
import type { Messages } from '../../../text/words.ts';
import { captain } from '../bots/captain.ts';
import { GOOD_HABITS, type Habits } from '../bots/steered-orders.ts';
import { Survey } from '../bots/survey.ts';
import { firstLegal, versionOrders, withPassing } from '../bots/version-orders.ts';
import { findUnit, type Attrition, type Board } from '../state.ts';

function neglecting(habits: Partial<Habits>): Bot<Attrition> {
  return (question, desk) => {
    const survey = new Survey(desk.content, desk.view());
    const orders = question.kind === 'move' && versionOrders(survey, { ...GOOD_HABITS, ...habits });
    return orders ? withPassing(survey, desk, firstLegal(desk, orders)) : captain(question, desk);
  };
}

/** Every other unit stands as far back as its zone allows, which leaves the line full of gaps. */
function chequered(
  { pieces, zone }: Place,
  board: Board,
  isLegal: (answer: Placement[]) => boolean,
): Placement[] {
  const placements: Placement[] = [];
  for (const piece of pieces.filter((_, index) => index % 2 === 1)) {
    const unit = findUnit(board, piece)!;
    const spots = [6, 5, 4, 3, 2].map((ranks) => ({
      piece,
      ...offsetFrom(unit, 0, -ranks * unit.depth),
      facing: unit.facing,
    }));
    const spot = spots.find((some) => contains(zone, some) && isLegal([...placements, some]));
    if (spot) placements.push(spot);
  }
  return placements;
}

/** A30: captains who each neglect one thing. */
export const versionBots: Record<string, Bot<Attrition>> = {
  ragged: neglecting({ keepsLine: false }),
  rigid: neglecting({ turns: false }),
  scattered: (question, desk) =>
    question.kind === 'place'
      ? chequered(question, desk.view().board, (answer) => !desk.check(answer))
      : captain(question, desk),
};

export const versionLabMessages = {
  'bot.ragged': { en: 'captain who does not keep a line', fr: 'capitaine qui ne tient pas sa ligne' },
  'bot.rigid': { en: 'captain who never wheels', fr: 'capitaine qui ne converse jamais' },
  'bot.scattered': { en: 'captain who deploys with gaps', fr: 'capitaine qui se déploie avec des trous' },
} satisfies Messages;

const against = (bot: string): { bots: string[]; swap: true } => ({ bots: ['captain', bot], swap: true });

export const versionStudies: Record<string, Study> = {
  'battle-line': {
    question: {
      en: 'Do deployment, wheeling and guarded flanks decide a mass battle?',
      fr: 'Le déploiement, les conversions et les flancs gardés décident-ils d’une bataille rangée ?',
    },
    method: {
      en: 'A captain plays one who neglects just one of them, changing sides. The wins are the first one’s.',
      fr: 'Un capitaine en affronte un qui néglige un seul de ces points, en changeant de camp. Les victoires sont celles du premier.',
    },
    scenario: 'mass-battle',
    battles: 400,
    trials: [
      {
        name: { en: 'The other deploys with gaps', fr: 'L’autre se déploie avec des trous' },
        ...against('scattered'),
      },
      { name: { en: 'The other never wheels', fr: 'L’autre ne converse jamais' }, ...against('rigid') },
      {
        name: { en: 'The other ignores its flanks', fr: 'L’autre néglige ses flancs' },
        ...against('ragged'),
      },
    ],
    reads: ['wins', 'flankAttacks', 'unitsLost'],
  },
};
