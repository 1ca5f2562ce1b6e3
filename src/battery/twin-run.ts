import type { SystemGame } from '../contract/system.ts';
import type { Random } from '../dice/random.ts';
import { Battle } from '../engine/battle.ts';
import { rollFaces } from '../engine/live-umpire.ts';
import { copy } from '../engine/position.ts';
import { isEngineEvent, type Save } from '../engine/record.ts';
import { positionSchema } from '../match/save-schema.ts';
import { openSave } from '../match/saves.ts';
import { advance, demandSame, diceOf, playersOf, watch, type Trial } from './trial.ts';

/** Opening a whole save replays it, so each one comes this many times later in the battle than the last. */
const SAVE_SPACING = 3;

function logged(trial: Trial, typeInDice: boolean): Battle<SystemGame> {
  const { system, setup, content } = trial;
  const [dice, players] = [diceOf(trial), playersOf(trial)];
  const realDice = typeInDice ? system.rules.sides(content) : [];
  const battle = Battle.start(system.rules, setup, { content, dice, realDice });
  while (advance(battle, players, ({ roll }) => rollFaces(dice, roll)));
  return battle;
}

async function throughFile(
  { system }: Trial,
  save: Save<SystemGame>,
  dice: Random,
): Promise<Battle<SystemGame>> {
  const systems = { system: () => Promise.resolve(system) };
  const { battle, misfit } = await openSave(JSON.stringify(save), { file: 'save', systems, dice });
  if (misfit !== null)
    throw new Error(`A save after ${save.inputs.length} inputs does not replay. ${misfit.en}`);
  return battle;
}

async function reloaded(trial: Trial): Promise<Battle<SystemGame>> {
  const { system, setup, content } = trial;
  const [dice, players, schema] = [diceOf(trial), playersOf(trial), positionSchema(system)];
  const throughCheckpoint = (save: Save<SystemGame>): Battle<SystemGame> => {
    const position = schema.parse(copy(save.current.position));
    return new Battle(system.rules, { ...save, current: { ...save.current, position } }, { content, dice });
  };
  let battle = Battle.start(system.rules, setup, { content, dice });
  let nextFile = 1 + (trial.seed % SAVE_SPACING);
  for (let answers = 1; advance(battle, players); answers++) {
    const { questions } = battle;
    const whole = answers === nextFile || questions.length === 0;
    if (whole) nextFile *= SAVE_SPACING;
    battle = whole ? await throughFile(trial, battle.save(), dice) : throughCheckpoint(battle.save());
    demandSame(
      `Reloading after answer ${answers} changes what is asked`,
      'questions',
      questions,
      battle.questions,
    );
  }
  return battle;
}

function story(battle: Battle<SystemGame>): object {
  const { inputs, log } = battle.save();
  return { inputs, log, state: battle.state, result: battle.result };
}

/** One seed gives one battle, however it is played. */
export async function checkTwinRun(trial: Trial): Promise<void> {
  const events: SystemGame['event'][] = [];
  const quick = watch(trial, {});
  const heard = watch(trial, { listen: (event) => events.push(copy(event)) });
  demandSame('A playtest goes another way when its events are heard', 'battle', quick, heard);

  const battle = logged(trial, false);
  const told = battle.save().log.flatMap(({ event }) => (isEngineEvent(event) ? [] : [event]));
  demandSame(
    'A playtest and a logged battle differ',
    'battle',
    { events, state: quick.state, result: quick.result },
    { events: told, state: battle.state, result: battle.result },
  );
  demandSame('Reloading changes the battle', 'battle', story(battle), story(await reloaded(trial)));
  demandSame('Typing in the dice changes the battle', 'battle', story(battle), story(logged(trial, true)));
}
