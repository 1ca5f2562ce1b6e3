import { anySystem, type System, type SystemGame } from '../contract/system.ts';
import { Voice } from '../contract/voice.ts';
import { seededRandom } from '../dice/random.ts';
import { Replay } from '../match/replay.ts';
import { openSave } from '../match/saves.ts';
import { LANGUAGES } from '../text/language.ts';
import { proofreaderFor } from './proofreading.ts';
import { advance, sampler } from './trial.ts';

/** A save from an earlier release opens, its log reads, its turns can be viewed, and captains play it to the end. */
export async function checkStoredSave<G extends SystemGame>(
  typed: System<G>,
  contents: Uint8Array | string,
): Promise<void> {
  const system = anySystem(typed);
  const systems = {
    system: (id: string) =>
      id === system.id ? Promise.resolve(system) : Promise.reject(new Error(`The save is for "${id}".`)),
  };
  const { battle, setup } = await openSave(contents, { file: 'save', systems, dice: seededRandom(1) });
  const proofread = proofreaderFor(system);
  const voices = LANGUAGES.map((language) => new Voice(system, setup, battle.content, language));

  const replay = new Replay(battle);
  const sampled = sampler();
  for (let stop = 0; stop < replay.length; stop++) {
    const { turn } = replay.frame(stop, null);
    if (!sampled(`turn ${turn}`)) continue;
    for (const side of [...battle.sides, null]) {
      const { view } = replay.frame(stop, side);
      for (const { presenter } of voices) proofread(`Turn ${turn}`, presenter.table?.scene(view) ?? null);
    }
  }

  const players = battle.sides.map((_, index) => ({
    bot: system.bots.captain,
    random: seededRandom(1, 0, index + 1),
  }));
  while (advance(battle, players));
  for (const voice of voices) {
    for (const entry of battle.save().log)
      proofread(`The event "${entry.event.type}"`, voice.strictLine(entry));
    proofread('The result', voice.result(battle.result!));
  }
}
