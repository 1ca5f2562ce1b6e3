import { Misfit, type Intervened } from './live-umpire.ts';
import { copy, type Position } from './position.ts';
import type { BattleRecord, Input } from './record.ts';
import type { Refusal } from './refusal.ts';
import type { Game, Rules } from './rules.ts';

/** What players put in the log themselves, which stays there when a step starts again. */
const SAID_BY_PLAYERS = new Set(['engine.noted', 'engine.threw', 'engine.tookBack']);

/** The system's hooks refuse an intervention: a new one, or one on record under earlier rules. */
export class Overruled extends Misfit {
  readonly refusal: Refusal;

  constructor(index: number, refusal: Refusal) {
    super(index);
    this.refusal = refusal;
  }
}

/** Whether, after so many inputs, the current step is one that opens between actions and has taken no answer. */
export function opensAt<G extends Game>(
  rules: Rules<G>,
  { current, inputs }: BattleRecord<G>,
  taken: number,
): boolean {
  const answered = inputs.slice(current.inputs, taken).some(({ kind }) => kind === 'answer');
  return !answered && rules.umpire?.opens(current.position.agenda.at(-1)!) === true;
}

/** The current step as it stands at its question, if it can start again from there. */
function resumed<G extends Game>(
  rules: Rules<G>,
  { current }: BattleRecord<G>,
  state: G['state'],
): Position<G> | undefined {
  const position = copy({ ...current.position, state });
  return rules.umpire!.resume(position) ? position : undefined;
}

/** What the current step rolled or drew before it asked, and would again if it started again. */
export function chanceToRepeat<G extends Game>(
  rules: Rules<G>,
  record: BattleRecord<G>,
  state: G['state'],
): Input[] {
  const drawn = record.inputs
    .slice(record.current.inputs)
    .filter(({ kind }) => kind === 'faces' || kind === 'pick');
  return drawn.length === 0 || resumed(rules, record, state) ? [] : drawn;
}

/** Makes the intervention that is the last of the inputs taken, and logs it. Play goes on from the position given back. */
export function intervene<G extends Game>(
  rules: Rules<G>,
  record: BattleRecord<G>,
  { content, state, taken }: { content: G['content']; state: G['state']; taken: number },
  { side, change }: Intervened,
): Position<G> {
  if (!opensAt(rules, record, taken)) throw new Misfit(taken - 1);
  const asked = resumed(rules, record, state);
  const position = asked ?? copy(record.current.position);
  const told = rules.umpire!.intervene(content, position, side, change);
  if ('reason' in told) throw new Overruled(taken - 1, told);
  const kept = record.log
    .splice(record.current.log)
    .filter(({ event }) => asked !== undefined || SAID_BY_PLAYERS.has(event.type));
  record.log.push(...kept, ...told.map((entry) => ({ ...copy(entry), inputs: taken })));
  return position;
}
