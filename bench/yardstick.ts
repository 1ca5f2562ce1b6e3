import { fileURLToPath } from 'node:url';
import { playOut, seededRandom, type Random } from 'sandtable';
import { openCatalogue } from 'sandtable/node';

/** Every version of the game takes the same numbers from the same streams, so each plays the very same games. */
export interface Streams {
  dice: Random;
  sides: [Random, Random];
}

export interface Played {
  /** The side's place, or −1 for a draw. */
  winner: number;
  turns: number;
  decisions: number;
}

export type Yardstick = (streams: Streams) => Played;

export const PLUGIN = fileURLToPath(new URL('../../examples/yardstick/dist/index.js', import.meta.url));

export function streamsOf(game: number): Streams {
  return { dice: seededRandom(1, game, 0), sides: [seededRandom(1, game, 1), seededRandom(1, game, 2)] };
}

/** The example as a user would run it: every answer of its random bots is checked. */
export async function onSandtable(): Promise<Yardstick> {
  const { system, setup } = await (await openCatalogue([PLUGIN])).loadSetup({ scenario: 'yardstick/mirror' });
  const { rules } = system;
  const content = rules.prepare(setup);
  const bot = system.bots.random;
  return ({ dice, sides }) => {
    const players = sides.map((random) => ({ bot, random }));
    const { result, turns, decisions } = playOut(rules, content, { dice, players });
    return {
      winner: result.winner === null ? -1 : rules.sides(content).indexOf(result.winner),
      turns,
      decisions,
    };
  };
}
