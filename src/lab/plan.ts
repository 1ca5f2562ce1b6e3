import { botNames, findBot } from '../bots/roster.ts';
import { scenarioOf, type Setup } from '../content/pack.ts';
import type { System, SystemGame } from '../contract/system.ts';
import { seededRandom, type Random } from '../dice/random.ts';
import type { Bot, Player } from '../engine/player.ts';
import { InputError } from '../text/problem.ts';
import { withSuggestion } from '../text/suggest.ts';
import { textsFrom } from '../text/words.ts';
import { duelArmies, pitchedArmies, type Armies } from './armies.ts';

/** Plain data that decides every battle of a playtest. Battles are numbered from 1. */
export interface PlaytestPlan {
  setup: Setup;
  seed: number;
  /** One name a side, in the order of the sides. */
  bots: string[];
  /** The bots move round one side with each battle. */
  swap: boolean;
  /** Each battle has its own armies, drawn from the whole pack. */
  drawArmies: boolean;
  /** Listen for the abilities that come into play, which takes longer. */
  countAbilities: boolean;
  /** Follow each battle, for all that a report shows. */
  details: boolean;
  /** The armies come from the system's market, as `price` needs them. */
  market?: 'pitched' | 'duels';
}

export interface PlanChoices extends Partial<Omit<PlaytestPlan, 'setup' | 'bots' | 'market'>> {
  /** In the order of the sides. One name serves for all; the default is `captain`. */
  bots?: readonly string[];
}

export const LARGEST_SEED = 2 ** 32 - 1;

const STREAM = { dice: 0, armies: 1, firstSide: 2 };

const complaint = textsFrom({
  unknownBot: { en: 'No bot is called “{name}”.', fr: 'Aucun automate ne s’appelle « {name} ».' },
  botCount: {
    en: 'Name one bot for each of the {sides} sides, or one for all, not {found}.',
    fr: 'Nommez un automate pour chacun des {sides} camps, ou un seul pour tous, et non {found}.',
  },
  badSeed: {
    en: 'A seed is a whole number from 0 to {most, number}.',
    fr: 'Une graine est un nombre entier de 0 à {most, number}.',
  },
  noArmies: {
    en: '{system} has no way to draw armies at random.',
    fr: '{system} ne sait pas tirer des armées au hasard.',
  },
});

/** Those that play people, the weakest first, and then those made for studies. */
function labBots(system: System): string[] {
  return [...botNames(system), ...Object.keys(system.measures.bots ?? {})];
}

function botNamed(system: System, name: string): Bot<SystemGame> | undefined {
  const { bots = {} } = system.measures;
  return Object.hasOwn(bots, name) ? bots[name] : findBot(system, name);
}

/** Fills in the defaults, and names what is wrong before any battle starts. */
export function planPlaytest(system: System, setup: Setup, choices: PlanChoices = {}): PlaytestPlan {
  const { seed = 1, bots = ['captain'], swap = false, drawArmies = false, details = false } = choices;
  const sides = scenarioOf(setup).sides.length;
  if (!Number.isInteger(seed) || seed < 0 || seed > LARGEST_SEED) {
    throw InputError.of(complaint('badSeed', { most: LARGEST_SEED }));
  }
  if (bots.length !== 1 && bots.length !== sides) {
    throw InputError.of(complaint('botCount', { sides, found: bots.length }));
  }
  const name = bots.find((bot) => !botNamed(system, bot));
  if (name !== undefined) {
    throw InputError.of(withSuggestion(complaint('unknownBot', { name }), name, labBots(system)));
  }
  if (drawArmies && !system.measures.drawArmies) {
    throw InputError.of(complaint('noArmies', { system: system.name }));
  }
  const bySide = Array.from({ length: sides }, (_, side) => bots[side] ?? bots[0]!);
  const countAbilities = details || (choices.countAbilities ?? false);
  return { setup, seed, bots: bySide, swap, drawArmies, countAbilities, details };
}

/** Which of the plan's bots plays a side in a battle. */
export function botIndex(plan: PlaytestPlan, battle: number, side: number): number {
  return plan.swap ? (side + battle - 1) % plan.bots.length : side;
}

export function armiesVary(plan: PlaytestPlan): boolean {
  return plan.drawArmies || plan.market !== undefined;
}

/** A battle's armies, as places in a list of wares that cost so much. */
export function armiesFor(
  plan: PlaytestPlan,
  battle: number,
  costs: readonly number[],
  size: readonly [number, number],
): Armies {
  if (plan.market === 'duels') return duelArmies(costs.length, battle);
  return pitchedArmies(costs, size, seededRandom(plan.seed, battle, STREAM.armies));
}

export function setupFor({ measures }: System, plan: PlaytestPlan, battle: number): Setup {
  if (plan.drawArmies)
    return measures.drawArmies!(plan.setup, seededRandom(plan.seed, battle, STREAM.armies));
  if (!plan.market) return plan.setup;
  const market = measures.market!;
  const wares = market.wares(plan.setup.pack);
  const costs = wares.map(({ cost }) => cost);
  const armies = armiesFor(plan, battle, costs, market.armySize);
  return market.field(
    plan.setup,
    armies.map((army) => army.map((ware) => wares[ware]!.id)),
  );
}

/** The dice and each side have a stream of their own, so that one bot's doubts never change a roll. */
export function streamsFor(
  system: System,
  plan: PlaytestPlan,
  battle: number,
): { dice: Random; players: Player<SystemGame>[] } {
  const players = plan.bots.map((_, side) => ({
    bot: botNamed(system, plan.bots[botIndex(plan, battle, side)]!)!,
    random: seededRandom(plan.seed, battle, STREAM.firstSide + side),
  }));
  return { dice: seededRandom(plan.seed, battle, STREAM.dice), players };
}
