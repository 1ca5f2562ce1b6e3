import { cardOf } from '../../../contract/cards/face-names.ts';
import type { Detachment } from '../../../contract/modern-look.ts';
import type { ScenePiece } from '../../../contract/scene.ts';
import { asFacts } from '../../../contract/telling/scenery.ts';
import { bodyAt, offsetFrom, type Body } from '../../../field/body.ts';
import { inches } from '../../../field/length.ts';
import { uniformOf } from '../pack/content.ts';
import type { Term } from '../events.ts';
import { figuresOf } from '../faces/figures.ts';
import { traitsOf, weaponsOf } from '../faces/unit-card.ts';
import { moraleOf } from '../morale.ts';
import { paceOf } from '../movement.ts';
import { findUnit, passengersOf, type Board, type Unit } from '../state.ts';
import type { Phrases } from './phrases.ts';

const RIDING = { width: inches(2.1), depth: inches(2.1), round: true };
const MOST_SHOWN_RIDING = 4;

/** Passengers are drawn small, along the back of their transport, until it is their turn to get out. */
function seatOn(board: Board, unit: Unit): Body | undefined {
  const transport = findUnit(board, unit.aboard);
  if (!transport || board.active === unit.id) return undefined;
  const riders = passengersOf(board, transport);
  const right = (riders.indexOf(unit) - (riders.length - 1) / 2) * RIDING.width * 0.8;
  return bodyAt(RIDING, offsetFrom(transport, right, -transport.depth / 3), transport.facing);
}

function figuresNow({ content, pack }: Phrases, unit: Unit, riding: boolean): Detachment {
  const { entry, vehicle, men } = content.kinds[unit.slot]!;
  const whole = figuresOf(pack, entry, uniformOf(pack, entry, content.scenario.sides[unit.seat]));
  if (vehicle) return { ...whole, stricken: unit.immobilised, traverse: unit.traverse };
  if (riding)
    return {
      ...whole,
      look: { uniform: whole.look.uniform },
      men: whole.men.slice(0, Math.min(unit.men, MOST_SHOWN_RIDING)),
    };
  return { ...whole, fallen: men - unit.men, stricken: unit.order === 'down' };
}

function statusOf({ active }: Board, { id, order }: Unit): ScenePiece['status'] {
  if (active === id) return 'active';
  return order === null ? 'ready' : order === 'ambush' ? 'waiting' : 'done';
}

function summaryOf(phrases: Phrases, unit: Unit): string {
  const { content, words } = phrases;
  const { vehicle, men } = content.kinds[unit.slot]!;
  const parts = [
    unit.order
      ? words.say('status.order', { order: words.say('order', { order: unit.order }) })
      : words.say('status.ready'),
    !vehicle && words.say('status.men', { men: unit.men, all: men }),
    words.say('status.pins', { pins: unit.pins }),
    unit.immobilised && words.say('status.immobilised'),
    unit.aboard !== null && words.say('status.aboard', { transport: phrases.unit(unit.aboard) }),
    unit.ranging && words.say('status.ranging', { target: phrases.unit(unit.ranging.target) }),
  ];
  return parts.filter(Boolean).join(', ');
}

function factsOf(phrases: Phrases, board: Board, unit: Unit): ScenePiece['facts'] {
  const { content, words } = phrases;
  const kind = content.kinds[unit.slot]!;
  const terms: Term[] = [];
  const morale = moraleOf(content, board, unit, terms);
  return [
    {
      name: words.say('fact.morale'),
      value: terms.length > 1 ? `${morale} (${phrases.terms(terms)})` : String(morale),
    },
    { name: words.say('fact.damage'), value: `${kind.damageValue}+` },
    {
      name: words.say('fact.move'),
      value: (['advance', 'run'] as const)
        .map((pace) => phrases.length(paceOf(content, unit, pace)))
        .join(' / '),
    },
    ...asFacts([...weaponsOf(phrases, kind, unit.men), ...traitsOf(phrases, kind.entry)]),
  ];
}

export function pieceOf(phrases: Phrases, board: Board, unit: Unit): ScenePiece {
  const { content, words } = phrases;
  const { name, kind, posting } = content.profiles[unit.slot]!;
  const seat = seatOn(board, unit);
  const range = Math.max(0, ...kind.arms[unit.men]!.map((arm) => arm.range));
  return {
    id: unit.id,
    side: content.sides[unit.seat]!,
    body: seat ?? bodyAt(unit, unit, unit.facing),
    name: words.read(name),
    subtitle: words.say('scene.subtitle', { experience: kind.entry.experience }),
    figures: figuresNow(phrases, unit, seat !== undefined),
    ...(unit.order && { order: unit.order }),
    pips: [{ colour: 'red', count: unit.pins }],
    status: statusOf(board, unit),
    summary: summaryOf(phrases, unit),
    cards: [cardOf(posting.unit, content.sides[unit.seat]!)],
    facts: factsOf(phrases, board, unit),
    ...(range > 0 && { range }),
  };
}
