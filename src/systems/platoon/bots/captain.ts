import { best } from '../../../bots/best.ts';
import type { Bot } from '../../../engine/player.ts';
import { plainAnswer, type Answer, type RuleQuestion } from '../../../engine/questions.ts';
import { INCH } from '../../../field/length.ts';
import { distance } from '../../../field/point.ts';
import type { Content } from '../pack/content.ts';
import { obedience } from '../odds.ts';
import { findUnit, type Board, type Platoon, type Unit } from '../state.ts';
import { Appraisal } from './appraisal.ts';
import { turnsLeft } from './goals.ts';
import { ambushPoint, shouldDuck, shouldKeep } from './reactions.ts';
import { CAPTAINS_TEMPER, type Temper } from './temper.ts';
import { bestShot, worthOf } from './worth.ts';

/** Nearer than this, a unit is in the thick of it. */
const CLOSE = 12 * INCH;

/**
 * How much is lost if a unit waits. Those with most to shoot go first, and so pin the enemy before squads assault it.
 * Passengers wait for their transport, and at the end men wait to see which objectives need them.
 */
export function urgencyOf(content: Content, board: Board, unit: Unit, temper: Temper): number {
  if (unit.aboard !== null) return 0;
  const { range, vehicle, entry } = content.kinds[unit.slot]!;
  let nearest = Infinity;
  for (const enemy of board.units)
    if (enemy.seat !== unit.seat) nearest = Math.min(nearest, distance(unit, enemy));
  const engaged = nearest < CLOSE ? 2 : nearest < range ? 1 : 0.3;
  const patient = !vehicle && !entry.model && turnsLeft(content, board) < 1;
  const shot = temper.shotFirst === 0 ? 0 : temper.shotFirst * bestShot(content, board, unit);
  return (worthOf(content, unit) + shot) * obedience(content, board, unit) * engaged * (patient ? 0.3 : 1);
}

export function decide(content: Content, board: Board, question: RuleQuestion, temper: Temper): Answer {
  const unitOf = (id: string | number | undefined): Unit => findUnit(board, String(id))!;
  switch (question.kind) {
    case 'move':
      return new Appraisal(content, board, unitOf(question.piece), temper).favourite();
    case 'point':
      return ambushPoint(content, board, question);
    case 'several':
      return question.options.filter((id) => shouldKeep(content, board, unitOf(id), temper));
    case 'one':
      if (question.key === 'choose')
        return best(question.options, (id) => urgencyOf(content, board, unitOf(id), temper))!;
      return question.key === 'defend' || shouldDuck(content, board, unitOf(question.piece), temper)
        ? question.options[0]!
        : null;
    default:
      return plainAnswer(question);
  }
}

export const captain: Bot<Platoon> = (question, desk) =>
  decide(desk.content, desk.view(), question, CAPTAINS_TEMPER);
