import { planPlaytest, playtest } from 'sandtable';
import { openCatalogue, Threads } from 'sandtable/node';
import { atLeast, number, race, stretchOf, type Figure } from './measure.ts';
import { onBoardgameIo } from './peer.ts';

/** About as long as a stretch of the peer's, since the best of short stretches beats the best of long ones. */
const BATTLES_BESIDE_PEER = 100;

/** Captains playing a mirror, against the peer playing Yardstick. */
export async function mirror(scenario: string): Promise<Figure[]> {
  const catalogue = await openCatalogue();
  const { system, setup } = await catalogue.loadSetup({ scenario });
  const thread = new Threads({ threads: 1 });
  let seed = 0;
  async function captains(): Promise<number> {
    const plan = planPlaytest(system, setup, { seed: ++seed });
    const { battles, faults } = await playtest(thread, plan, { battles: BATTLES_BESIDE_PEER });
    return battles - faults;
  }
  const rates = await race({ captains, peer: stretchOf(onBoardgameIo()) }).finally(() => thread.close());
  return [
    { name: `${scenario}, captains, battles a second`, value: number(rates.captains) },
    { name: 'boardgame.io, Yardstick games a second', value: number(rates.peer) },
    atLeast('battles in one game of the peer’s', rates.captains / rates.peer, 1),
  ];
}
