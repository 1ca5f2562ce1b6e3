import { centimetres, profileOf, type Content } from './pack/content.ts';
import { mustered } from './deployment.ts';
import { rollUnder, SIDES } from './dice.ts';
import { nearestStand } from './ground.ts';
import { giveOrder } from './orders.ts';
import { makeWayFor, place } from './relocation.ts';
import { findUnit, proceed, type Step, type Umpire } from './state.ts';
import { ORDERS, type Arrival } from './terms.ts';
import { resultOf } from './victory.ts';

/** B11: the highest die that brings a unit on at the end of a turn. */
export function arrivalNeed({ settings }: Content, arrival: Arrival, turn: number): number {
  return Math.min(SIDES, settings[`${arrival}Roll`] + (Math.max(1, turn) - 1) * settings.arrivalStep);
}

/** B11: after the last turn there is nothing left to come for. */
export function reorganise(umpire: Umpire): void {
  const { board } = umpire.state;
  board.phase = 'reorganisation';
  const awaited = board.turn < umpire.content.settings.turns ? board.awaited : [];
  proceed(umpire, ...awaited.map((unit): Step => ({ name: 'arrival', unit })), { name: 'judge' });
}

/** B11: it appears where its owner chose, or as near as there is room. */
export function arrival(umpire: Umpire, { unit: id }: { unit: string }): void {
  const { content } = umpire;
  const { board, secrets } = umpire.state;
  const profile = profileOf(content, id);
  const own = secrets[profile.seat];
  const told = {
    unit: id,
    arrival: profile.posting.arrives!,
    need: arrivalNeed(content, profile.posting.arrives!, board.turn),
  };
  const comes = rollUnder(umpire.chance(content.sides[profile.seat]!, 'arrival'), 1, told.need) === 1;
  const unit = mustered(content, profile);
  const lair = own.lairs.find(({ piece }) => piece === id)!;
  const at = comes && nearestStand(content, board, unit, lair, centimetres(content.settings.arrivalGap));
  if (!at) {
    umpire.tell({ type: 'delayed', ...told });
    return;
  }
  place(unit, at);
  unit.order = null;
  own.lairs = own.lairs.filter((other) => other !== lair);
  board.awaited = board.awaited.filter((other) => other !== id);
  board.units = [...board.units, unit].sort((a, b) => a.slot - b.slot);
  umpire.reveal({ type: 'arrives', ...told });
  makeWayFor(umpire, unit);
  umpire.schedule({ name: 'briefing', unit: id });
}

/** B11: a unit that has just appeared takes any order, for nothing. */
export function briefing(umpire: Umpire, step: { unit: string }): void {
  const { sides, profiles } = umpire.content;
  const unit = findUnit(umpire.state.board, step.unit)!;
  const order = umpire.ask({
    kind: 'one',
    of: 'word',
    key: 'briefing',
    side: sides[unit.seat]!,
    rule: 'B11',
    piece: unit.id,
    about: { unit: profiles[unit.slot]!.name },
    options: ORDERS,
  });
  giveOrder(umpire, unit, order);
}

/** B11: the scenario's conditions. */
export function judge(umpire: Umpire): void {
  const result = resultOf(umpire.content, umpire.state.board);
  if (result) umpire.finish(result);
  else umpire.schedule({ name: 'newTurn' });
}
