// Step 4: a bot is a function from a question to an answer. It sees a view, and its answers are checked.
import { randomBot, type Bot } from 'sandtable';
import type { Yardstick } from './game.ts';

/** Shoots the weakest enemy in range, or else advances; and acts first with the unit nearest the enemy. */
const captain: Bot<Yardstick> = (question, desk) => {
  if (question.kind !== 'one') throw new Error('Yardstick asks only for one of a list.');
  const { units } = desk.view();
  const ids = question.options.filter((option) => typeof option === 'number');
  const strength = (id: number): number => units[id]!.strength;
  const distance = (id: number): number => {
    const { side, at } = units[id]!;
    const enemies = units.filter((unit) => unit.side !== side && unit.strength > 0);
    return Math.min(...enemies.map((enemy) => Math.abs(enemy.at - at)));
  };
  const measure = question.key === 'unit' ? distance : strength;
  return ids.sort((a, b) => measure(a) - measure(b))[0] ?? 'advance';
};

export const bots = { random: randomBot<Yardstick>(), captain };
