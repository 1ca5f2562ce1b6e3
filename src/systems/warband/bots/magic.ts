import { best, bestFew } from '../../../bots/best.ts';
import { pickOne, type Random } from '../../../dice/random.ts';
import { compass } from '../../../field/angle.ts';
import { gapFrom } from '../../../field/discs.ts';
import { bearing, toward, travel, type Point } from '../../../field/point.ts';
import { actionCost } from '../actions.ts';
import { seatOf, spellOf, type Content, type Spell } from '../pack/content.ts';
import { reserveSize } from '../figures.ts';
import { castsByAction, mostPower } from '../magic/power.ts';
import { castable, mostTargets, rangeOf, targetRefusal } from '../magic/targets.ts';
import { needOf } from '../quality.ts';
import { castAction, type Casting, type Questions } from '../questions.ts';
import { has } from '../special-rules.ts';
import type { Figure } from '../state.ts';
import { TOLL } from './odds.ts';
import type { Piece } from './piece.ts';
import { addOnTheSpot, type Options, type Plan } from './plan.ts';
import { inTrouble, spellWorth } from './spell-worth.ts';
import { nearestTo, type Survey } from './survey.ts';

/** What a die in the reserve is worth. */
export const BANKED = 0.9;
/** About what a point of power brings when there is something to cast at. */
export const POWER = 3;
/** The power that a classic caster counts on when it declares. */
const LIKELY_POWER = 2;
/** Keeps a spot inside the polygon that stands for a spell's circle. */
const WITHIN_RANGE = 0.9;

interface Cast {
  gain: number;
  target: Figure | null;
}

/** The best way to cast a spell from where the caster stands. */
function bestCast(survey: Survey, caster: Piece, spell: Spell, power: number): Cast {
  const { content, board } = survey;
  const { figure } = caster;
  if (spell.aim === 'none') {
    return {
      gain: castable(content, board, figure, spell, power)
        ? spellWorth(survey, caster, spell, power, caster)
        : 0,
      target: null,
    };
  }
  const range = rangeOf(content, board, figure, spell, power);
  const casts: Cast[] = [];
  for (const piece of spell.aim === 'friend' ? survey.friends : survey.enemies) {
    if (
      gapFrom(figure, figure, piece.figure) > range + 1 ||
      targetRefusal(content, board, figure, spell, power, piece.figure)
    )
      continue;
    casts.push({ gain: spellWorth(survey, caster, spell, power, piece), target: piece.figure });
  }
  const chosen = casts.sort((a, b) => b.gain - a.gain).slice(0, mostTargets(spell, power));
  return { gain: chosen.reduce((total, { gain }) => total + gain, 0), target: chosen[0]?.target ?? null };
}

/** What the reserve will lack at the end of the activation, if so many dice are spent. */
export function bankingLost({ survey, piece, actions }: Options, spent: number): number {
  const size = reserveSize(survey.content, piece.profile);
  const held = piece.figure.reserve + actions;
  return BANKED * (Math.min(size, held) - Math.min(size, held - spent));
}

/** What the best of the other plans would still gain with so many actions. */
function sequelOf(content: Content, others: readonly Plan[], here: number, actions: number): number {
  let most = 0;
  for (const { moves, action, score } of others)
    if (moves + actionCost(content, action) <= actions) most = Math.max(most, score - here);
  return most;
}

/** Spells come before the plans found so far, which they may leave actions for. */
export function addSpells(options: Options): void {
  const { survey, piece } = options;
  const { content, board } = survey;
  const { figure } = piece;
  if (!castsByAction(content, figure) || board.active!.cast || board.active!.free) return;
  const most = Math.min(mostPower(content, figure), options.actions + figure.reserve);
  const others = options.plans.slice();
  for (const id of figure.spells) {
    for (let power = 1; power <= most; power++) {
      const { gain, target } = bestCast(survey, piece, spellOf(content, id), power);
      const net = gain - bankingLost(options, power);
      if (net <= 0) continue;
      const sequel = sequelOf(
        content,
        others,
        options.here,
        options.actions - Math.max(0, power - figure.reserve),
      );
      addOnTheSpot(options, net + sequel, castAction(id, power), target);
    }
  }
}

export function declareSpell(survey: Survey, caster: Piece, spells: readonly string[]): string | null {
  const power = Math.min(LIKELY_POWER, mostPower(survey.content, caster.figure));
  const gainOf = (id: string): number => bestCast(survey, caster, spellOf(survey.content, id), power).gain;
  const spell = best(spells, gainOf)!;
  return gainOf(spell) > BANKED ? spell : null;
}

/** From `least` to `most` of the figures, those on whom the spell is worth most. */
export function pickTargets(
  survey: Survey,
  caster: Piece,
  { spellId, power }: Casting,
  ids: readonly string[],
  least: number,
  most: number,
): string[] {
  const worthOf = (id: string): number =>
    spellWorth(survey, caster, spellOf(survey.content, spellId), power, survey.piece(id));
  return bestFew(ids, most, worthOf).filter((id, index) => index < least || worthOf(id) > 0);
}

/** Toward the enemy; or, for a friend who is being rescued, behind the caster. */
export function pickSpot(
  survey: Survey,
  caster: Piece,
  { what, id, power }: Questions['spot']['about'],
): Point {
  const { figure } = caster;
  const enemy = nearestTo(caster, survey.enemies)?.figure ?? figure;
  const range = Math.floor(survey.content.sticks[power]! * WITHIN_RANGE);
  if (what === 'teleport' && inTrouble(survey.piece(id)))
    return travel(figure, compass(bearing(figure, enemy) + 180), range);
  return toward(figure, enemy, Math.max(0, Math.min(range, Math.floor(gapFrom(figure, figure, enemy)))));
}

function isIdle({ content, board, side }: Survey, id: string): boolean {
  return (
    board.bands[seatOf(content, side)].pool === 0 &&
    spellOf(content, id).effects.some((effect) => effect.do === 'summon')
  );
}

/** It gives up a summons that it cannot pay for, and otherwise swaps only to have some way to hurt the enemy. */
export function swapSpell(survey: Survey, drawn: readonly string[], random: Random): string | null {
  const idle = drawn.find((id) => isIdle(survey, id));
  if (idle) return idle;
  return drawn.some((id) => spellOf(survey.content, id).aim === 'enemy') ? null : pickOne(random, drawn);
}

export function pickSpell(survey: Survey, spells: readonly string[], random: Random): string {
  const useful = spells.filter((id) => !isIdle(survey, id));
  return pickOne(random, useful.length > 0 ? useful : spells);
}

/** A bonus is bought only when the band has little to fear from the morale test that pays for it. */
export function bargain(survey: Survey, sorcerer: Piece): number {
  const { content, board, odds } = survey;
  const dice = content.settings.moraleDice;
  let price = 0;
  for (const friend of survey.friends) {
    if (friend === sorcerer || has(content, board, friend.figure, 'fearless')) continue;
    const passes = odds.successes(needOf(content, board, friend.figure, 'morale'), dice);
    price += friend.worth * (passes[0]! + TOLL.recoils * (1 - passes[dice]!));
  }
  return price < POWER ? 1 : 0;
}
