import { z } from 'zod';
import { compileAbility, factBits, totalAt } from '../../content/abilities.ts';
import { scenarioOf, type Setup } from '../../content/pack.ts';
import { pointOf } from '../../content/table.ts';
import { whole } from '../../content/values.ts';
import { sum, type Chance } from '../../dice/chance.ts';
import type { MoveAnswer } from '../../engine/questions.ts';
import type { Rules, Umpire } from '../../engine/rules.ts';
import { INCH, inches } from '../../field/length.ts';
import { distance } from '../../field/point.ts';
import type { Params } from '../../text/words.ts';
import { vocabulary, type RaidPack } from './raid-pack.ts';

// Raid is the engine's awkward case: a sealed bid, a hidden reaction in mid-move, and a choice inside a roll.

export const CARDS = [1, 2, 3, 4, 5, 6];
const RANGE = inches(12);

const cards = z.array(whole(1, 6));
const place = whole(-10_000, 100_000);
export const stateSchema = z.object({
  turn: whole(0, 100),
  pieces: z.array(
    z.object({
      id: z.string(),
      side: z.string(),
      x: place,
      y: place,
      facing: whole(0, 359),
      strength: whole(1, 20),
    }),
  ),
  /** `shown` is the part of the hand that the enemy has seen. */
  cards: z.record(z.string(), z.object({ hand: cards, shown: cards, spent: cards })),
});
export const stepSchema = z.discriminatedUnion('name', [
  z.object({ name: z.enum(['deploy', 'supply', 'activate']), side: z.string() }),
  z.object({ name: z.enum(['begin', 'turn', 'bid']) }),
]);

type State = z.infer<typeof stateSchema>;
type Piece = State['pieces'][number];

export interface Raid {
  setup: Setup<RaidPack>;
  content: ReturnType<typeof prepare>;
  state: State;
  view: Omit<State, 'cards'> & {
    cards: Record<string, { held: number; hand: number[] | null; shown: number[]; spent: number[] }>;
  };
  step: z.infer<typeof stepSchema>;
  event: { type: string; about: Params };
}

function prepare(setup: Setup<RaidPack>) {
  const { troops, abilities, settings } = setup.pack;
  const { sides, table } = scenarioOf(setup);
  const units = sides.flatMap((side) =>
    side.units.map(({ id, troop, at, facing }) => ({
      piece: { id, side: side.id, ...pointOf(at, INCH), facing, strength: troops[troop]!.strength },
      modifiers: troops[troop]!.abilities.flatMap((id) => compileAbility(vocabulary, id, abilities[id]!)),
    })),
  );
  const typed = settings as { turns: number; need: number; reroll: boolean };
  return {
    ...typed,
    sides: sides.map(({ id }) => id),
    units,
    width: inches(table.width),
    depth: inches(table.depth),
  };
}

const enemyOf = ({ content }: Umpire<Raid>, side: string) => content.sides.find((other) => other !== side)!;
const piecesOf = ({ state }: Umpire<Raid>, side: string) =>
  state.pieces.filter((piece) => piece.side === side);

function spend({ state }: Umpire<Raid>, side: string, spent: number[]) {
  const held = state.cards[side]!;
  held.hand = held.hand.filter((card) => !spent.includes(card));
  held.shown = held.shown.filter((card) => !spent.includes(card));
  held.spent.push(...spent);
}

function drawCard(umpire: Umpire<Raid>, side: string) {
  const { hand, spent } = umpire.state.cards[side]!;
  const deck = CARDS.filter((card) => !hand.includes(card) && !spent.includes(card));
  if (deck.length === 0) return;
  const card = deck[umpire.chance(side, 'draw').pick(deck.length)]!;
  hand.push(card);
  umpire.tell({ type: 'drew', about: { card } }, side);
}

export function volley(chance: Chance, dice: number, need: number, rerolled: (misses: number) => number) {
  const hits = chance.successes([{ dice, sides: 6, need }]);
  return hits + chance.successes([{ dice: rerolled(dice - hits), sides: 6, need }]);
}

function wound(umpire: Umpire<Raid>, piece: Piece, hits: number) {
  piece.strength -= hits;
  umpire.tell({ type: 'hit', about: { piece: piece.id, hits } });
  umpire.state.pieces = umpire.state.pieces.filter(({ strength }) => strength > 0);
  if (piecesOf(umpire, piece.side).length > 0) return;
  umpire.finish({ winner: enemyOf(umpire, piece.side), reason: 'wipedOut' });
}

/** The enemy is asked whatever it holds, though only a card of 4 or more can spring an ambush. */
function ambush(umpire: Umpire<Raid>, piece: Piece, to: MoveAnswer['legs'][number]) {
  const side = enemyOf(umpire, piece.side);
  const points = [piece, to].map(({ x, y }) => ({ x, y }));
  const point = umpire.ask({ kind: 'point', key: 'ambush', side, on: 'path', points, pass: true });
  Object.assign(piece, to, point);
  if (!point) return false;
  const card = Math.max(...umpire.state.cards[side]!.hand);
  spend(umpire, side, [card]);
  umpire.reveal({ type: 'ambushed', about: { piece: piece.id, card } });
  wound(umpire, piece, 1);
  return true;
}

function activate(umpire: Umpire<Raid>, { side }: { side: string }) {
  const { content, state } = umpire;
  const options = piecesOf(umpire, side).map(({ id }) => id);
  const id = umpire.ask({ kind: 'one', key: 'piece', side, of: 'piece', options });
  const piece = state.pieces.find((piece) => piece.id === id)!;
  const actions = ['halt', 'shoot'];
  const move = umpire.ask({
    kind: 'move',
    key: 'move',
    side,
    piece: id,
    legs: 1,
    reach: inches(6),
    actions,
    rule: 'R1',
  });
  const [to] = move.legs;
  if ((to && ambush(umpire, piece, to)) || move.action !== 'shoot') return;
  const { modifiers } = content.units.find((unit) => unit.piece.id === id)!;
  const dice = 3 + totalAt(modifiers, 'dice', to ? factBits(vocabulary.conditions).moved : 0);
  const hits = volley(umpire.chance(side, 'shoot'), Math.max(0, dice), content.need, (most) =>
    content.reroll ? umpire.ask({ kind: 'number', key: 'reroll', side, least: 0, most, routine: true }) : 0,
  );
  wound(
    umpire,
    state.pieces.find(({ id }) => id === move.target)!,
    hits,
  );
}

function bid(umpire: Umpire<Raid>) {
  const { sides } = umpire.content;
  const { cards } = umpire.state;
  const bids = umpire.askAll(
    sides.map((side) => ({
      kind: 'several' as const,
      key: 'bid',
      side,
      of: 'card' as const,
      options: cards[side]!.hand,
      least: 0,
      most: 2,
    })),
  );
  umpire.reveal({ type: 'bids', about: { first: sum(bids[0]!), second: sum(bids[1]!) } });
  const lead =
    sum(bids[0]!) - sum(bids[1]!) || umpire.chance(sides[0]!, 'tie').total({ dice: 1, sides: 6 }) - 3.5;
  const [winner, loser] = lead > 0 ? [0, 1] : [1, 0];
  spend(umpire, sides[winner]!, bids[winner]!);
  const kept = cards[sides[loser]!]!;
  kept.shown = [...new Set([...kept.shown, ...bids[loser]!])];
  umpire.schedule({ name: 'turn' });
  umpire.schedule({ name: 'supply', side: sides[loser]! });
  for (const index of [loser, winner]) umpire.schedule({ name: 'activate', side: sides[index]! });
}

export const raidRules: Rules<Raid> = {
  id: 'raid',
  stateVersion: 1,
  prepare,
  sides: ({ sides }) => sides,
  turn: ({ turn }) => turn,
  start: ({ units, sides }) => ({
    state: {
      turn: 0,
      pieces: units.map(({ piece }) => ({ ...piece })),
      cards: Object.fromEntries(sides.map((side) => [side, { hand: [], shown: [], spent: [] }])),
    },
    step: { name: 'begin' },
  }),
  steps: {
    begin(umpire) {
      umpire.schedule({ name: 'turn' });
      umpire.schedule({ name: 'deploy', side: umpire.content.sides[0]! });
    },
    deploy(umpire, { side }) {
      const [x, y] = [umpire.content.width, inches(6)];
      const zone = [
        { x: 0, y: 0 },
        { x, y: 0 },
        { x, y },
        { x: 0, y },
      ];
      const own = piecesOf(umpire, side);
      const placed = umpire.ask({
        kind: 'place',
        key: 'deploy',
        side,
        pieces: own.map(({ id }) => id),
        zone,
      });
      for (const { piece, ...pose } of placed)
        Object.assign(
          own.find(({ id }) => id === piece)!,
          pose,
        );
    },
    turn(umpire) {
      const { content, state } = umpire;
      if (state.turn >= content.turns) return umpire.finish({ winner: null, reason: 'nightfall' });
      umpire.tell({ type: 'turn', about: { turn: ++state.turn } });
      for (const side of content.sides) drawCard(umpire, side);
      umpire.schedule({ name: 'bid' });
    },
    bid,
    activate,
    supply(umpire, { side }) {
      const own = piecesOf(umpire, side);
      const targets = own.map(({ id }) => ({ piece: id, room: 1 }));
      const things = umpire.state.cards[side]!.hand;
      for (const { thing, piece } of umpire.ask({
        kind: 'assign',
        key: 'supply',
        side,
        of: 'card',
        things,
        targets,
      })) {
        spend(umpire, side, [thing]);
        own.find(({ id }) => id === piece)!.strength++;
        umpire.reveal({ type: 'supplied', about: { piece, card: thing } });
      }
    },
  },
  view: ({ sides }, { turn, pieces, cards }, reader) => ({
    turn,
    pieces,
    cards: Object.fromEntries(
      sides.map((side) => {
        const { hand, shown, spent } = cards[side]!;
        return [side, { held: hand.length, hand: side === reader ? hand : null, shown, spent }];
      }),
    ),
  }),
  check({ width, depth }, view, question, answer) {
    if (question.kind === 'point' && answer) {
      return view().cards[question.side]!.hand!.some((card) => card >= 4)
        ? null
        : { reason: 'noCard', rule: 'R1' };
    }
    if (question.kind !== 'move') return null;
    const { legs, action, target } = answer as MoveAnswer;
    const [from, enemy] = [question.piece, target].map((id) =>
      view().pieces.find((piece) => piece.id === id),
    );
    const to = legs[0] ?? from!;
    const offTable = to.x < 0 || to.y < 0 || to.x > width || to.y > depth;
    if (legs[0] && (offTable || distance(from!, to) > question.reach))
      return { reason: 'tooFar', rule: 'R1' };
    const inRange = enemy && enemy.side !== question.side && distance(to, enemy) <= RANGE;
    return (action === 'shoot' ? inRange : target === null) ? null : { reason: 'noTarget', rule: 'R1' };
  },
};
