import { seededRandom } from '../dice/random.ts';
import { copy, flawInTree } from '../engine/json.ts';
import { engineMessages } from '../engine/messages.ts';
import {
  unplayable,
  type CounterValue,
  type Holder,
  type Intervention,
  type Reading,
  type Told,
} from '../engine/override.ts';
import type { Position } from '../engine/position.ts';
import type { Refusal } from '../engine/refusal.ts';
import type { Rules } from '../engine/rules.ts';
import { distance, type Pose } from '../field/point.ts';
import type { Language, Text } from '../text/language.ts';
import { wordsFor } from '../text/words.ts';
import type { TablePresenter } from './presenter.ts';
import type { Scene, SceneTable } from './scene.ts';
import type { System, SystemGame } from './system.ts';
import type { Counter, Umpiring } from './umpiring.ts';

export function countersOf<G extends SystemGame>(
  umpiring: Umpiring<G>,
  content: G['content'],
  view: G['view'],
  holder: Holder,
): Counter<G>[] {
  if ('piece' in holder) return umpiring.counters(content, view, holder.piece);
  return umpiring.sideCounters?.(content, view, holder.side) ?? [];
}

function holderOf(change: Intervention): Holder {
  if (change.type === 'set') return change.holder;
  if (change.type !== 'next') return { piece: change.piece };
  return change.piece === undefined ? { side: change.side } : { piece: change.piece };
}

/** A piece that shares its name takes whatever tells it apart: its subtitle among friends, and its side's name. */
function nameIn({ pieces, sides }: Scene, holder: Holder): string | undefined {
  const sideName = (id: string): string | undefined => sides.find((side) => side.id === id)?.name;
  if ('side' in holder) return sideName(holder.side);
  const piece = pieces.find(({ id }) => id === holder.piece);
  if (!piece) return undefined;
  const namesakes = pieces.filter(({ name }) => name === piece.name);
  const marks = [
    namesakes.some(({ side, subtitle }) => side === piece.side && subtitle !== piece.subtitle) &&
      piece.subtitle,
    namesakes.some(({ side }) => side !== piece.side) && sideName(piece.side),
  ].filter(Boolean);
  return marks.length > 0 ? `${piece.name} (${marks.join(', ')})` : piece.name;
}

function valueRefusal<G extends SystemGame>(counter: Counter<G>, value: CounterValue): Refusal | null {
  if (typeof value !== typeof counter.value) return { reason: 'notOffered' };
  if (value === counter.value) return { reason: 'umpire.unchanged' };
  if (counter.kind === 'choice' && !Object.hasOwn(counter.options, value as string))
    return { reason: 'notOffered' };
  if (counter.kind !== 'number') return null;
  const { least, most } = counter;
  const fits = (value as number) >= least && (value as number) <= most;
  return fits ? null : { reason: 'outOfRange', about: { least, most } };
}

/** Whose piece it is, and its name. */
interface Subject {
  side: string;
  name: Text;
}

function moveEvent(
  about: Subject & { piece: string },
  from: Pose,
  to: Pose,
  tables: Record<Language, SceneTable>,
): Told['event'] | undefined {
  const length = Math.round((distance(from, to) * 10) / tables.en.unit.length) / 10;
  const degrees = Math.abs(((to.facing - from.facing + 540) % 360) - 180);
  if (from.x === to.x && from.y === to.y && degrees === 0) return undefined;
  if (length === 0 && degrees > 0) return { type: 'engine.turned', ...about, to, degrees };
  return {
    type: 'engine.moved',
    ...about,
    to,
    length,
    unit: { en: tables.en.unit.symbol, fr: tables.fr.unit.symbol },
  };
}

/** Carries out interventions in the battles of one set-up. What a player can touch, and its name, come from their scene. */
class Hand<G extends SystemGame> {
  readonly content: G['content'];
  private readonly system: System<G>;
  private readonly umpiring: Umpiring<G>;
  private readonly presenters: Record<Language, TablePresenter<G>>;
  /** One view in both languages. Scenes are slow to word, so it is kept for as long as its names hold. */
  private named: Record<Language, Scene> | undefined;

  constructor(system: System<G>, content: G['content']) {
    const messages = { ...engineMessages, ...system.messages };
    const presenter = (language: Language): TablePresenter<G> =>
      system.present(content, wordsFor<string>(messages, language)).table!;
    this.content = content;
    this.system = system;
    this.umpiring = system.umpiring!;
    this.presenters = { en: presenter('en'), fr: presenter('fr') };
  }

  intervene(position: Position<G>, viewer: string, change: Intervention): Told[] | Refusal {
    const told = this.make(position, viewer, change);
    if ('reason' in told) return told;
    const refusal = this.umpiring.settle?.(this.content, position);
    if (refusal) return refusal;
    const flaw = this.flawIn(position);
    return flaw === undefined ? told : unplayable(flaw);
  }

  private make(position: Position<G>, viewer: string, change: Intervention): Told[] | Refusal {
    const { umpiring, content } = this;
    // A view may share the state, which is about to change.
    const view = copy(this.system.rules.view(content, position.state, viewer));
    const scene = this.presenters.en.scene(view);
    const holder = holderOf(change);
    const en = nameIn(scene, holder);
    if (en === undefined) return { reason: 'piece' in holder ? 'umpire.noPiece' : 'notOffered' };
    if (!this.named || nameIn(this.named.en, holder) !== en)
      this.named = { en: scene, fr: this.presenters.fr.scene(view) };
    const piece = 'piece' in holder ? scene.pieces.find(({ id }) => id === holder.piece) : undefined;
    const side = 'side' in holder ? holder.side : piece!.side;
    const subject = { side, name: { en, fr: nameIn(this.named.fr, holder)! } };

    switch (change.type) {
      case 'move': {
        const tables = { en: scene.table, fr: this.named.fr.table };
        const event = moveEvent({ ...subject, piece: change.piece }, piece!.body, change.to, tables);
        if (!event) return { reason: 'umpire.unchanged' };
        return umpiring.move(content, position, change.piece, { ...change.to }) ?? [{ event }];
      }
      case 'remove': {
        if (!scene.pieces.some((other) => other !== piece && other.side === side))
          return { reason: 'umpire.lastPiece' };
        const event = { type: 'engine.removed', ...subject, piece: change.piece } as const;
        return umpiring.remove(content, position, change.piece) ?? [{ event }];
      }
      case 'next': {
        if (change.side !== side) return { reason: 'notOffered' };
        const event = { type: 'engine.next', ...subject } as const;
        return umpiring.actNext(content, position, side, change.piece) ?? [{ event }];
      }
      case 'set': {
        const counter = countersOf(umpiring, content, view, holder).find(({ key }) => key === change.counter);
        if (!counter) return { reason: 'notOffered' };
        const random = seededRandom(change.seed ?? 0, 0, 0);
        const refusal =
          valueRefusal(counter, change.value) ?? counter.set(position, change.value as never, random);
        return refusal ?? toldOf(counter, change.value, subject, viewer);
      }
    }
  }

  private flawIn(position: Position<G>): string | undefined {
    const { stored } = this.system;
    const read = [
      stored.state.safeParse(position.state),
      ...position.agenda.map((step) => stored.step.safeParse(step)),
    ];
    return (
      flawInTree(position, 'position') ??
      read.find(({ error }) => error)?.error?.message ??
      this.system.invariants(this.content, position.state)[0]
    );
  }
}

function toldOf<G extends SystemGame>(
  counter: Counter<G>,
  value: CounterValue,
  subject: Subject,
  viewer: string,
): Told[] {
  const read = (one: CounterValue): Reading =>
    counter.kind === 'choice' ? counter.options[one as string]! : (one as number | boolean);
  const card = counter.kind === 'number' && counter.card !== undefined;
  const event = {
    type: 'engine.set',
    ...subject,
    counter: counter.name,
    from: read(counter.value),
    to: read(value),
    ...(card && { card }),
  } as const;
  if (!counter.secret) return [{ event }];
  return [
    { event: { type: 'engine.setInSecret', ...subject } },
    { event: { ...event, secret: true }, only: viewer },
  ];
}

/** A system's rules, able to take an umpire's overrides if it has the hooks. Playtests use the plain `rules`. */
export function umpiredRules<G extends SystemGame>(system: System<G>): Rules<G> {
  const { rules, umpiring } = system;
  if (!umpiring) return rules;
  let hand: Hand<G> | undefined;
  return {
    ...rules,
    umpire: {
      opens: ({ name }) => umpiring.steps.includes(name),
      resume: (position) => umpiring.resume?.(position) ?? false,
      intervene(content, position, side, change) {
        try {
          if (!hand || hand.content !== content) hand = new Hand(system, content);
          return hand.intervene(position, side, change);
        } catch (error) {
          return unplayable(error);
        }
      },
    },
  };
}
