// What the worker does for systems that have screens of their own.
import type { Pack, Setup } from '../../content/pack.ts';
import type { SystemGame } from '../../contract/system.ts';
import type { Frame } from '../../match/replay.ts';
import type { SetupRequest } from '../../systems/catalogue.ts';
import { catalogueWith, type OwnFile } from '../worker/catalogue.ts';
import { openingOf, reopen, type Opening } from '../worker/saved.ts';

export async function setupOf(request: SetupRequest, files: OwnFile[]): Promise<Setup> {
  return (await catalogueWith(files).loadSetup(request)).setup;
}

export async function packOf(reference: string, files: OwnFile[]): Promise<Pack> {
  return (await catalogueWith(files).loadPack(reference)).pack;
}

/** A battle as it was last saved, and as an onlooker sees it. Looking changes nothing. */
export async function lookOn(id: string): Promise<{ opening: Opening; frame: Frame<SystemGame> }> {
  const match = await reopen(id);
  const { battle } = match;
  const waitingFor = battle.questions.map(({ side }) => side);
  return {
    opening: openingOf(match),
    frame: {
      turn: battle.turn,
      view: battle.view(null),
      log: battle.log(null),
      waitingFor,
      result: battle.result,
    },
  };
}
