import { createRequire } from 'node:module';
import type { Random } from 'sandtable';
import type { Played, Streams, Yardstick } from './yardstick.ts';

interface Unit {
  side: number;
  at: number;
  strength: number;
  acted: boolean;
}

interface State {
  turn: number;
  units: Unit[];
  /** The side whose token is drawn, and the unit that it has picked. */
  side: number;
  picked: number | null;
}

type Order = 'advance' | 'retire' | number;

interface Match {
  G: State;
  ctx: { gameover?: { winner: number } };
}

/** The little of boardgame.io that is used, declared here so that checking types does not need it installed. */
interface Peer {
  InitializeGame: (options: { game: object; numPlayers: number }) => Match;
  CreateGameReducer: (options: { game: object }) => (match: Match, action: object) => Match;
  ProcessGameConfig: (game: object) => object;
}

const isReady = (unit: Unit): boolean => unit.strength > 0 && !unit.acted;

function idsWhere(units: Unit[], test: (unit: Unit) => boolean): number[] {
  const ids: number[] = [];
  for (let id = 0; id < units.length; id++) if (test(units[id]!)) ids.push(id);
  return ids;
}

function ordersFor({ units, side, picked }: State): Order[] {
  const { at } = units[picked!]!;
  const inRange = (unit: Unit): boolean =>
    unit.side !== side && unit.strength > 0 && Math.abs(unit.at - at) <= 18;
  return ['advance', 'retire', ...idsWhere(units, inRange)];
}

function strengths({ units }: State): [number, number] {
  const totals: [number, number] = [0, 0];
  for (const { side, strength } of units) totals[side]! += strength;
  return totals;
}

function isOver(state: State): boolean {
  return strengths(state).includes(0) || (state.turn === 12 && !state.units.some(isReady));
}

function drawToken(state: State, dice: Random): State {
  if (isOver(state)) return state;
  let { turn, units } = state;
  if (!units.some(isReady)) [turn, units] = [turn + 1, units.map((unit) => ({ ...unit, acted: false }))];
  const ready = units.filter(isReady);
  return { turn, units, side: ready[dice.below(ready.length)]!.side, picked: null };
}

function obey(state: State, order: Order, dice: Random): State {
  const units = [...state.units];
  const unit = { ...units[state.picked!]!, acted: true };
  units[state.picked!] = unit;
  if (typeof order === 'number') {
    let { strength } = units[order]!;
    for (let die = 0; die < unit.strength; die++) if (dice.below(6) >= 4) strength--;
    units[order] = { ...units[order]!, strength: Math.max(0, strength) };
  } else {
    const stride = (order === 'advance') === (unit.side === 0) ? 6 : -6;
    unit.at = Math.max(0, Math.min(48, unit.at + stride));
  }
  return drawToken({ ...state, units }, dice);
}

type Dispatch = (match: Match, type: string, choice: Order) => Match;

function loadPeer(): NodeJS.Require {
  process.env.NODE_ENV = 'production';
  return createRequire(new URL('../peer/package.json', import.meta.url));
}

/** The game, with undo off and state copied by hand in place of Immer's drafts. */
function gameWith(dice: () => Random): object {
  const { original } = loadPeer()('immer') as { original: (draft: State) => State };
  const units = Array.from({ length: 12 }, (_, id) => ({
    side: id < 6 ? 0 : 1,
    at: id < 6 ? 0 : 48,
    strength: 6,
    acted: false,
  }));
  return {
    disableUndo: true,
    setup: () => drawToken({ turn: 1, units, side: 0, picked: null }, dice()),
    moves: {
      pick: ({ G }: Match, picked: number) => ({ ...original(G), picked }),
      order: ({ G }: Match, order: Order) => obey(original(G), order, dice()),
    },
    endIf({ G }: Match) {
      if (!isOver(G)) return undefined;
      const [west, east] = strengths(G);
      return { winner: west === east ? -1 : Number(east > west) };
    },
  };
}

function playOn(start: Match, { sides }: Streams, dispatch: Dispatch): Played {
  let match = start;
  let decisions = 0;
  for (; !match.ctx.gameover; decisions++) {
    const { G } = match;
    const type = G.picked === null ? 'pick' : 'order';
    const options =
      type === 'pick' ? idsWhere(G.units, (unit) => unit.side === G.side && isReady(unit)) : ordersFor(G);
    match = dispatch(match, type, options[options.length === 1 ? 0 : sides[G.side]!.below(options.length)]!);
  }
  return { winner: match.ctx.gameover.winner, turns: match.G.turn, decisions };
}

/** boardgame.io as fast as it will go: its bare reducer, with one seat and no client. The targets are held to this. */
export function onBoardgameIo(): Yardstick {
  const { InitializeGame, CreateGameReducer, ProcessGameConfig } = loadPeer()(
    'boardgame.io/internal',
  ) as Peer;
  let dice: Random;
  const game = ProcessGameConfig(gameWith(() => dice));
  const reduce = CreateGameReducer({ game });
  const dispatch: Dispatch = (match, type, choice) =>
    reduce(match, { type: 'MAKE_MOVE', payload: { type, args: [choice], playerID: '0' } });
  return (streams) => {
    dice = streams.dice;
    return playOn(InitializeGame({ game, numPlayers: 1 }), streams, dispatch);
  };
}

interface Client {
  moves: Record<string, (choice: Order) => void>;
  getState(): Match;
}

/** boardgame.io as it is usually used: through its client, with two players whose turns it keeps. */
export function onBoardgameIoClient(): Yardstick {
  const { Client } = loadPeer()('boardgame.io/client') as { Client: (options: object) => Client };
  const drawn = ({ G }: Match): number => G.side;
  let dice: Random;
  const game = { ...gameWith(() => dice), turn: { maxMoves: 2, order: { first: drawn, next: drawn } } };
  return (streams) => {
    dice = streams.dice;
    const client = Client({ game, numPlayers: 2, debug: false });
    return playOn(client.getState(), streams, (_, type, choice) => {
      client.moves[type]!(choice);
      return client.getState();
    });
  };
}
