import type { Setup } from '../../content/pack.ts';
import type { System, SystemGame } from '../../contract/system.ts';
import { seededRandom } from '../../dice/random.ts';
import { Battle } from '../../engine/battle.ts';
import { copy } from '../../engine/position.ts';
import { plainAnswer, type Question } from '../../engine/questions.ts';
import { botAnswer } from '../../match/bot-answer.ts';
import { bytesFor, type TestServer } from './wire.ts';

const ANSWERS = 60;
const TRIES_FOR_ANOTHER_ANSWER = 10;

const differ = (one: unknown, other: unknown) => JSON.stringify(one) !== JSON.stringify(other);

function anyAnswer(system: System, battle: Battle<SystemGame>, question: Question, seed: number) {
  return botAnswer(system, battle, { question, bot: 'random' }, seededRandom(seed));
}

/** A battle of random answers, as it stands the first time that each question is put. */
export function momentsOf(system: System, setup: Setup): Map<string, Battle<SystemGame>> {
  const battle = Battle.start(system.rules, setup, { dice: seededRandom(1) });
  const moments = new Map<string, Battle<SystemGame>>();
  for (let answers = 0; answers < ANSWERS && battle.questions.length > 0; answers++) {
    const question = battle.questions[0]!;
    const name = battle.questions.length > 1 ? `sealed ${question.key}` : question.key;
    if (!moments.has(name))
      moments.set(name, new Battle(system.rules, battle.save(), { content: battle.content }));
    battle.answer(question.side, anyAnswer(system, battle, question, answers));
  }
  return moments;
}

/** Whether those who wait can tell one sealed answer from another; `undefined` if there is no other. */
export async function sealLeaks(server: TestServer, system: System, battle: Battle<SystemGame>) {
  const [question, waiting] = battle.questions;
  if (!question || !waiting) return undefined;
  const plain = plainAnswer(question);
  const other = Array.from({ length: TRIES_FOR_ANOTHER_ANSWER }, (_, seed) =>
    anyAnswer(system, battle, question, seed),
  ).find((answer) => differ(answer, plain));
  if (other === undefined) return undefined;
  for (const reader of [waiting.side, null]) {
    const [one, two] = await Promise.all(
      [plain, other].map((answers) =>
        bytesFor(server, system, battle, reader, { side: question.side, answers }),
      ),
    );
    if (one !== two) return true;
  }
  return false;
}

/** Whether a side can tell the true state from another behind the same view; `undefined` if there is no other. */
export async function stateLeaks(
  server: TestServer,
  system: System,
  battle: Battle<SystemGame>,
  side: string | null,
) {
  const { rules } = system;
  const { content } = battle;
  const { setup, inputs, log, current } = battle.save();
  // The step is played again from its start, so it must not have rolled, nor rightly shown anything.
  if (inputs.length > current.inputs || log.slice(current.log).some(({ reveals }) => reveals))
    return undefined;
  const truth = current.position.state;
  const imagined = system.imagine(content, copy(rules.view(content, truth, side)), seededRandom(7));
  if (!differ(imagined, truth)) return undefined;
  const [one, two] = await Promise.all(
    [truth, imagined].map((state) => {
      const start = { inputs: 0, log: 0, position: { ...current.position, state } };
      const record = { setup, inputs: [], log: [], checkpoints: [start], current: start, fitsFrom: 0 };
      return bytesFor(server, system, new Battle(rules, record, { content }), side);
    }),
  );
  return one !== two;
}
