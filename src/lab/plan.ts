import { botNames, findBot } from '../bots/roster.ts';
import type { Setup } from '../content/pack.ts';
import type { System, SystemGame } from '../contract/system.ts';
import { seededRandom, type Random } from '../dice/random.ts';
import type { Player } from '../engine/player.ts';
import { InputError } from '../text/problem.ts';
import { withSuggestion } from '../text/suggest.ts';
import { textsFrom } from '../text/words.ts';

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
}

export interface PlanChoices extends Partial<Omit<PlaytestPlan, 'setup' | 'bots'>> {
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
});

/** Fills in the defaults, and names what is wrong before any battle starts. */
export function planPlaytest(system: System, setup: Setup, choices: PlanChoices = {}): PlaytestPlan {
  const { seed = 1, bots = ['captain'], swap = false, drawArmies = false, countAbilities = false } = choices;
  const sides = setup.pack.scenarios[setup.scenario]!.sides.length;
  if (!Number.isInteger(seed) || seed < 0 || seed > LARGEST_SEED) {
    throw InputError.of(complaint('badSeed', { most: LARGEST_SEED }));
  }
  if (bots.length !== 1 && bots.length !== sides) {
    throw InputError.of(complaint('botCount', { sides, found: bots.length }));
  }
  const name = bots.find((bot) => !findBot(system, bot));
  if (name !== undefined) {
    throw InputError.of(withSuggestion(complaint('unknownBot', { name }), name, botNames(system)));
  }
  const bySide = Array.from({ length: sides }, (_, side) => bots[side] ?? bots[0]!);
  return { setup, seed, bots: bySide, swap, drawArmies, countAbilities };
}

/** Which of the plan's bots plays a side in a battle. */
export function botIndex(plan: PlaytestPlan, battle: number, side: number): number {
  return plan.swap ? (side + battle - 1) % plan.bots.length : side;
}

export function setupFor(system: System, plan: PlaytestPlan, battle: number): Setup {
  if (!plan.drawArmies) return plan.setup;
  return (
    system.measures.drawArmies?.(plan.setup, seededRandom(plan.seed, battle, STREAM.armies)) ?? plan.setup
  );
}

/** The dice and each side have a stream of their own, so that one bot's doubts never change a roll. */
export function streamsFor(
  system: System,
  plan: PlaytestPlan,
  battle: number,
): { dice: Random; players: Player<SystemGame>[] } {
  const players = plan.bots.map((_, side) => ({
    bot: findBot(system, plan.bots[botIndex(plan, battle, side)]!)!,
    random: seededRandom(plan.seed, battle, STREAM.firstSide + side),
  }));
  return { dice: seededRandom(plan.seed, battle, STREAM.dice), players };
}
