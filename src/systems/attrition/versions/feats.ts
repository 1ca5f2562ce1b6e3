import { poseOf } from '../../../field/path.ts';
import type { Chance } from '../../../dice/chance.ts';
import type { MoveAnswer } from '../../../engine/questions.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import { partyOf } from '../conditions.ts';
import { BLUE, profileOf, type Content, type Triple } from '../pack/content.ts';
import type { Deed } from '../deeds.ts';
import { rollIcons, withBonus } from '../dice.ts';
import { discard, giveUp, pickCards } from '../discards.ts';
import { bonusAt, handInPlay, handOf, useAbilities, type Hand, type Party } from '../hands.ts';
import { showCards } from '../holdings.ts';
import { enemyTouching } from '../movement.ts';
import { colouredCards, type Board, type Umpire, type Unit, type View } from '../state.ts';
import { FACT } from '../vocabulary.ts';
import { crossingFrom, type Crossing } from './crossings.ts';
import type { Barrier } from './obstacles.ts';
import { carryPrize } from './prize.ts';

export const RISK = 'risk';
export const SPEND = 'spend';

/** A unit about to climb or to swim. */
export function featParty(content: Content, unit: Unit, hand: Hand, { feat }: Barrier): Party {
  return partyOf(content, unit, hand, null, feat === 'climb' ? FACT.climbing : FACT.swimming);
}

/** A32: a die for each morale icon of the card at risk, and blue dice for skills. */
export function featDice(content: Content, party: Party, card: number): Triple {
  const { shade, morale } = content.cards[card]!;
  const dice: Triple = [0, 0, 0];
  dice[shade] = morale;
  dice[BLUE] = Math.max(0, dice[BLUE] + bonusAt(party, 'featDice'));
  return dice;
}

export function rollFeat(chance: Chance, content: Content, party: Party, card: number): number {
  return withBonus(
    rollIcons(chance, content.settings, featDice(content, party, card)),
    bonusAt(party, 'featHits'),
  );
}

/** A32: to cross without rolling, so many cards for each hit that its gear does not give it, and one at least. */
export function featPrice({ settings }: Content, party: Party, { hits }: Barrier): number {
  return Math.max(1, (hits - bonusAt(party, 'featHits')) * settings.featCards);
}

/** A32: a feat takes one of the unit's moves. */
function open({ barriers }: Content, { active }: Board): boolean {
  return barriers.length > 0 && active!.movesLeft > 0 && barriers.some(({ feat }) => feat !== undefined);
}

function refusal(
  content: Content,
  { board, hands }: View,
  unit: Unit,
  { legs, action, target }: MoveAnswer,
): Refusal | null {
  if (target !== null) return { reason: 'notOffered', rule: 'A32' };
  if (legs.length >= board.active!.movesLeft) return { reason: 'featNeedsMove', rule: 'A32' };
  const enemy = enemyTouching(board.units, unit.side, unit);
  if (enemy) return { reason: 'featInContact', rule: 'A32', piece: enemy.id };
  const crossing = crossingFrom(content, board.units, unit);
  if ('reason' in crossing) return crossing;
  const party = featParty(content, unit, handOf(content, unit, hands[unit.slot]!), crossing.barrier);
  const due = action === RISK ? 1 : featPrice(content, party, crossing.barrier);
  return due < colouredCards(unit) ? null : { reason: 'featLastCard', rule: 'A32' };
}

function setOut(umpire: Umpire, unit: Unit): Crossing & { party: Party } {
  const { content, state } = umpire;
  const crossing = crossingFrom(content, state.board.units, unit) as Crossing;
  state.board.active!.movesLeft--;
  state.board.active!.movesMade++;
  return { ...crossing, party: featParty(content, unit, handInPlay(umpire, unit), crossing.barrier) };
}

function cross(umpire: Umpire, unit: Unit, { barrier, landing }: Crossing): void {
  umpire.tell({
    type: 'crosses',
    unit: unit.id,
    obstacle: barrier.id,
    path: [poseOf(unit), poseOf(landing)],
  });
  Object.assign(unit, poseOf(landing));
  unit.moved = true;
  unit.charged = false;
  carryPrize(umpire.state.board);
}

/** A32: the unit shows a card and rolls for it. If it falls short it loses the card, and its activation ends. */
export const risking: Deed = {
  verb: RISK,
  open,
  actions: () => [RISK],
  refusal,
  perform(umpire, unit) {
    const { content, state } = umpire;
    const { party, ...crossing } = setOut(umpire, unit);
    const { id: obstacle, hits: need } = crossing.barrier;
    const about = { unit: profileOf(content, unit).name, need };
    const question = { key: RISK, side: unit.side, piece: unit.id, rule: 'A32', about };
    const card = pickCards(umpire, question, state.hands[unit.slot]!, 1)[0]!;
    showCards(umpire, unit, [card]);
    useAbilities(umpire, party, 'featDice');
    useAbilities(umpire, party, 'featHits');
    const hits = rollFeat(umpire.chance(unit.side, 'feat'), content, party, card);
    const icons = featDice(content, party, card);
    umpire.reveal({ type: 'risks', unit: unit.id, obstacle, card, icons, hits, need });
    if (hits >= need) cross(umpire, unit, crossing);
    else {
      discard(umpire, unit, [card], 'feat', card);
      unit.status = 'done';
    }
  },
};

/** A32: the unit pays in cards, and is sure to cross. */
export const spending: Deed = {
  verb: SPEND,
  open,
  actions: () => [SPEND],
  refusal,
  perform(umpire, unit) {
    const { party, ...crossing } = setOut(umpire, unit);
    useAbilities(umpire, party, 'featHits');
    giveUp(umpire, unit, featPrice(umpire.content, party, crossing.barrier), 'feat');
    cross(umpire, unit, crossing);
  },
};
