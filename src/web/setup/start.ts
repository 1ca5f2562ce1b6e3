import type { Side } from '../../content/pack.ts';
import type { SetupRequest } from '../../systems/catalogue.ts';
import { address } from '../frame/route.ts';
import { foundBattle } from '../online/found.ts';
import type { OwnFile } from '../worker/catalogue.ts';
import { desk } from '../worker/connect.ts';
import { ONLINE, seatsFor, sitsHere, type SeatingChoice } from './Seating.tsx';

/** Starts a battle here, or on the server if anyone plays online, and gives the address to go to. */
export async function startBattle(
  request: SetupRequest,
  files: OwnFile[],
  sides: readonly Side[],
  seating: SeatingChoice,
): Promise<string> {
  const seats = seatsFor(sides, seating);
  if (!seating.sitters.includes(ONLINE)) return address('battle', await desk.start(request, files, seats));
  const mine = sides.find((_, index) => sitsHere(seating.sitters[index]));
  const { id, token } = await foundBattle(request, files, seats, mine?.id);
  return address('invite', id, token);
}
