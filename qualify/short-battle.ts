import {
  Battle,
  openSave,
  seededRandom,
  Voice,
  type LoadedSetup,
  type Random,
  type SystemGame,
} from 'sandtable';

const ANSWERS = 60;
const SCENE_EVERY = 15;

/**
 * Plays on as the screen would, with every word and a few scenes, and then saves and opens the battle.
 * It throws at any fault, and never an `InputError`: the input has been accepted.
 */
export async function playOn(
  { system, setup }: LoadedSetup,
  battle: Battle<SystemGame>,
  random: Random,
): Promise<void> {
  const voice = new Voice(system, setup, battle.content, random.below(2) === 0 ? 'en' : 'fr');
  const stored = battle.save();
  for (let answers = 0; answers < ANSWERS; answers++) {
    const [question] = battle.questions;
    if (answers % SCENE_EVERY === 0 || !question)
      voice.presenter.table?.scene(battle.view(question?.side ?? null));
    if (!question) break;
    voice.prompt(question);
    const bot = random.below(3) === 0 ? system.bots.random : system.bots.captain;
    const refusal = battle.answer(
      question.side,
      question.kind === 'dice' ? null : battle.consult(question, { bot, random }),
    );
    if (refusal) throw new Error(`An answer to "${question.key}" was refused: ${refusal.reason}.`);
  }
  if (battle.fault !== null && battle.fault !== stored.fault)
    throw new Error(`The rules failed: ${battle.fault}`);
  const save = battle.save();
  for (const [index, entry] of save.log.entries())
    voice[index < stored.log.length ? 'line' : 'strictLine'](entry);
  if (battle.result) voice.result(battle.result);
  const systems = { system: () => Promise.resolve(system) };
  await openSave(JSON.stringify(save), { file: 'save', systems }).catch((error: unknown) => {
    throw new Error(`Its save does not open: ${(error as Error).message}`);
  });
}

export function shortBattle(loaded: LoadedSetup, random: Random): Promise<void> {
  const dice = seededRandom(random.below(2 ** 30));
  return playOn(loaded, Battle.start(loaded.system.rules, loaded.setup, { dice }), random);
}
