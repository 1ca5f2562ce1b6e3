import type { Note, Odds, Plan } from '../../../contract/presenter.ts';
import { shortOfCertain } from '../../../contract/telling/plans.ts';
import { idsOf } from '../../../engine/pieces.ts';
import type { MoveAnswer } from '../../../engine/questions.ts';
import { turnBetween } from '../../../field/angle.ts';
import { aheadOf, gap } from '../../../field/body.ts';
import { pathLength } from '../../../field/path.ts';
import { distance, type Pose } from '../../../field/point.ts';
import { chargeRefusal, isOpenGround } from '../approach.ts';
import { blowOf } from '../blows.ts';
import { hasImpetus, isFreeToCounter } from '../charges.ts';
import type { Workings } from '../events.ts';
import { ABOUT, moveCost } from '../movement.ts';
import { answerRefusal } from '../moving.ts';
import type { Board, Unit, View } from '../state.ts';
import type { Order } from '../terms.ts';
import { paceOf } from '../troops.ts';
import { isAt } from '../victory.ts';
import { ownOrder } from '../view.ts';
import { isInArc, targetsOf } from '../volleys.ts';
import { forecastOf, meleeChances, RESULTS, type Chances } from './forecast.ts';
import type { Phrases } from './phrases.ts';
import { orderCostOf } from './piece.ts';

const TONES = { rout: 'good', win: 'good', tie: 'even', loss: 'bad', routed: 'bad' } as const;

function oddsOf({ words }: Phrases, chances: Chances): Odds {
  return {
    results: RESULTS.filter((result) => chances[result] > 0).map((result) => ({
      label: words.say('odds.result', { result }),
      chance: chances[result],
      tone: TONES[result],
    })),
    estimate: words.say('odds.estimate'),
  };
}

/** B4, B7, B8: a charge, with where it gets to and what it may expect there. */
export function chargePlan(phrases: Phrases, view: View, unit: Unit, target: Unit): Plan {
  const { content, words, settings } = phrases;
  const label = words.say('plan.charge');
  const declared = { legs: [], action: 'charge', target: target.id };
  const refusal = answerRefusal(content, view, unit, declared);
  if (refusal) return { answer: declared, label, refusal, notes: [] };
  const { first, contact } = forecastOf(content, view.board, unit, target);
  const answer = { ...declared, legs: first.path };
  if (!contact)
    return {
      answer,
      label,
      caption: words.say('plan.short'),
      notes: [{ text: words.say('note.short'), rule: 'B7' }],
    };
  const { moves, ours, theirs } = contact;
  const workings: Workings = { dice: [], skill: [], armour: [] };
  const [hit, save] = phrases.workings(blowOf(content, ours, theirs, workings), workings, 'B8');
  const { dice, skill } = blowOf(content, theirs, ours);
  const may = (order: Order): boolean => target.order === order || target.order === 'faceDown';
  const blunted = content.kinds[unit.slot]!.entry.impetus > 0 && !hasImpetus(content, unit, ours.charge!);
  const notes = [
    { text: words.say('note.arrives', { moves, face: theirs.face }), rule: 'B7' },
    blunted && { text: words.say('note.noImpetus', { run: settings.impetusRun }), rule: 'B8' },
    { text: words.say('note.ours', { attack: `${hit.text} ${save.text}` }), rule: 'B8' },
    dice > 0 && { text: words.say('note.theirs', { dice, skill }) },
    may('charge') &&
      isFreeToCounter(content, view.board, target, unit) && {
        text: words.say('note.mayCounter'),
        rule: 'B4',
      },
    may('defend') &&
      content.kinds[target.slot]!.weapon !== null &&
      isInArc(content, target, unit) && { text: words.say('note.mayFire'), rule: 'B7' },
  ].filter((note) => note !== false);
  const chances = meleeChances(content, ours, theirs);
  return {
    answer,
    label,
    caption: words.say('plan.wins', { chance: shortOfCertain(chances.rout + chances.win) }),
    notes,
    odds: () => oddsOf(phrases, chances),
  };
}

/** What a place offers, and what it risks. */
function placeNotes(phrases: Phrases, board: Board, at: Unit, shoots: boolean): Note[] {
  const { content, words } = phrases;
  if (at.round) return [];
  const enemies = board.units.filter(({ seat }) => seat !== at.seat);
  const isInReach = (unit: Unit, target: Unit): boolean =>
    gap(unit, target) <= paceOf(content, unit) && !chargeRefusal(content, unit, target);
  const about = (
    key: 'note.shot' | 'note.gallop' | 'note.exposed',
    rule: string,
    units: readonly Unit[],
  ): Note | false =>
    units.length > 0 && { text: words.say(key, { units: phrases.units(idsOf(units)) }), rule };
  const objective = content.scenario.objectives.find((_, index) =>
    isAt(content, at, content.objectives[index]!),
  );
  const cost = orderCostOf(phrases, board, at);
  return [
    shoots && about('note.shot', 'B10', targetsOf(content, board, at)),
    about(
      'note.gallop',
      'B8',
      enemies.filter(
        (enemy) =>
          isInReach(at, enemy) &&
          hasImpetus(content, at, { run: gap(at, enemy), clear: isOpenGround(content, at, enemy) }),
      ),
    ),
    about(
      'note.exposed',
      'B7',
      enemies.filter((enemy) => enemy.nerve !== 'fleeing' && isInReach(enemy, at)),
    ),
    objective && { text: words.say('note.objective', { objective: objective.name }), rule: 'B11' },
    cost > content.settings.orderCost && { text: words.say('note.dearer', { cost }), rule: 'B3' },
  ].filter((note) => typeof note === 'object');
}

function mannerOf(unit: Unit, order: Order | null, legs: readonly Pose[]): string {
  const [first, end] = [legs[0]!, legs.at(-1)!];
  const turn = turnBetween(unit.facing, first.facing);
  if (order === null) return 'back';
  if (unit.formation === 'close' && turn === -ABOUT) return 'about';
  if (distance(unit, end) === 0) return 'turn';
  if (order !== 'move') return 'shift';
  if (unit.formation === 'open' || legs.length > 1) return 'march';
  return turn !== 0 ? 'wheel' : aheadOf(unit, end) < distance(unit, end) - 2 ? 'shuffle' : 'march';
}

/** B4 to B6. */
export function movePlan(phrases: Phrases, view: View, unit: Unit, legs: Pose[]): Plan {
  const { content, words } = phrases;
  const answer: MoveAnswer = { legs, action: 'move', target: null };
  const order = ownOrder(view.secrets, unit);
  const end = legs.at(-1)!;
  const label = words.say('plan.move', {
    how: mannerOf(unit, order, legs),
    length: phrases.length(pathLength(unit, legs)),
  });
  const refusal = answerRefusal(content, view, unit, answer);
  if (refusal) return { answer, label, refusal, notes: [] };
  const wheels = order === 'move' && unit.formation === 'close';
  return {
    answer,
    label,
    ...(wheels && {
      caption: words.say('plan.spends', {
        cost: phrases.length(moveCost(content, unit, legs)),
        pace: phrases.length(paceOf(content, unit)),
      }),
    }),
    notes: placeNotes(phrases, view.board, { ...unit, ...end }, order !== null),
  };
}
