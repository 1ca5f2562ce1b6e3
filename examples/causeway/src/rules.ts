import { scenarioOf, z, type Chance, type Rules, type SettingsOf, type Setup, type Umpire } from 'sandtable';
import type { CausewayPack, settings, Troop } from './pack.ts';

export const stateSchema = z.object({
  turn: z.int().min(0),
  /** For each side, the stamina left to each troop in its column. */
  stamina: z.array(z.array(z.int().min(0))).length(2),
});

export type Settings = SettingsOf<typeof settings>;

export interface Causeway {
  setup: Setup<CausewayPack>;
  content: Settings & { sides: string[]; columns: Troop[][] };
  state: z.infer<typeof stateSchema>;
  view: Causeway['state'];
  step: { name: 'clash' };
  event: { type: 'struck'; seat: number; place: number; pressing: boolean; hits: number };
}

const LAST_TURN = 20;

export const frontOf = (stamina: readonly number[]): number => stamina.findIndex((left) => left > 0);

/** C2: a troop that presses adds 2 to each die, and one that braces cancels a hit. */
export function strike(
  chance: Chance,
  dice: number,
  pressing: boolean,
  braced: boolean,
  { need }: Settings,
): number {
  const hits = chance.successes([{ dice, sides: 6, need: pressing ? need - 2 : need }]);
  return Math.max(0, braced ? hits - 1 : hits);
}

function clash(umpire: Umpire<Causeway>): void {
  const { content, state } = umpire;
  // C1: neither side sees the other's order before giving its own.
  const orders = umpire.askAll(
    content.sides.map(
      (side) => ({ kind: 'one', key: 'order', side, of: 'word', options: ['press', 'brace'] }) as const,
    ),
  );
  state.turn++;
  const fronts = state.stamina.map(frontOf);
  for (const [seat, side] of content.sides.entries()) {
    const [place, enemy] = [fronts[seat]!, 1 - seat];
    const pressing = orders[seat] === 'press';
    const { dice } = content.columns[seat]![place]!;
    const hits = strike(umpire.chance(side, 'strike'), dice, pressing, orders[enemy] === 'brace', content);
    const [column, target] = [state.stamina[enemy]!, fronts[enemy]!];
    column[target] = Math.max(0, column[target]! - hits);
    umpire.tell({ type: 'struck', seat, place, pressing, hits });
  }
  // C3
  const standing = content.sides.filter((_, seat) => frontOf(state.stamina[seat]!) >= 0);
  if (standing.length < 2) umpire.finish({ winner: standing[0] ?? null, reason: 'cleared', rule: 'C3' });
  else if (state.turn === LAST_TURN) umpire.finish({ winner: null, reason: 'tide', rule: 'C3' });
  else umpire.schedule({ name: 'clash' });
}

export const rules: Rules<Causeway> = {
  id: 'causeway',
  stateVersion: 1,
  prepare(setup) {
    const { sides } = scenarioOf(setup);
    const columns = sides.map(({ column }) => column.map((id) => setup.pack.troops[id]!));
    return { ...(setup.pack.settings as Settings), sides: sides.map(({ id }) => id), columns };
  },
  sides: (content) => content.sides,
  start: ({ columns }) => ({
    state: { turn: 0, stamina: columns.map((column) => column.map((troop) => troop.stamina)) },
    step: { name: 'clash' },
  }),
  steps: { clash },
  turn: (state) => state.turn,
  view: (_content, state) => state,
};
