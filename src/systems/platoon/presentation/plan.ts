import { best } from '../../../bots/best.ts';
import type { Note, Plan } from '../../../contract/presenter.ts';
import { aimBetween, shortOfCertain } from '../../../contract/telling/plans.ts';
import type { MoveAnswer } from '../../../engine/questions.ts';
import { pathLength } from '../../../field/path.ts';
import { distance } from '../../../field/point.ts';
import { stretchInSight } from '../ambush.ts';
import { assaultDice, assaultNeed, mayDefend } from '../assault.ts';
import { endOf, orderRefusal } from '../legality.ts';
import { moraleOf } from '../morale.ts';
import { chanceToHit, chanceToOverrun, obedience } from '../odds.ts';
import { armsOf, barTo, shotOf, type Shot } from '../shots.ts';
import { coverFrom } from '../sight.ts';
import { findUnit, type Board, type Unit } from '../state.ts';
import type { Order } from '../terms.ts';
import { isAt, takesGround } from '../victory.ts';
import { volleyOf, type Workings } from '../volleys.ts';
import { assaultResults, ifObeyed, shotResults } from './forecast.ts';
import type { Phrases } from './phrases.ts';

type Explanation = Omit<Plan, 'answer' | 'label'>;

/** P6, P9: a unit as it will be once it has obeyed and moved. */
export function obeying(unit: Unit, { legs }: Pick<MoveAnswer, 'legs'>): Unit {
  return { ...unit, pins: Math.max(0, unit.pins - 1), ranging: legs.length > 0 ? null : unit.ranging };
}

function labelOf(
  phrases: Phrases,
  unit: Unit,
  { legs, action }: MoveAnswer,
  target: Unit | undefined,
): string {
  const { words } = phrases;
  const length = pathLength(unit, legs);
  const order = action as Order;
  if (order === 'run' && target) return words.say(target.seat === unit.seat ? 'plan.board' : 'plan.assault');
  if (order === 'advance' && target) return words.say('plan.advanceFire', { pivot: String(length === 0) });
  return words.say(order === 'advance' && length === 0 ? 'plan.pivot' : `plan.${order}`, {
    length: phrases.length(length),
    aboard: String(unit.aboard !== null),
  });
}

/** `obeys` is the chance that the shot is taken at all. */
export function explainShot(phrases: Phrases, board: Board, shot: Shot, obeys: number): Explanation {
  const { content, words } = phrases;
  const { shooter: unit, from, target } = shot;
  const { vehicle } = content.kinds[target.slot]!;
  const notes: Note[] = [];
  const arms = armsOf(content, unit).filter((arm) => barTo(content, board, shot, arm) === null);
  const volleys = arms.map((arm) => {
    const workings: Workings = { hit: [], damage: [] };
    const volley = volleyOf(content, shot, arm, workings);
    const [hit, damage] = phrases.workings({
      ...volley,
      weapon: arm.weapon,
      hitTerms: workings.hit,
      damageTerms: workings.damage,
    });
    notes.push({ ...hit, text: `${hit.text} ${damage.text}` });
    return volley;
  });
  if (target.order === null && !vehicle) notes.push({ text: words.say('note.mayDuck'), rule: 'P3' });
  const misses = volleys.reduce(
    (chance, { method, need, shots }) => (method === 'flame' ? 0 : chance * (1 - chanceToHit(need)) ** shots),
    1,
  );
  return {
    caption: words.say(vehicle ? 'plan.hits' : 'plan.pins', { chance: shortOfCertain(obeys * (1 - misses)) }),
    notes,
    odds: () => ({ results: ifObeyed(phrases, obeys, shotResults(phrases, board, target, volleys)) }),
    aim: aimBetween(from, target),
  };
}

function explainAssault(
  phrases: Phrases,
  board: Board,
  unit: Unit,
  answer: MoveAnswer,
  target: Unit,
): Explanation {
  const { content, words } = phrases;
  const attacker = obeying(unit, answer);
  const defends = mayDefend(content, board, unit, target);
  const exposed = defends || board.units.some(({ seat, order }) => seat !== unit.seat && order === 'ambush');
  const dice = {
    dice: assaultDice(content, unit),
    need: assaultNeed(content, attacker, target, true),
    theirs: assaultNeed(content, target, attacker, false),
  };
  return {
    caption: words.say('plan.wins', { chance: shortOfCertain(chanceToOverrun(content, attacker, target)) }),
    notes: [words.say('note.assault', dice), ...(defends ? [words.say('note.defends')] : [])].map((text) => ({
      text,
      rule: 'P11',
    })),
    odds: () => ({
      results: ifObeyed(phrases, obedience(content, board, unit), assaultResults(phrases, attacker, target)),
      ...(exposed && { estimate: words.say('odds.beforeFire') }),
    }),
  };
}

/** What a move risks on the way, and what it gains at the end. */
function moveNotes(phrases: Phrases, board: Board, unit: Unit, answer: MoveAnswer): Note[] {
  const { content, words } = phrases;
  const end = endOf(unit, answer);
  const enemies = board.units.filter(({ seat }) => seat !== unit.seat);
  const moving: Board = { ...board, moving: { unit: unit.id, pace: 'run', path: answer.legs, target: null } };
  const ambushers = enemies.filter(
    (enemy) => enemy.order === 'ambush' && stretchInSight(content, moving, enemy, unit).length > 0,
  );
  const nearest = best(enemies, (enemy) => -distance(end, enemy));
  const cover = nearest && answer.target === null ? coverFrom(content, end, nearest) : 'none';
  const objective =
    takesGround(content, { ...unit, aboard: null }) &&
    content.scenario.objectives.find((_, index) => isAt(content, end, content.objectives[index]!));
  return [
    ambushers.length > 0 && {
      text: words.say('note.ambush', { units: words.list(ambushers.map(({ id }) => phrases.unit(id))) }),
      rule: 'P3',
    },
    cover !== 'none' && { text: words.say('note.cover', { cover }), rule: 'P7' },
    objective && { text: words.say('note.objective', { objective: objective.name }), rule: 'P1' },
  ].filter((note) => typeof note === 'object');
}

function explain(
  phrases: Phrases,
  board: Board,
  unit: Unit,
  answer: MoveAnswer,
  target: Unit | undefined,
): Explanation {
  const { content, words, settings } = phrases;
  if (target && target.seat !== unit.seat) {
    if (answer.action === 'run') return explainAssault(phrases, board, unit, answer, target);
    const shot = shotOf(
      content,
      obeying(unit, answer),
      target,
      answer.action === 'fire' ? 'fire' : 'advance',
      endOf(unit, answer),
    );
    return explainShot(phrases, board, shot, obedience(content, board, unit));
  }
  if (answer.action === 'run' && !target) return { caption: words.say('plan.runCaption'), notes: [] };
  if (answer.action === 'ambush') return { caption: words.say('plan.ambushCaption'), notes: [] };
  if (answer.action === 'rally')
    return { caption: words.say('plan.rallyCaption', { pins: settings.rallyPins }), notes: [] };
  const ducks = answer.action === 'down' && unit.aboard === null && !content.kinds[unit.slot]!.vehicle;
  return { ...(ducks && { caption: words.say('plan.downCaption') }), notes: [] };
}

/** An order, with all that explains it. */
export function planOf(phrases: Phrases, board: Board, unit: Unit, answer: MoveAnswer): Plan {
  const { content, words } = phrases;
  const target = findUnit(board, answer.target);
  const label = labelOf(phrases, unit, answer, target);
  const refusal = orderRefusal(content, board, unit, answer);
  if (refusal) return { answer, label, refusal, notes: [] };
  const { notes, ...explanation } = explain(phrases, board, unit, answer, target);
  const test = { morale: moraleOf(content, board, unit), chance: obedience(content, board, unit) };
  const tested =
    unit.pins > 0 && answer.action !== 'down' ? [{ text: words.say('note.test', test), rule: 'P6' }] : [];
  return {
    answer,
    label,
    ...explanation,
    notes: [...tested, ...notes, ...(answer.legs.length > 0 ? moveNotes(phrases, board, unit, answer) : [])],
  };
}
