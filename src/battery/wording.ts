import type { Odds, Plan } from '../contract/presenter.ts';
import type { SceneCard } from '../contract/scene.ts';
import type { SystemGame } from '../contract/system.ts';
import { Voice } from '../contract/voice.ts';
import { sum } from '../dice/chance.ts';
import { pickOne, type Random } from '../dice/random.ts';
import { Battle } from '../engine/battle.ts';
import { checkAnswer } from '../engine/check.ts';
import type { Bot } from '../engine/player.ts';
import type { Move, Option, Question } from '../engine/questions.ts';
import type { Refusal } from '../engine/refusal.ts';
import { travel } from '../field/point.ts';
import { LANGUAGES, type Language } from '../text/language.ts';
import { proofreaderFor, type Proofreader } from './proofreading.ts';
import { advance, diceOf, playersOf, sampler, spareRandom, type Trial } from './trial.ts';

const TAPS_A_MOVE = 4;
const ROUNDING = 1e-9;

function optionsOf(question: Question): readonly Option[] {
  if (question.kind === 'one' || question.kind === 'several') return question.options;
  return question.kind === 'assign' ? question.things : [];
}

/** Reads, in one language, all that a screen would show of a battle. */
class Reader {
  private readonly battle: Battle<SystemGame>;
  private readonly voice: Voice;
  private readonly proofread: Proofreader;
  private readonly random: Random;
  private readonly sampled = sampler();
  private readonly cardsRead = new Set<string>();

  constructor(trial: Trial, battle: Battle<SystemGame>, language: Language) {
    const proofread = proofreaderFor(trial.system);
    this.battle = battle;
    this.voice = new Voice(trial.system, trial.setup, trial.content, language);
    this.proofread = (subject, shown) => proofread(`${subject}, in ${language},`, shown);
    this.random = spareRandom(trial);
  }

  question(question: Question): void {
    const { voice } = this;
    const subject = `The question "${question.key}"`;
    this.proofread(subject, voice.prompt(question));
    for (const option of optionsOf(question)) {
      this.proofread(`${subject}'s option ${option}`, voice.presenter.label(question, option));
    }
    if ('pass' in question && question.pass) this.proofread(subject, voice.pass(question));
    if (question.routine) this.proofread(subject, voice.routine(question.key));
    if (!this.sampled(question.key)) return;
    for (const side of [...this.battle.sides, null]) this.scene(side);
    if (question.kind === 'move') this.plans(question);
  }

  refusal(refusal: Refusal): void {
    this.proofread(`The refusal "${refusal.reason}"`, this.voice.refusal(refusal));
  }

  ending(): void {
    const { battle, voice } = this;
    for (const entry of battle.save().log) {
      const line = voice.strictLine(entry);
      this.proofread(`The event "${entry.event.type}"`, line);
      this.cards(line?.cards ?? []);
    }
    this.proofread('The result', voice.result(battle.result!));
    for (const side of [...battle.sides, null]) this.scene(side);
  }

  private scene(side: string | null): void {
    const scene = this.voice.presenter.table?.scene(this.battle.view(side));
    if (!scene) return;
    this.proofread('The scene', scene);
    const holders = [...scene.pieces, ...scene.sides.flatMap(({ stores }) => stores)];
    this.cards(holders.flatMap(({ cards = [] }) => cards));
  }

  private cards(cards: readonly SceneCard[]): void {
    for (const card of cards) {
      const name = JSON.stringify(card);
      if (!this.cardsRead.has(name))
        this.proofread(`The card ${name}`, this.voice.presenter.card?.(card) ?? null);
      this.cardsRead.add(name);
    }
  }

  private odds(subject: string, odds: Odds): void {
    this.proofread(subject, odds);
    const chances = odds.results.map(({ chance }) => chance);
    if (chances.some((chance) => chance < 0) || Math.abs(sum(chances) - 1) > ROUNDING)
      throw new Error(`${subject} are ${chances.join(', ')}, which do not add up to 1.`);
  }

  private plans(question: Move): void {
    const { table } = this.voice.presenter;
    if (!table) return;
    const { battle, random } = this;
    const view = battle.view(question.side);
    const planner = table.planner(view, question);
    const { pieces } = table.scene(view);
    const mover = pieces.find(({ id }) => id === question.piece);
    if (!mover) throw new Error(`The scene lacks "${question.piece}", which is asked to move.`);

    const plans: Plan[] = [...planner.inPlace()];
    for (const { id, side } of pieces.filter((piece) => piece !== mover)) {
      const against = planner.against(id);
      if (against.length === 0 && side !== mover.side) throw new Error(`A tap on "${id}" gives no plan.`);
      plans.push(...against);
    }
    for (let tap = 0; tap < TAPS_A_MOVE; tap++) {
      const point = travel(
        mover.body,
        random.below(360),
        random.below(question.reach * (question.legs + 1) + 1),
      );
      plans.push(...planner.to(point, tap % 2 === 0 ? undefined : random.below(360)));
    }
    const moves = plans.slice(-TAPS_A_MOVE);
    for (const { id, body } of pieces.filter((piece) => question.group?.includes(piece.id))) {
      const point = travel(body, random.below(360), random.below(question.reach + 1));
      if (planner.adjust) plans.push(...planner.adjust(pickOne(random, moves).answer, id, point));
    }
    this.proofread('The reach', planner.reach());
    for (const plan of plans) {
      this.proofread('A plan', plan);
      if (plan.odds) this.odds(`The odds of "${plan.label}"`, plan.odds());
      if (plan.refusal) this.refusal(plan.refusal);
      const refusal =
        !plan.refusal && checkAnswer(battle.rules, battle.content, () => view, question, plan.answer);
      if (refusal) {
        throw new Error(
          `The plan "${plan.label}", ${JSON.stringify(plan.answer)}, is refused: ${refusal.reason}.`,
        );
      }
    }
  }
}

/** All that a battle shows can be said in every language, and every plan that it offers is legal, with odds that add up. */
export function checkWording(trial: Trial): void {
  const { system, setup, content } = trial;
  // With real dice, each roll is a question and has its prompt read.
  const realDice = system.rules.sides(content);
  const battle = Battle.start(system.rules, setup, { content, dice: diceOf(trial), realDice });
  const readers = LANGUAGES.map((language) => new Reader(trial, battle, language));
  const overheard =
    (bot: Bot<SystemGame>): Bot<SystemGame> =>
    (question, desk) =>
      bot(question, {
        content,
        random: desk.random,
        view: () => desk.view(),
        check(answer) {
          const refusal = desk.check(answer);
          if (refusal) for (const reader of readers) reader.refusal(refusal);
          return refusal;
        },
      });
  const players = playersOf(trial).map(({ bot, random }) => ({ bot: overheard(bot), random }));
  do {
    const [question] = battle.questions;
    if (question) for (const reader of readers) reader.question(question);
  } while (advance(battle, players));
  for (const reader of readers) reader.ending();
}
