import type { Advice, Plan } from '../../../contract/presenter.ts';
import { sum } from '../../../dice/chance.ts';
import type { MoveAnswer } from '../../../engine/questions.ts';
import { INCH } from '../../../field/length.ts';
import { bearing, distance, type Point, type Pose } from '../../../field/point.ts';
import { crosses, holds } from '../../../field/terrain.ts';
import { actRefusal } from '../activation.ts';
import { THOROUGH } from '../approaches.ts';
import { sitesFor, type Site } from '../bots/ways.ts';
import type { Content } from '../pack/content.ts';
import { handOf, type Party } from '../hands.ts';
import { afterMoves, type Mover } from '../movement.ts';
import { routeTo } from '../routes.ts';
import { exactChances } from '../spread.ts';
import { findUnit, type Unit, type View } from '../state.ts';
import { barriersFor, crossingFrom, type Crossing } from '../versions/crossings.ts';
import { featParty, featPrice, RISK, rollFeat, SPEND } from '../versions/feats.ts';
import { abilityNotes, moveNotes } from './forecast.ts';
import type { Phrases } from './phrases.ts';

/** How many places to cross at are tried, the handiest first. */
const MOST_SITES = 12;

function partyAt(content: Content, view: View, unit: Unit, { barrier }: Crossing): Party {
  return featParty(content, unit, handOf(content, unit, view.hands[unit.slot]!), barrier);
}

/** A32: the exact chance that risking a card gets a unit across. */
function featChance(content: Content, party: Party, card: number, need: number): number {
  const hits = exactChances((chance) => rollFeat(chance, content, party, card));
  return sum(hits.map(({ value, chance }) => (value >= need ? chance : 0)));
}

/** A32: the two ways over whatever obstacle some moves lead to. None if they lead to none. */
export function featPlans(phrases: Phrases, view: View, mover: Mover, legs: Pose[]): Plan[] {
  const { content, words } = phrases;
  const unit = afterMoves(mover.units, mover.unit, legs);
  const crossing = crossingFrom(content, mover.units, unit);
  if ('reason' in crossing || legs.length >= mover.moves) return [];
  const { barrier, landing } = crossing;
  const party = partyAt(content, view, unit, crossing);
  const [{ card, chance }] = view.hands[unit.slot]!.map((some) => ({
    card: some,
    chance: featChance(content, party, some, barrier.hits),
  })).sort((a, b) => b.chance - a.chance) as [{ card: number; chance: number }];
  const notes = [
    ...moveNotes(phrases, mover, legs),
    { text: words.say('note.feat', { obstacle: barrier.name, need: barrier.hits }), rule: 'A32' },
    ...abilityNotes(phrases, party, ['featDice', 'featHits']),
  ];
  const plan = (way: string): Plan => ({
    answer: { legs, action: way, target: null } satisfies MoveAnswer,
    label: words.say('plan.feat', { feat: barrier.feat!, way, cards: featPrice(content, party, barrier) }),
    caption: words.say(way === RISK ? 'caption.risk' : 'caption.spend', { chance }),
    notes,
    sticks: [
      {
        from: { x: unit.x, y: unit.y },
        toward: landing,
        length: distance(unit, landing),
        name: words.read(barrier.name),
      },
    ],
  });
  const results = [
    { label: words.say('odds.crosses'), chance, tone: 'good' as const },
    { label: words.say('odds.fails'), chance: 1 - chance, tone: 'bad' as const },
  ];
  const risk = {
    ...plan(RISK),
    notes: [...notes, { text: words.say('note.risk', { card: phrases.card(card) }), rule: 'A32' }],
    odds: () => ({ results }),
  };
  return [risk, plan(SPEND)].filter(({ answer }) => !actRefusal(content, view, answer));
}

/** A32: for a point on or beyond an obstacle, the moves up to it and the ways over. */
export function featsToward(phrases: Phrases, view: View, mover: Mover, point: Point): Plan[] {
  const { content, unit } = mover;
  const inTheWay = barriersFor(content, unit).filter(
    ({ piece }) => holds(piece, point) || crosses(piece, unit, point),
  );
  if (inTheWay.length === 0 || mover.moves === 0) return [];
  const gets = ({ barrier, landing }: Crossing): boolean =>
    inTheWay.includes(barrier) && (holds(barrier.piece, point) || !crosses(barrier.piece, landing, point));
  const here = crossingFrom(content, mover.units, unit);
  if ('barrier' in here && gets(here)) return featPlans(phrases, view, mover, []);

  const detour = ({ start, landing }: Site): number => distance(unit, start) + distance(landing, point);
  const sites = sitesFor(content, unit, INCH).filter(
    (site) => gets(site) && !crosses(site.barrier.piece, unit, site.start),
  );
  for (const { start, landing } of sites.sort((a, b) => detour(a) - detour(b)).slice(0, MOST_SITES)) {
    const legs = routeTo(
      { ...mover, moves: mover.moves - 1 },
      { ...start, facing: bearing(start, landing) },
      THOROUGH,
    );
    const plans = legs ? featPlans(phrases, view, mover, legs) : [];
    if (plans.length > 0) return plans;
  }
  return [];
}

/** A32: what each card would do if it were risked. */
export function riskAdvice({ content, words }: Phrases, view: View, piece: string, card: number): Advice {
  const unit = findUnit(view.board, piece)!;
  const crossing = crossingFrom(content, view.board.units, unit) as Crossing;
  const chance = featChance(content, partyAt(content, view, unit, crossing), card, crossing.barrier.hits);
  return { label: words.read(content.pack.cards[card]!.name), caption: words.say('advice.risk', { chance }) };
}
