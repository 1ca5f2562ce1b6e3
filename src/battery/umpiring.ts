import { countersOf, umpiredRules } from '../contract/intervene.ts';
import type { Scene } from '../contract/scene.ts';
import type { SystemGame } from '../contract/system.ts';
import type { Counter } from '../contract/umpiring.ts';
import { Voice } from '../contract/voice.ts';
import type { Random } from '../dice/random.ts';
import { Battle } from '../engine/battle.ts';
import { playOut } from '../engine/play-out.ts';
import type { CounterValue, Holder, Override } from '../engine/override.ts';
import { copy } from '../engine/position.ts';
import { travel } from '../field/point.ts';
import { openSave } from '../match/saves.ts';
import { LANGUAGES } from '../text/language.ts';
import { proofreaderFor, type Proofreader } from './proofreading.ts';
import { advance, demandSame, diceOf, playersOf, spareRandom, type Trial } from './trial.ts';

const OVERRIDES_A_BATTLE = 24;
/** Undoing replays a turn, so only some overrides are undone. */
const UNDONE_ONE_IN = 4;
const LONGEST_PAUSE = 5;
const SPREADS = 4;
const KINDS = ['move', 'move', 'set', 'set', 'set', 'set', 'next', 'next', 'remove', 'roll', 'note'] as const;

function anyOf<Item>(random: Random, items: readonly Item[]): Item {
  return items[random.below(items.length)]!;
}

/** Limits are where a counter goes wrong, so they come up as often as all the values between. */
function anyValue(random: Random, counter: Counter<SystemGame>): CounterValue {
  if (counter.kind === 'flag') return !counter.value;
  if (counter.kind === 'choice') return anyOf(random, Object.keys(counter.options));
  const { least, most } = counter;
  return random.below(2) === 0 ? anyOf(random, [least, most]) : least + random.below(most - least + 1);
}

/** Meddles with one battle at random, and checks what comes of it. */
class Meddler {
  private readonly trial: Trial;
  private readonly battle: Battle<SystemGame>;
  private readonly random: Random;
  private readonly voices: Voice[];
  private readonly proofread: Proofreader;

  constructor(trial: Trial, battle: Battle<SystemGame>, random: Random) {
    this.trial = trial;
    this.battle = battle;
    this.random = random;
    this.voices = LANGUAGES.map((language) => new Voice(trial.system, trial.setup, trial.content, language));
    this.proofread = proofreaderFor(trial.system);
  }

  /** Whether the override was made. */
  meddle(): boolean {
    const { battle, random } = this;
    const { side, piece } = battle.questions[0]!;
    const override = this.anyOverride(side, piece);
    const subject = `In turn ${battle.turn}, at ${JSON.stringify(battle.agenda.at(-1))}, ${JSON.stringify(override)}`;
    const before = this.standing();
    const refusal = battle.override(side, override);
    if (refusal?.reason === 'umpire.unplayable')
      throw new Error(`${subject} is let through by the hooks: ${JSON.stringify(refusal.about?.cause)}`);
    if (refusal) {
      for (const voice of this.voices) this.proofread(subject, voice.refusal(refusal));
      demandSame(`${subject} is refused, yet changes the battle`, 'battle', before, this.standing());
      return false;
    }
    this.imagine(subject);
    if (random.below(UNDONE_ONE_IN) > 0) return true;
    const record = battle.save();
    const undone = new Battle(battle.rules, record, { content: battle.content, dice: random });
    undone.undo(side, { pastChance: true });
    demandSame(`${subject} does not undo`, 'battle', before, this.standing(undone));
    return true;
  }

  readLog(): void {
    for (const entry of this.battle.save().log) {
      for (const voice of this.voices)
        this.proofread(`The event "${entry.event.type}"`, voice.strictLine(entry));
    }
  }

  private standing({ state, agenda, questions, result } = this.battle): object {
    return copy({ state, agenda, questions, result });
  }

  /** The general and the odds rest on imagined states, which must follow whatever the umpire has done. */
  private imagine(subject: string): void {
    const { system, content } = this.trial;
    const side = anyOf(this.random, this.battle.sides);
    const view = this.battle.view(side);
    const imagined = copy(system.rules.view(content, system.imagine(content, view, this.random), side));
    demandSame(`${subject} leaves a view that cannot be imagined`, 'view', view, imagined);
  }

  private anyOverride(side: string, asked: string | undefined): Override {
    const { random } = this;
    const view = this.battle.view(side);
    const scene = this.voices[0]!.presenter.table!.scene(view);
    if (scene.pieces.length === 0) return { type: 'remove', piece: 'nobody' };
    // The piece that is acting is the likeliest to be mishandled.
    const acting = random.below(4) === 0 ? scene.pieces.find(({ id }) => id === asked) : undefined;
    const piece = acting ?? anyOf(random, scene.pieces);
    const type = anyOf(random, KINDS);
    switch (type) {
      case 'move':
        return { type, piece: piece.id, to: { ...this.anyPlace(scene), facing: random.below(360) } };
      case 'remove':
        return { type, piece: piece.id };
      case 'next':
        return { type, side: piece.side, ...(random.below(2) === 0 && { piece: piece.id }) };
      case 'set':
        return this.anyChange(view, random.below(4) === 0 ? { side: piece.side } : { piece: piece.id });
      case 'roll':
        return { type, notation: anyOf(random, ['2d6', '4d6!kh3', '5d10cs>=7', '4dF', '2d']) };
      case 'note':
        return { type, text: '{side} <b>& “so”</b>' };
    }
  }

  /** Anywhere on the table or just off it, or else close to a piece. */
  private anyPlace({ table, pieces }: Scene): { x: number; y: number } {
    const { random } = this;
    if (random.below(2) === 0) return { x: random.below(table.width), y: random.below(table.depth) };
    const { body } = anyOf(random, pieces);
    return travel(body, random.below(360), body.depth + random.below(body.width));
  }

  private anyChange(view: unknown, holder: Holder): Override {
    const { system, content } = this.trial;
    const counters = countersOf(system.umpiring!, content, view, holder);
    this.proofread('A counter', counters);
    if (new Set(counters.map(({ key }) => key)).size < counters.length)
      throw new Error(`Two counters of ${JSON.stringify(holder)} have the same key.`);
    // Cards that could be added would crowd out all the rest.
    const held = counters.filter((counter) => !('card' in counter) || counter.value > 0);
    const among = this.random.below(4) === 0 ? counters : held;
    if (among.length === 0) return { type: 'set', holder, counter: 'none', value: 0 };
    const counter = anyOf(this.random, among);
    return { type: 'set', holder, counter: counter.key, value: anyValue(this.random, counter) };
  }
}

/** Random overrides are refused with a reason, or leave a battle that is sound, saves, replays, undoes and ends. */
export async function checkUmpiring(trial: Trial): Promise<void> {
  const { system, setup, content } = trial;
  const [dice, players, random] = [diceOf(trial), playersOf(trial), spareRandom(trial)];
  const battle = Battle.start(umpiredRules(system), setup, { content, dice });
  const meddler = new Meddler(trial, battle, random);
  const sound = (state: unknown): void => {
    const [flaw] = system.invariants(content, state);
    if (flaw) throw new Error(`In turn ${system.rules.turn(state)} of an umpired battle: ${flaw}`);
  };
  let [tried, made, pause] = [0, 0, 0];
  while (tried < OVERRIDES_A_BATTLE && battle.questions.length > 0) {
    if (pause-- <= 0 && (battle.betweenActions || random.below(LONGEST_PAUSE * 2) === 0)) {
      tried++;
      if (meddler.meddle()) made++;
      // Later seeds spread their overrides further into the battle.
      pause = random.below(2) * random.below(LONGEST_PAUSE * (1 + ((trial.seed - 1) % SPREADS) * 3) + 1);
    } else {
      advance(battle, players);
      sound(battle.save().current.position.state);
    }
  }
  if (battle.fault !== null) throw new Error(`The rules failed in an umpired battle: ${battle.fault}`);
  if (made === 0 && tried === OVERRIDES_A_BATTLE) throw new Error('Every override was refused.');
  meddler.readLog();

  const save = battle.save();
  const systems = { system: () => Promise.resolve(system) };
  const opened = await openSave(JSON.stringify(save), { file: 'save', systems, dice });
  if (opened.misfit !== null) throw new Error(`An umpired save does not replay. ${opened.misfit.en}`);
  const story = ({ inputs, log, checkpoints, current } = save): object => ({
    inputs,
    log,
    checkpoints,
    current,
  });
  demandSame('Reloading changes an umpired battle', 'save', story(), story(opened.battle.save()));
  const playedOn = (content: unknown): unknown =>
    playOut(system.rules, content, {
      dice: diceOf(trial),
      players: playersOf(trial),
      from: copy(save.current.position),
    }).state;
  const end = playedOn(content);
  sound(end);
  // Bots keep their tables by content, so with new content they remember nothing from before the overrides.
  if (trial.seed > 1)
    demandSame(
      'What the bots remember changes an umpired battle',
      'state',
      end,
      playedOn(system.rules.prepare(setup)),
    );
}
