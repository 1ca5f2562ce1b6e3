import { best } from '../../bots/best.ts';
import { bonus, term } from '../../content/sums.ts';
import { creditAbilities, termsFor } from '../../engine/credit.ts';
import { otherSeat, SEATS, type Seat } from '../../engine/seats.ts';
import { compass, type Degrees } from '../../field/angle.ts';
import { bodyAt } from '../../field/body.ts';
import { FACES } from '../../field/contact.ts';
import { bearing, distance } from '../../field/point.ts';
import { rush } from './approach.ts';
import { faceBonus, meleeFacts, numbersBonus, type Stance } from './blows.ts';
import { follow } from './charges.ts';
import { centimetres, type Content } from './pack/content.ts';
import type { Term } from './events.ts';
import { remove } from './losses.ts';
import { shake, testMorale } from './morale.ts';
import { fallBack, flee } from './retreats.ts';
import type { Umpire, Unit } from './state.ts';
import { paceOf, percentOf } from './troops.ts';

/** One unit's part in a round of melee. */
export interface Fighter {
  unit: Unit;
  ours: Stance;
  theirs: Stance;
  /** Those that it dealt. */
  wounds: number;
}

/** A margin of nought is a tie. */
interface Verdict {
  winner: Seat;
  margin: number;
}

interface Outcome {
  winners: Fighter[];
  losers: Fighter[];
}

function basesOf(melee: readonly Fighter[], seat: Seat): number {
  return melee.reduce((bases, { unit }) => bases + (unit.seat === seat ? unit.bases : 0), 0);
}

/** B9: wounds dealt, the best flank or rear charge, and numbers. */
function scoreOf(content: Content, melee: readonly Fighter[], seat: Seat, terms?: Term[]): number {
  const { settings, kinds } = content;
  const own = melee.filter(({ unit }) => unit.seat === seat);
  const { face } = best(own, ({ theirs }) => faceBonus(settings, theirs.face))!.theirs;
  let score = term(
    terms,
    'wounds',
    own.reduce((total, { wounds }) => total + wounds, 0),
  );
  score +=
    faceBonus(settings, face, terms) +
    numbersBonus(settings, basesOf(melee, seat), basesOf(melee, otherSeat(seat)), terms);
  for (const { unit, ours, theirs } of own)
    score += bonus(kinds[unit.slot]!, 'result', meleeFacts(content, ours, theirs.unit), terms);
  return score;
}

/** There is no result once a side has nobody left. */
export function judgeMelee(umpire: Umpire, melee: readonly Fighter[]): Verdict | null {
  if (SEATS.some((seat) => basesOf(melee, seat) === 0)) return null;
  const terms = SEATS.map(() => termsFor(umpire));
  const scores = SEATS.map((seat) => scoreOf(umpire.content, melee, seat, terms[seat]));
  const winner = scores[0]! >= scores[1]! ? 0 : 1;
  const loser = otherSeat(winner);
  if (umpire.heard) {
    const idsOf = (seat: Seat): string[] =>
      melee.filter(({ unit }) => unit.seat === seat).map(({ unit }) => unit.id);
    umpire.tell({
      type: 'result',
      units: [idsOf(winner), idsOf(loser)],
      scores: [scores[winner]!, scores[loser]!],
      terms: [terms[winner]!, terms[loser]!],
    });
    for (const seat of SEATS)
      creditAbilities(umpire, melee.find(({ unit }) => unit.seat === seat)!.unit, terms[seat]);
  }
  return { winner, margin: scores[winner]! - scores[loser]! };
}

/** Straight away from the face that was engaged. */
function wayBack({ unit, face }: Stance): Degrees {
  return compass(unit.facing + 180 + 90 * FACES.indexOf(face));
}

/** B9: a heavy defeat disorders a unit that passes its test, and routs one that fails. */
function giveGround(umpire: Umpire, { unit, ours }: Fighter, margin: number): void {
  const { content } = umpire;
  if (unit.nerve === 'fleeing' && margin > 0 && content.settings.rideDown) {
    remove(umpire, unit, 'caught');
    return;
  }
  if (unit.nerve !== 'fleeing' && margin > content.settings.narrowLoss)
    shake(umpire, unit, testMorale(umpire, unit, 'melee') ? 'disordered' : 'fleeing');
  if (unit.nerve !== 'fleeing')
    fallBack(umpire, unit, wayBack(ours), percentOf(paceOf(content, unit), content.settings.fallBackPercent));
  else if (!flee(umpire, unit, wayBack(ours))) remove(umpire, unit, 'trapped');
}

/** B9: nobody stays locked. */
export function retreat(umpire: Umpire, melee: readonly Fighter[], verdict: Verdict | null): Outcome {
  const outcome: Outcome = { winners: [], losers: [] };
  if (!verdict) return outcome;
  for (const fighter of melee) {
    const { unit, ours } = fighter;
    if (unit.bases === 0) continue;
    if (verdict.margin === 0 && unit.nerve !== 'fleeing')
      fallBack(umpire, unit, wayBack(ours), centimetres(umpire.content.settings.tieFallBack));
    else if (unit.seat === verdict.winner && unit.nerve !== 'fleeing') outcome.winners.push(fighter);
    else {
      giveGround(umpire, fighter, unit.seat === verdict.winner ? 0 : verdict.margin);
      outcome.losers.push(fighter);
    }
  }
  return outcome;
}

/** B9: the winner must follow, by the same share of its own move as the loser gave. If it catches up, they fight again. */
export function pursue(umpire: Umpire, { winners, losers }: Outcome): void {
  const { content } = umpire;
  const left = losers.map(({ unit }) => unit).filter(({ bases }) => bases > 0);
  for (const { unit, theirs } of winners) {
    const quarry = left.includes(theirs.unit) ? theirs.unit : best(left, (other) => -distance(unit, other));
    if (!quarry) continue;
    const allowance = percentOf(
      paceOf(content, unit),
      quarry.nerve === 'fleeing' ? 100 : content.settings.fallBackPercent,
    );
    const chase = (from: Degrees): ReturnType<typeof rush> =>
      rush(
        content,
        umpire.state.board,
        unit,
        from === unit.facing ? unit : bodyAt(unit, unit, from),
        quarry,
        allowance,
      );
    const ahead = chase(unit.facing);
    const isAhead =
      ahead.face !== null || (quarry === theirs.unit && theirs.face === 'front' && winners.length === 1);
    follow(umpire, unit, quarry, isAhead ? ahead : chase(bearing(unit, quarry)));
  }
}
