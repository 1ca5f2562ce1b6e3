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
import { distance } from '../field/point.ts';
import { inEveryLanguage, LANGUAGES, type Language, type Text } from '../text/language.ts';
import { wordsFor } from '../text/words.ts';
import type { TablePresenter } from './presenter.ts';
import type { Scene } from './scene.ts';
import type { System, SystemGame } from './system.ts';
import type { Counter, Umpiring } from './umpiring.ts';

type Scenes = Record<Language, Scene>;

export function countersOf<G extends SystemGame>(
  umpiring: Umpiring<G>,
  content: G['content'],
  view: G['view'],
  holder: Holder,
): Counter<G>[] {
  if ('piece' in holder) return umpiring.counters(content, view, holder.piece);
  return umpiring.sideCounters?.(content, view, holder.side) ?? [];
}

/** Where both sides have a piece of that name, it takes its side's as well. */
function nameIn({ pieces, sides }: Scene, holder: Holder): string {
  const sideName = (id: string): string => sides.find((side) => side.id === id)!.name;
  if ('side' in holder) return sideName(holder.side);
  const { name, side } = pieces.find(({ id }) => id === holder.piece)!;
  const shared = pieces.some((other) => other.name === name && other.side !== side);
  return shared ? `${name} (${sideName(side)})` : name;
}

function offers<G extends SystemGame>(counter: Counter<G>, value: CounterValue): Refusal | null {
  if (typeof value !== typeof counter.value) return { reason: 'notOffered' };
  if (value === counter.value) return { reason: 'umpire.unchanged' };
  if (counter.kind === 'choice' && !Object.hasOwn(counter.options, value as string))
    return { reason: 'notOffered' };
  if (counter.kind !== 'number') return null;
  const { least, most } = counter;
  const fits = (value as number) >= least && (value as number) <= most;
  return fits ? null : { reason: 'outOfRange', about: { least, most } };
}

/** Carries out interventions on one position, for the player who has that view of it. */
class Hand<G extends SystemGame> {
  private readonly umpiring: Umpiring<G>;
  private readonly content: G['content'];
  private readonly position: Position<G>;
  private readonly viewer: { side: string; view: G['view']; scenes: Scenes };

  constructor(
    umpiring: Umpiring<G>,
    content: G['content'],
    position: Position<G>,
    viewer: Hand<G>['viewer'],
  ) {
    this.umpiring = umpiring;
    this.content = content;
    this.position = position;
    this.viewer = viewer;
  }

  make(change: Intervention): Told[] | Refusal {
    const { umpiring, content, position } = this;
    const { pieces, sides, table } = this.viewer.scenes.en;
    const holder = change.type === 'set' ? change.holder : holderOf(change);
    const piece = 'piece' in holder ? pieces.find(({ id }) => id === holder.piece) : undefined;
    const side = 'piece' in holder ? piece?.side : sides.find(({ id }) => id === holder.side)?.id;
    if (side === undefined) return { reason: 'piece' in holder ? 'umpire.noPiece' : 'notOffered' };
    const name = inEveryLanguage((language) => nameIn(this.viewer.scenes[language], holder));

    switch (change.type) {
      case 'move': {
        const [from, { to }] = [piece!.body, change];
        const about = { side, piece: change.piece, name, to };
        const length = Math.round((distance(from, to) * 10) / table.unit.length) / 10;
        const degrees = Math.abs(((to.facing - from.facing + 540) % 360) - 180);
        if (from.x === to.x && from.y === to.y && degrees === 0) return { reason: 'umpire.unchanged' };
        const unit = inEveryLanguage((language) => this.viewer.scenes[language].table.unit.symbol);
        const event: Told['event'] =
          length === 0 && degrees > 0
            ? { type: 'engine.turned', ...about, degrees }
            : { type: 'engine.moved', ...about, length, unit };
        return umpiring.move(content, position, change.piece, { ...to }) ?? [{ event }];
      }
      case 'remove': {
        if (!pieces.some((other) => other !== piece && other.side === side))
          return { reason: 'umpire.lastPiece' };
        const event = { type: 'engine.removed', side, piece: change.piece, name } as const;
        return umpiring.remove(content, position, change.piece) ?? [{ event }];
      }
      case 'next': {
        if (change.side !== side) return { reason: 'notOffered' };
        const event = { type: 'engine.next', side, name } as const;
        return umpiring.actNext(content, position, side, change.piece) ?? [{ event }];
      }
      case 'set':
        return this.set(change, { side, name });
    }
  }

  private set(change: Intervention & { type: 'set' }, about: { side: string; name: Text }): Told[] | Refusal {
    const counters = countersOf(this.umpiring, this.content, this.viewer.view, change.holder);
    const counter = counters.find(({ key }) => key === change.counter);
    if (!counter) return { reason: 'notOffered' };
    const refusal =
      offers(counter, change.value) ??
      counter.set(this.position, change.value as never, seededRandom(change.seed ?? 0, 0, 0));
    if (refusal) return refusal;
    const read = (value: CounterValue): Reading =>
      counter.kind === 'choice' ? counter.options[value as string]! : (value as number | boolean);
    const [from, to] = [read(counter.value), read(change.value)];
    const event = { type: 'engine.set', ...about, counter: counter.name, from, to } as const;
    if (!counter.secret) return [{ event }];
    return [{ event: { type: 'engine.setInSecret', ...about } }, { event, only: this.viewer.side }];
  }
}

function holderOf(change: Exclude<Intervention, { type: 'set' }>): Holder {
  if (change.type !== 'next') return { piece: change.piece };
  return change.piece === undefined ? { side: change.side } : { piece: change.piece };
}

/** A system's rules, able to take an umpire's overrides if it has the hooks. Playtests use the plain `rules`. */
export function umpiredRules<G extends SystemGame>(system: System<G>): Rules<G> {
  const { rules, umpiring, stored } = system;
  if (!umpiring) return rules;
  let shown: { content: G['content']; tables: TablePresenter<G>[] } | undefined;

  function scenesOf(content: G['content'], view: G['view']): Scenes {
    if (!shown || shown.content !== content) {
      const messages = { ...engineMessages, ...system.messages };
      const tables = LANGUAGES.map(
        (language) => system.present(content, wordsFor<string>(messages, language)).table!,
      );
      shown = { content, tables };
    }
    const [en, fr] = shown.tables.map((table) => table.scene(view));
    return { en: en!, fr: fr! };
  }

  function flawIn(content: G['content'], position: Position<G>): string | undefined {
    const unread = [
      stored.state.safeParse(position.state),
      ...position.agenda.map((step) => stored.step.safeParse(step)),
    ];
    return (
      flawInTree(position, 'position') ??
      unread.find(({ error }) => error)?.error?.message ??
      system.invariants(content, position.state)[0]
    );
  }

  return {
    ...rules,
    umpire: {
      opens: ({ name }) => umpiring.steps.includes(name),
      resume: (position) => umpiring.resume?.(position) ?? false,
      intervene(content, position, side, change) {
        try {
          // A view may share the state, which is about to change.
          const view = copy(rules.view(content, position.state, side));
          const hand = new Hand(umpiring, content, position, { side, view, scenes: scenesOf(content, view) });
          const told = hand.make(change);
          if ('reason' in told) return told;
          const refusal = umpiring.settle?.(content, position);
          if (refusal) return refusal;
          const flaw = flawIn(content, position);
          return flaw === undefined ? told : unplayable(flaw);
        } catch (error) {
          return unplayable(error);
        }
      },
    },
  };
}
