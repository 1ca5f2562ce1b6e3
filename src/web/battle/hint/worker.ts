import { expose } from 'comlink';
import { liveGeneral } from '../../../bots/general.ts';
import type { Setup } from '../../../content/pack.ts';
import type { SystemGame } from '../../../contract/system.ts';
import { secureRandom } from '../../../dice/random.ts';
import { BotDesk } from '../../../engine/player.ts';
import type { Answer, RuleQuestion } from '../../../engine/questions.ts';
import { SYSTEMS } from '../../../systems/index.ts';

/** Only what the player's own screen has been told, so a hint can give nothing away. */
export interface Consultation {
  system: string;
  setup: Setup;
  question: RuleQuestion;
  view: unknown;
  agenda: SystemGame['step'][];
}

/** The captains' tables hang on the content, and make the second hint better than the first. */
let prepared: { setup: string; content: unknown } | undefined;

async function advise({ system: id, setup, question, view, agenda }: Consultation): Promise<Answer> {
  const system = await SYSTEMS[id]!();
  const text = JSON.stringify(setup);
  if (prepared?.setup !== text) prepared = { setup: text, content: system.rules.prepare(setup) };
  const player = { bot: liveGeneral(system), random: secureRandom() };
  return new BotDesk(
    system.rules,
    prepared.content,
    player,
    () => view,
    () => agenda,
  ).answer(question);
}

export type Advise = typeof advise;

expose(advise);
