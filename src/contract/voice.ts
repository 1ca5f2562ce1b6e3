import { scenarioOf } from '../content/pack.ts';
import { engineMessages } from '../engine/messages.ts';
import type { Question } from '../engine/questions.ts';
import { isEngineEvent, type Happening } from '../engine/record.ts';
import type { Refusal } from '../engine/refusal.ts';
import type { Result } from '../engine/rules.ts';
import type { Language } from '../text/language.ts';
import { wordsFor, type Words } from '../text/words.ts';
import { isOverrideEvent, overrideLine, umpireMessages } from './umpire-words.ts';
import type { Line, Note, Presenter } from './presenter.ts';
import type { System, SystemGame } from './system.ts';

/** Puts everything that the engine says about one battle into one language. */
export class Voice<G extends SystemGame = SystemGame> {
  readonly words: Words;
  readonly presenter: Presenter<G>;
  private readonly setup: G['setup'];

  constructor(system: System<G>, setup: G['setup'], content: G['content'], language: Language) {
    this.setup = setup;
    this.words = wordsFor<string>(
      { ...engineMessages, ...umpireMessages, ...system.messages, ...system.wording?.(setup.pack) },
      language,
    );
    this.presenter = system.present(content, this.words);
  }

  side(id: string): string {
    const side = scenarioOf(this.setup).sides.find((candidate) => candidate.id === id);
    return side ? this.words.read(side.name) : id;
  }

  prompt(question: Question): Note {
    const key = `${question.kind === 'dice' ? 'roll' : 'ask'}.${question.key}`;
    return {
      text: this.words.say(key, { side: this.side(question.side), ...question.about }),
      rule: question.rule,
    };
  }

  /** The label of passing, for a question that allows it. */
  pass(question: Question): string {
    return this.words.say(`pass.${question.key}`, question.about);
  }

  /** What "always decide this for me" covers, for a routine question's key. */
  routine(key: string): string {
    return this.words.say(`routine.${key}`);
  }

  refusal({ reason, about, rule }: Refusal): Note {
    return { text: this.words.say(`refuse.${reason}`, about), rule };
  }

  /** Why the battle ended as it did. */
  result(result: Result): Note {
    const key = this.presenter.resultKey?.(result) ?? `result.${result.reason}`;
    return { text: this.words.say(key, result.about), rule: result.rule };
  }

  /** It throws on an event that it cannot tell; see `line`. */
  strictLine({ event }: Happening<G>): Line | null {
    if (!isEngineEvent(event)) return this.presenter.narrate(event);
    if (isOverrideEvent(event)) return overrideLine(this.words, event);
    if (!('side' in event)) return { text: this.words.say(event.type), weight: 'major' };
    return {
      text: this.words.say(event.type, { side: this.side(event.side) }),
      weight: 'major',
      side: event.side,
    };
  }

  /** A save's log may come from rules that have since changed, and must still read. */
  line(happening: Happening<G>): Line | null {
    try {
      return this.strictLine(happening);
    } catch {
      return { text: this.words.say('engine.unreadable'), weight: 'minor' };
    }
  }
}
