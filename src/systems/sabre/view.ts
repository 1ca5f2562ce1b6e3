import { scenarioOf, type Setup } from '../../content/pack.ts';
import { pickOne, type Random } from '../../dice/random.ts';
import { copy } from '../../engine/position.ts';
import type { Seat } from '../../engine/seats.ts';
import { profileOf, seatOf, type Content } from './pack/content.ts';
import { likelyLairs } from './lairs.ts';
import type { Force, SabrePack } from './pack/schema.ts';
import type { Board, Sabre, Secrets, State, Unit, View } from './state.ts';
import type { Order } from './terms.ts';

const NONE: Secrets = { orders: [], lairs: [] };

/** B3, B11: the board, and one's own face-down orders and hiding places. */
export function viewOf(content: Content, { board, secrets }: State, side: string | null): View {
  const seat = side === null ? null : seatOf(content, side);
  return { board, seat, secrets: seat === null ? NONE : secrets[seat] };
}

/** A unit's order, as far as these secrets tell it. */
export function knownOrder({ orders }: Secrets, unit: Unit): Unit['order'] {
  if (unit.order !== 'faceDown') return unit.order;
  for (const sealed of orders) if (sealed.unit === unit.id) return sealed.order;
  return 'faceDown';
}

/** For the side that gave it. */
export function ownOrder(secrets: Secrets, unit: Unit): Order | null {
  return knownOrder(secrets, unit) as Order | null;
}

/** B11: everyone knows which units are to come and in what way, and only their owner knows where. */
export function conceal(setup: Setup<SabrePack>, side: string | null): Sabre['setup'] {
  const scenario = scenarioOf(setup);
  const veiled = (force: Force): Force => ({
    ...force,
    units: force.units.map((posting) => (posting.arrives ? { ...posting, at: [0, 0], facing: 0 } : posting)),
  });
  const sides = scenario.sides.map((force) => (force.id === side ? force : veiled(force)));
  return { ...setup, pack: { ...setup.pack, scenarios: { [setup.scenario]: { ...scenario, sides } } } };
}

/** Horse is more often told to charge, and foot to defend. */
const LIKELY: Readonly<Record<'horse' | 'foot', readonly Order[]>> = {
  horse: ['charge', 'charge', 'charge', 'charge', 'move', 'move', 'defend'],
  foot: ['defend', 'defend', 'defend', 'defend', 'move', 'move', 'charge'],
};

function guess(content: Content, board: Board, seat: Seat, random: Random): Secrets {
  return {
    orders: board.units
      .filter((unit) => unit.seat === seat && unit.order === 'faceDown')
      .map(({ id, slot }) => ({
        unit: id,
        order: pickOne(random, LIKELY[content.kinds[slot]!.horse ? 'horse' : 'foot']),
      })),
    lairs: board.awaited
      .map((id) => profileOf(content, id))
      .filter((profile) => profile.seat === seat)
      .map((profile) => ({ ...pickOne(random, likelyLairs(content, profile)) })),
  };
}

/** A whole state that could lie behind a view. It never reads where the scenario hid the enemy. */
export function imagine(content: Content, view: View, random: Random): State {
  const secretsOf = (seat: Seat): Secrets =>
    seat === view.seat ? copy(view.secrets) : guess(content, view.board, seat, random);
  return { board: copy(view.board), secrets: [secretsOf(0), secretsOf(1)] };
}
