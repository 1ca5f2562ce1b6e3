import { planTurn, stakeAgainst, type Gamble, type Stake } from '../../../bots/push-luck.ts';
import { mayMoveFreely } from '../movement.ts';
import { membersFor, mostMembers } from '../orders.ts';
import { needOf } from '../quality.ts';
import type { Figure } from '../state.ts';
import type { Piece } from './piece.ts';
import { prospectsOf } from './prospects.ts';
import type { Survey } from './survey.ts';

/** An activation that is still to come. Its stakes are one die, two dice and so on. */
export interface Bet extends Gamble {
  piece: Piece;
  need: number;
  /** By the number of actions. */
  gains: number[];
}

function betOf(
  { odds, content, temper }: Survey,
  piece: Piece,
  need: number,
  gains: number[],
  free: boolean,
): Bet {
  const stakes: Stake[] = [];
  const freeMoves = Math.min(content.settings.freeMoves, gains.length - 1);
  for (let dice = 1; dice < gains.length; dice++) {
    const successes = odds.successes(need, dice);
    let gain = 0;
    let risk = 0;
    for (let actions = 0; actions <= dice; actions++) {
      gain += successes[actions]! * gains[actions]!;
      if (dice - actions >= content.settings.turnoverFailures) risk += successes[actions]!;
    }
    stakes.push(
      free && dice === 1 ? { gain: gains[freeMoves]!, risk: 0 } : { gain, risk: temper.risk * risk },
    );
  }
  return { stakes, chosen: 0, piece, need, gains };
}

/** The activations that this side has left in its turn. */
export function betsLeft(survey: Survey): Bet[] {
  const { content, board } = survey;
  const bets: Bet[] = [];
  for (const piece of survey.friends) {
    const { figure } = piece;
    if (!figure.ready) continue;
    const need = needOf(content, board, figure, 'activation');
    bets.push(betOf(survey, piece, need, prospectsOf(survey, piece), mayMoveFreely(content, board, figure)));
  }
  return bets;
}

/** Several figures on one roll, made on the worst Quality. */
function together(survey: Survey, piece: Piece, members: readonly Bet[]): Bet {
  const gains = members[0]!.gains.map(() => 0);
  let need = 0;
  for (const member of members) {
    need = Math.max(need, member.need);
    for (let actions = 0; actions < gains.length; actions++) gains[actions]! += member.gains[actions]!;
  }
  return betOf(survey, piece, need, gains, false);
}

const boldGain = ({ stakes }: Bet): number => stakes.at(-1)!.gain;

/** Those with most to gain, leaving out any whose poor Quality would cost the others more than it brings. */
export function pickMembers(survey: Survey, leader: Piece, able: readonly Bet[]): Bet[] {
  const { content, side } = survey;
  const keenest = able.toSorted((a, b) => boldGain(b) - boldGain(a));
  let chosen: Bet[] = [];
  let most = -Infinity;
  for (const need of new Set(able.map((bet) => bet.need))) {
    const members = keenest.filter((bet) => bet.need <= need).slice(0, mostMembers(content, side));
    if (members.length < content.settings.leastGroup) continue;
    const gain = boldGain(together(survey, leader, members));
    if (gain <= most) continue;
    chosen = members;
    most = gain;
  }
  return chosen;
}

export interface Grouping {
  /** The turn's other activations, with the group as one of them under its leader's name. */
  bets: Bet[];
  /** What that turn gains over one in which every figure rolls for itself. */
  advantage: number;
}

/** The rest of the turn if a leader orders a group; `null` if it cannot, or should not. */
export function groupingOf(survey: Survey, leader: Piece, bets: readonly Bet[]): Grouping | null {
  if (!leader.profile.leader || leader.down) return null;
  if (leader.foes > 0 && !survey.content.settings.ordersInMelee) return null;
  const heeding: readonly Figure[] = membersFor(survey.content, survey.board, leader.figure, 'group');
  if (heeding.length < survey.content.settings.leastGroup) return null;
  const others = bets.filter(({ piece }) => piece !== leader);
  const members = pickMembers(
    survey,
    leader,
    others.filter(({ piece }) => heeding.includes(piece.figure)),
  );
  const grouped = others.filter((bet) => !members.includes(bet));
  grouped.push(together(survey, leader, members));
  const alone = planTurn(others);
  const advantage = survey.temper.group * planTurn(grouped) - alone;
  return advantage > 0 ? { bets: grouped, advantage } : null;
}

/** Who acts next: the safe activations first, and then the risks that bring most. */
export function chooseFigure(survey: Survey): string {
  const bets = betsLeft(survey);
  for (const { piece, stakes } of bets) {
    const grouping = groupingOf(survey, piece, bets);
    if (grouping && grouping.advantage > stakes[0]!.gain) return grouping.bets[0]!.piece.figure.id;
  }
  planTurn(bets);
  return bets[0]!.piece.figure.id;
}

/** One die or three: what more actions would bring, against the rest of the turn that they put at risk. */
export function chooseDice(survey: Survey, piece: Piece, need: number, mayBeFree: boolean): number | 'free' {
  const bets = betsLeft(survey);
  const own = bets.find((bet) => bet.piece === piece)!.gains;
  const grouping = groupingOf(survey, piece, bets);
  const gains = grouping
    ? own.map((gain, actions) =>
        actions === 0 ? gain : Math.max(gain, grouping.advantage + own[actions - 1]!),
      )
    : own;
  const free = mayBeFree && !grouping;
  const bet = betOf(survey, piece, need, gains, free);
  stakeAgainst(bet, planTurn(bets.filter((other) => other.piece !== piece)));
  return free && bet.chosen === 0 ? 'free' : bet.chosen + 1;
}

/** The question does not say who is in the group, so it is taken to be the keenest of its leader's band. */
export function chooseGroupDice(survey: Survey, worst: Piece, need: number, size: number): number {
  const bets = betsLeft(survey).sort((a, b) => boldGain(b) - boldGain(a));
  const { gains } = together(survey, worst, bets.slice(0, size));
  const bet = betOf(survey, worst, need, gains, false);
  stakeAgainst(bet, planTurn(bets.slice(size)));
  return bet.chosen + 1;
}
