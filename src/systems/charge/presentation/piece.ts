import { cardOf } from '../../../contract/cards/face-names.ts';
import type { ScenePiece } from '../../../contract/scene.ts';
import { bodyAt } from '../../../field/body.ts';
import { drawOf } from '../activation/bag.ts';
import { inCommand } from '../activation/hand.ts';
import { isSupported } from '../attacks.ts';
import { numeralOf, profileOf } from '../pack/content.ts';
import type { Term } from '../events.ts';
import { formationsOf } from '../faces/unit-card.ts';
import { dreadOf } from '../morale/system.ts';
import type { Board, Unit } from '../state.ts';
import { isUseless, limitOf, rangeOf, reachOf } from '../troops.ts';
import { figuresOf } from './figures.ts';
import type { Phrases } from './phrases.ts';

export function hasFocus({ command }: Board, seat: 0 | 1, division: number): boolean {
  return command.system === 'bag' && command.focus[seat] === division;
}

function statusOf(board: Board, unit: Unit): ScenePiece['status'] {
  if (board.active?.unit === unit.id) return 'active';
  if (board.held.some((held) => held.unit === unit.id)) return 'waiting';
  return unit.activations > 0 ? 'done' : 'ready';
}

function summaryOf({ content, words }: Phrases, board: Board, unit: Unit): string {
  const dread = dreadOf(content, board.units, unit);
  return [
    words.say('formation', { formation: unit.formation }),
    words.say(`status.${statusOf(board, unit)}`),
    words.say('status.fatigue', { fatigue: unit.fatigue, limit: limitOf(content, unit) }),
    isUseless(content, unit) && words.say('status.useless'),
    isSupported(content, board.units, unit) && words.say('status.supported'),
    board.command.system === 'hand' && !inCommand(content, board, unit) && words.say('status.outOfCommand'),
    dread && words.say('status.dread', { dread }),
  ]
    .filter(Boolean)
    .join(', ');
}

function factsOf(phrases: Phrases, board: Board, unit: Unit): ScenePiece['facts'] {
  const { content, words } = phrases;
  const { activation, morale } = content.settings;
  const { entry } = profileOf(content, unit);
  const range = rangeOf(content, unit);
  const terms: Term[] = [];
  const dice =
    activation === 'bag' && board.turn > 0 && unit.activations === 0 && drawOf(content, board, unit, terms);
  const facts = [
    { name: words.say('fact.value'), value: String(entry.value) },
    dice && {
      name: words.say('fact.draw'),
      value: terms.length > 1 ? `${dice} (${phrases.terms(terms)})` : String(dice),
    },
    (activation === 'divisions' || activation === 'hand') && {
      name: words.say('fact.manoeuvre'),
      value: String(entry.manoeuvre),
    },
    morale === 'colours' && { name: words.say('fact.morale'), value: String(entry.morale - unit.fatigue) },
    { name: words.say('fact.move'), value: phrases.length(reachOf(content, unit)) },
    range > 0 && { name: words.say('fact.range'), value: phrases.length(range) },
    { name: words.say('fact.prefers'), value: formationsOf(entry, words) },
    ...phrases.attributes(entry),
  ];
  return facts.filter((fact) => typeof fact === 'object');
}

export function pieceOf(phrases: Phrases, board: Board, unit: Unit): ScenePiece {
  const { content, words } = phrases;
  const { name, entry, troop, division, general } = profileOf(content, unit);
  const side = content.sides[unit.seat];
  const range = rangeOf(content, unit);
  return {
    id: unit.id,
    side,
    body: bodyAt(unit, unit, unit.facing),
    name: words.read(name),
    subtitle: words.say('scene.subtitle', {
      division: phrases.division(side, division),
      focus: String(hasFocus(board, unit.seat, division)),
      general: String(general),
    }),
    mark: numeralOf(division) + (hasFocus(board, unit.seat, division) ? '★' : ''),
    figures: { ...figuresOf(entry.look, unit.formation), ...(general && { banner: true }) },
    pips: [{ colour: 'red', count: unit.fatigue }],
    status: statusOf(board, unit),
    summary: summaryOf(phrases, board, unit),
    cards: [cardOf(troop, side)],
    facts: factsOf(phrases, board, unit),
    ...(range > 0 && { range }),
  };
}
