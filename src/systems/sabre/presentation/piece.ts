import { cardOf } from '../../../contract/cards/face-names.ts';
import type { ScenePiece } from '../../../contract/scene.ts';
import { asFacts } from '../../../contract/telling/scenery.ts';
import type { Placement } from '../../../engine/questions.ts';
import { bodyAt } from '../../../field/body.ts';
import { commandersOf, costFrom } from '../command.ts';
import { profileOf } from '../pack/content.ts';
import { mustered } from '../deployment.ts';
import type { Term } from '../events.ts';
import { figuresOf } from '../faces/figures.ts';
import { traitsOf } from '../faces/unit-card.ts';
import { isEngaged, type Board, type Unit, type View } from '../state.ts';
import { moraleOf, paceOf } from '../troops.ts';
import { knownOrder } from '../view.ts';
import type { Phrases } from './phrases.ts';

function orderText(phrases: Phrases, { secrets }: View, unit: Unit): string {
  const order = knownOrder(secrets, unit);
  if (order === null || order === 'faceDown') return phrases.words.say(`status.${order ?? 'none'}`);
  return phrases.words.say(unit.order === 'faceDown' ? 'status.secret' : 'status.order', {
    order: phrases.word(order),
  });
}

function summaryOf(phrases: Phrases, view: View, unit: Unit): string {
  const { content, words } = phrases;
  if (unit.round) return words.say('status.points', { points: unit.points });
  const parts = [
    orderText(phrases, view, unit),
    words.say('status.bases', { bases: unit.bases, all: content.kinds[unit.slot]!.entry.bases }),
    words.say('formation', { formation: unit.formation }),
    unit.wounds > 0 && words.say('status.wounds', { wounds: unit.wounds }),
    unit.pending > 0 && words.say('status.pending', { wounds: unit.pending }),
    unit.nerve !== 'steady' && words.say(`status.${unit.nerve}`),
    isEngaged(view.board, unit)
      ? words.say('status.engaged')
      : unit.charge && words.say('status.charging', { target: phrases.unit(unit.charge.target) }),
  ];
  return parts.filter(Boolean).join(', ');
}

/** What an order costs from the best-placed commander, whatever points he has left. */
export function orderCostOf({ content }: Phrases, board: Board, unit: Unit): number {
  return Math.min(...commandersOf(board, unit.seat).map((commander) => costFrom(content, commander, unit)));
}

function factsOf(phrases: Phrases, board: Board, unit: Unit): ScenePiece['facts'] {
  const { content, words } = phrases;
  const kind = content.kinds[unit.slot]!;
  const move = { name: words.say('fact.move'), value: phrases.length(paceOf(content, unit)) };
  if (kind.commander)
    return [{ name: words.say('fact.range'), value: phrases.length(kind.commandRange) }, move];
  const terms: Term[] = [];
  const morale = moraleOf(content, unit, 0, terms);
  const values = (['skill', 'armour', 'melee', 'impetus'] as const).filter(
    (key) => key !== 'impetus' || kind.entry.impetus > 0,
  );
  return [
    ...values.map((key) => ({ name: words.say(`fact.${key}`), value: String(kind.entry[key]) })),
    {
      name: words.say('fact.morale'),
      value: terms.length > 1 ? `${morale} (${phrases.terms(terms)})` : String(morale),
    },
    move,
    { name: words.say('fact.orderCost'), value: String(orderCostOf(phrases, board, unit)) },
    ...asFacts(traitsOf(phrases, kind.entry)),
  ];
}

export function pipsOf(bases: number, wounds: number): ScenePiece['pips'] {
  return [
    { colour: 'blue', count: bases },
    { colour: 'red', count: wounds },
  ];
}

export function pieceOf(phrases: Phrases, view: View, unit: Unit): ScenePiece {
  const { content, words } = phrases;
  const { board } = view;
  const { name, kind, posting } = content.profiles[unit.slot]!;
  const side = content.sides[unit.seat]!;
  const order = kind.commander ? null : knownOrder(view.secrets, unit);
  return {
    id: unit.id,
    side,
    body: bodyAt(unit, unit, unit.facing),
    name: words.read(name),
    subtitle: words.say('scene.subtitle', { role: kind.entry.role }),
    figures: figuresOf(kind.entry, unit),
    ...(order && { order }),
    pips: kind.commander
      ? [{ colour: 'gold', count: unit.points }]
      : pipsOf(unit.bases, unit.wounds + unit.pending),
    status: board.active === unit.id ? 'active' : unit.done && board.phase === 'movement' ? 'done' : 'ready',
    summary: summaryOf(phrases, view, unit),
    cards: [cardOf(posting.unit, side)],
    facts: factsOf(phrases, board, unit),
    ...(kind.weapon && { range: kind.weapon.long }),
  };
}

/** B11: one of the viewer's own units, where it will appear. */
export function hiddenPieceOf(phrases: Phrases, view: View, { piece, x, y, facing }: Placement): ScenePiece {
  const profile = profileOf(phrases.content, piece);
  const unit: Unit = { ...mustered(phrases.content, profile), x, y, facing, order: null };
  return {
    ...pieceOf(phrases, view, unit),
    figures: { ...figuresOf(profile.kind.entry, unit), unseen: true },
    status: 'waiting',
    summary: phrases.words.say('status.hidden'),
  };
}
