import type { Chance } from '../dice/chance.ts';
import { seededRandom, type Random } from '../dice/random.ts';
import { Sampler } from '../dice/sample.ts';
import { difference } from '../engine/json.ts';
import { BotDesk } from '../engine/player.ts';
import { copy, EndlessBattle, runNextStep, WORK_LIMIT, type Position } from '../engine/position.ts';
import { forcedAnswer, type Answer, type AnswerTo, type RuleQuestion } from '../engine/questions.ts';
import type { Game, Result, Umpire } from '../engine/rules.ts';
import type { Searchable } from './foresight.ts';

/** A question, with all that its side knows. */
export interface Decision<G extends Game> {
  system: Searchable<G>;
  content: G['content'];
  question: RuleQuestion;
  view: G['view'];
  agenda: readonly G['step'][];
}

const STREAM = { secrets: 0, rolls: 1, bots: 2 };

function hashed(text: string, start: number): number {
  let hash = start;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

/** Worlds come in pairs, and the second's dice are the first's upside down, so that luck evens out sooner. */
function diceIn(world: number, name: number): Random {
  const random = seededRandom(world >> 1, name, STREAM.rolls);
  return world % 2 === 0 ? random : { below: (count) => count - 1 - random.below(count) };
}

/**
 * One imagined battle, in which a decision gets a given answer and captains do the rest. Its `world` fixes the
 * hidden cards and all the luck to come, so that two answers in one world differ by their merit alone.
 */
export class Supposition<G extends Game> implements Umpire<G> {
  readonly heard = false;
  readonly content: G['content'];
  readonly state: G['state'];
  readonly position: Position<G>;
  private readonly decision: Decision<G>;
  private readonly world: number;
  private readonly desks = new Map<string, BotDesk<G>>();
  private readonly streams = new Map<number, Sampler>();
  private readonly doubts: Random;
  /** The answer to give, until it has been. */
  private pending: Answer | undefined;
  private verifying = false;
  /** The piece that the last question concerned. */
  private actor = '';
  private work = 0;

  constructor(decision: Decision<G>, world: number) {
    const { system, content, view, agenda } = decision;
    this.decision = decision;
    this.world = world;
    this.content = content;
    this.state = system.imagine(content, view, seededRandom(world, 0, STREAM.secrets));
    this.position = { state: this.state, agenda: copy([...agenda]), result: null };
    this.doubts = seededRandom(world, 0, STREAM.bots);
  }

  /**
   * Runs the current step from its start, and says whether it came to the decision. It does not if the step had
   * already changed the battle. The views are compared too, if `verify` says so or a roll or an answer came first.
   */
  open(answer: Answer, verify: boolean): boolean {
    this.pending = copy(answer);
    this.verifying = verify;
    try {
      this.step();
    } catch (error) {
      // The rules were never meant to start a step again half way through it.
      if (this.answered) throw error;
    }
    return this.answered;
  }

  step(): void {
    runNextStep(this.decision.system.rules, this, this.position);
  }

  ask<const Q extends RuleQuestion>(question: Q): AnswerTo<Q> {
    this.spend();
    this.actor = question.piece ?? this.actor;
    const { pending } = this;
    if (pending !== undefined && this.isTheDecision(question)) {
      this.pending = undefined;
      return pending as AnswerTo<Q>;
    }
    return (forcedAnswer(question) ?? this.deskOf(question.side).answer(question)) as AnswerTo<Q>;
  }

  askAll<const Q extends RuleQuestion>(questions: readonly Q[]): AnswerTo<Q>[] {
    return questions.map((question) => this.ask(question));
  }

  /** A piece has its own dice for each purpose and turn, so it is as lucky whenever it acts. */
  chance(side: string, key: string): Chance {
    this.spend();
    const turn = this.decision.system.rules.turn(this.state);
    const name = hashed(this.actor, hashed(key, hashed(side, turn)));
    let stream = this.streams.get(name);
    if (!stream) this.streams.set(name, (stream = new Sampler(diceIn(this.world, name))));
    return stream;
  }

  tell(): void {}

  reveal(): void {}

  schedule(step: G['step']): void {
    this.spend();
    this.position.agenda.push(step);
  }

  finish(result: Result): void {
    this.position.result ??= result;
  }

  private get answered(): boolean {
    return this.pending === undefined;
  }

  private isTheDecision(asked: RuleQuestion): boolean {
    const { system, question, view } = this.decision;
    if (asked.key !== question.key || asked.side !== question.side) return false;
    if (difference(asked, question)) return false;
    const sure = !this.verifying && this.streams.size + this.desks.size === 0;
    return sure || !difference(system.rules.view(this.content, this.state, asked.side), view);
  }

  private deskOf(side: string): BotDesk<G> {
    let desk = this.desks.get(side);
    if (!desk) {
      const { rules, bots } = this.decision.system;
      const look = (): G['view'] => rules.view(this.content, this.state, side);
      desk = new BotDesk(rules, this.content, { bot: bots.captain, random: this.doubts }, look);
      this.desks.set(side, desk);
    }
    return desk;
  }

  private spend(): void {
    if (++this.work > WORK_LIMIT) throw new EndlessBattle();
  }
}
