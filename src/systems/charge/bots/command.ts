import { best } from '../../../bots/best.ts';
import { foremost, isCrowd } from '../../../bots/crowd.ts';
import type { Candidate } from '../../../bots/foresight.ts';
import { isCourt, rankOf, suitOf, type PlayingCard } from '../../../dice/playing-cards.ts';
import { idsOf } from '../../../engine/pieces.ts';
import type { PickNumber, PickOne, PickSeveral } from '../../../engine/questions.ts';
import { linkedTo } from '../activation/groups.ts';
import { profileOf } from '../pack/content.ts';
import { chanceOfReds } from '../odds.ts';
import { findUnit, readyUnits, type Unit } from '../state.ts';
import { adjoining, enemyWithin, reachOf, sameDivision } from '../troops.ts';
import { surveyAround } from './surroundings.ts';
import { diceFor, type Survey } from './survey.ts';
import { standingWorth, urgencyOf } from './urgency.ts';
import { unitWorth } from './worth.ts';

/** With no risk at all, a draw still uses up the bag. */
const LEAST_RISK = 0.5;
/** What a ready neighbour adds, by being cheaper to activate next or by joining the group. */
const NEIGHBOUR = 0.01;
const WORTH_A_REACTION = 0.06;
const WORTH_KEEPING = 0.04;

/** Whether acting first would mean striking first. */
function isJoined({ content, board, seat }: Survey): boolean {
  return board.units.some(
    (unit) => unit.seat === seat && enemyWithin(board.units, unit, reachOf(content, unit)),
  );
}

/** C4: the division with the most fight in it. */
export function pickFocus({ content, seat }: Survey, options: readonly number[]): number {
  const strength = (division: number): number =>
    content.hosts[seat].profiles.reduce(
      (sum, profile) =>
        sum + (profile.division === division ? unitWorth(content, profile) + Number(profile.general) : 0),
      0,
    );
  return best(options, strength)!;
}

/** C6: blues that are staked no longer thin out the reds. */
export function stake(survey: Survey, { least, most }: PickNumber): number {
  return Math.max(least, Math.min(most, isJoined(survey) ? 2 : 1));
}

function priorityOf(survey: Survey, unit: Unit): number {
  const { content, board } = survey;
  const { command } = board;
  const dice = diceFor(content, board, unit);
  const urgency = urgencyOf(survey, unit, dice);
  if (urgency <= 0) return 0;
  let neighbours = 0;
  for (const other of board.units)
    if (
      other !== unit &&
      other.activations === 0 &&
      sameDivision(content, unit, other) &&
      adjoining(content, unit, other)
    )
      neighbours++;
  if (command.system !== 'bag')
    return urgency + 2 * NEIGHBOUR * Math.min(neighbours, content.settings.groupSize - 1);
  const bag = command.bags[unit.seat];
  const acts = 1 - chanceOfReds(bag, dice, content.settings.stallReds);
  // A chain runs longest from one end of a line.
  return (acts * (urgency + (neighbours === 1 ? NEIGHBOUR : 0))) / (LEAST_RISK + chanceOfReds(bag, dice, 1));
}

/** In a crowd, every unit is measured against every enemy at each choice, so this loop is kept bare. */
function squaredToNearest({ x, y }: Unit, enemies: readonly Unit[]): number {
  let least = Infinity;
  for (let index = 0; index < enemies.length; index++) {
    const dx = enemies[index]!.x - x;
    const dy = enemies[index]!.y - y;
    const squared = dx * dx + dy * dy;
    if (squared < least) least = squared;
  }
  return least;
}

/** In a crowd, only those that are nearest to the enemy, and those that would carry on a chain (C7). */
function worthWeighing({ board, enemies }: Survey, options: PickOne['options']): Unit[] {
  if (!isCrowd(board.units)) return options.map((id) => findUnit(board, id as string)!);
  const offered = new Set(options);
  const followers = board.command.system === 'bag' ? board.command.followers : [];
  return foremost(
    board.units.filter(({ id }) => offered.has(id)),
    board.units,
    (unit) => (followers.includes(unit.id) ? 0 : squaredToNearest(unit, enemies)),
  );
}

/** Each unit that could be activated or react, and passing, with what the captain thinks of it. */
export function unitChoices(survey: Survey, { key, options, pass }: PickOne): Candidate[] {
  const { content } = survey;
  const choices: Candidate[] = pass
    ? [{ answer: null, score: key === 'react' ? WORTH_A_REACTION : key === 'useCourt' ? WORTH_KEEPING : 0 }]
    : [];
  for (const unit of worthWeighing(survey, options)) {
    const near = surveyAround(survey, unit);
    const score =
      key === 'react'
        ? standingWorth(near, unit, profileOf(content, unit).entry.value)
        : priorityOf(near, unit);
    choices.push({ answer: unit.id, score });
  }
  return choices;
}

function cardWorth(card: PlayingCard): number {
  return (isCourt(card) ? 11 : rankOf(card)) + (suitOf(card) === 'spades' ? 0.5 : 0);
}

export function pickCard(survey: Survey, { key, options, pass }: PickOne<PlayingCard>): PlayingCard | null {
  const { content, board, seat } = survey;
  if (key === 'lead' && isJoined(survey)) return best(options, rankOf)!;
  if (
    key === 'swap' &&
    pass &&
    readyUnits(board, seat).every((unit) => urgencyOf(survey, unit, diceFor(content, board, unit)) <= 0)
  )
    return null;
  return best(options, (card) => -cardWorth(card))!;
}

/** C13: as many as may come, each joined to those before it. */
export function pickGroup({ content, board }: Survey, { piece, options, most }: PickSeveral): string[] {
  const offered = options.map((id) => findUnit(board, id as string)!);
  return idsOf(linkedTo(content, findUnit(board, piece!)!, offered, most).slice(0, most));
}
