import { perContent } from '../../../bots/tables.ts';
import { kindAt, sum } from '../../../dice/chance.ts';
import type { Random } from '../../../dice/random.ts';
import { chancesOfClash } from '../chances.ts';
import type { Content } from '../pack/content.ts';
import { added } from '../dice.ts';
import { lossesOf } from '../losses.ts';
import { artOfWar, isAttack } from '../orders.ts';
import { other, type Army, type Camp, type View } from '../state.ts';
import type { Command, Order, Temper } from '../terms.ts';
import { tiredness } from '../tiredness.ts';

const FIGHTING: readonly Order[] = ['charge', 'assault', 'hold', 'withdraw'];
/** Rounds of "if they do that, I do this". Few enough that a general stays hard to read. */
const SECOND_GUESSES = 12;
/** In steps of size. */
const BREACH_WORTH = 0.3;
const MORALE_WORTH = 0.7;
const BEATEN = -3;
/** What a general feels an order to be worth, whatever comes of it. */
const LEANINGS: Readonly<Record<Temper, readonly number[]>> = {
  wary: [-0.2, -0.05, 0.1, 0.05],
  steady: [0.1, 0.1, 0, -0.15],
  bold: [0.55, 0.3, 0, -0.4],
};
/** Outnumbered so many times over, a wary general saves what is left. */
const HOPELESS = 4;
const MOST_PLANS = 20_000;

const plansOf = perContent((_: Content) => new Map<string, number[]>());

function worthAfter({ settings }: Content, { size, morale }: Army, lost: number): number {
  const left = morale - Number(lost >= settings.shock);
  return lost >= size || left <= 0 ? BEATEN : size - lost + MORALE_WORTH * left;
}

/** What each pair of orders is worth to one general, by the rules' own table and dice. */
function payoffs(content: Content, view: View, camp: Camp): number[][] {
  const [own, theirs] = [view.armies[camp], view.armies[other(camp)]];
  const chances = chancesOfClash(
    content.settings,
    artOfWar(content, view, camp),
    artOfWar(content, view, other(camp)),
  );
  const gain = (winner: Army, loser: Army, order: Order, against: Order): number => {
    const [paid, dealt] = lossesOf(content, order, against);
    const battering = isAttack(order) ? (BREACH_WORTH * loser.walls) / content.settings.breachAfter : 0;
    return worthAfter(content, winner, paid) - worthAfter(content, loser, dealt) + battering;
  };
  return FIGHTING.map((order) =>
    FIGHTING.map(
      (against) =>
        chances.victory * gain(own, theirs, order, against) -
        chances.defeat * gain(theirs, own, against, order),
    ),
  );
}

function bestOf(worths: readonly number[], { denied }: Army): number {
  const open = worths.map((worth, index) => (denied && isAttack(FIGHTING[index]!) ? -Infinity : worth));
  return open.indexOf(Math.max(...open));
}

/** How often to give each order: the general and an imagined foe each answer all that the other has done so far. */
function planOf(content: Content, view: View, camp: Camp): number[] {
  const table = payoffs(content, view, camp);
  const leaning = (side: Camp): readonly number[] => LEANINGS[content.armies[side].temper];
  const [own, theirs] = [
    [1, 1, 1, 1],
    [1, 1, 1, 1],
  ];
  for (let guess = FIGHTING.length; guess < FIGHTING.length + SECOND_GUESSES; guess++) {
    const ours = table.map(
      (row, order) => sum(row.map((worth, reply) => worth * theirs[reply]!)) / guess + leaning(camp)[order]!,
    );
    const replies = FIGHTING.map(
      (_, reply) =>
        leaning(other(camp))[reply]! - sum(table.map((row, order) => row[reply]! * own[order]!)) / guess,
    );
    own[bestOf(ours, view.armies[camp])]!++;
    theirs[bestOf(replies, view.armies[other(camp)])]!++;
  }
  return own.map((count) => count - 1);
}

function rememberedPlan(content: Content, view: View, camp: Camp): number[] {
  const remembered = plansOf(content);
  const edge = added(artOfWar(content, view, 0).terms) - added(artOfWar(content, view, 1).terms);
  const [a, b] = view.armies.map(
    (army) => `${army.size} ${army.morale} ${army.artOfWar} ${army.walls} ${army.denied}`,
  );
  const key = `${camp} ${edge} ${a!} ${b!}`;
  const plan = remembered.get(key) ?? planOf(content, view, camp);
  if (remembered.size < MOST_PLANS) remembered.set(key, plan);
  return plan;
}

/** A general's order. One who would stand still anyway offers a rest, unless the foe never tires or is the more tired. */
export function chooseCommand(content: Content, view: View, camp: Camp, random: Random): Command {
  const [own, theirs] = [view.armies[camp], view.armies[other(camp)]];
  if (content.armies[camp].temper === 'wary' && theirs.size >= HOPELESS * own.size && own.walls === 0)
    return 'flee';
  const plan = rememberedPlan(content, view, camp);
  const order = FIGHTING[kindAt(plan, random.below(SECOND_GUESSES))]!;
  const tired = tiredness(content, view, camp);
  if (tired === 0 || content.armies[other(camp)].tireless || tired < tiredness(content, view, other(camp)))
    return order;
  return order === 'hold' || tired > content.settings.tiredness ? 'rest' : order;
}
