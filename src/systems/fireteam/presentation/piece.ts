import { cardOf } from '../../../contract/cards/face-names.ts';
import type { ScenePiece, SceneToken } from '../../../contract/scene.ts';
import { bodyAt } from '../../../field/body.ts';
import { isControlled, mentalOf } from '../control.ts';
import { figureOf } from '../faces/figures.ts';
import { armText, numbersOf } from '../faces/unit-card.ts';
import { poolText } from '../pools.ts';
import { headOf, kitOf, type Board, type Figure, type Unit } from '../state.ts';
import type { Phrases } from './phrases.ts';

type Token = SceneToken & { look: Exclude<SceneToken['look'], 'boon' | 'bane' | 'wound' | 'life'> };

function tokensOf({ content, settings }: Phrases, board: Board, unit: Unit, figure: Figure): Token[] {
  const { alert, reserved, reserve, suppression, readied, charged, actions } = figure;
  const counted = (look: Token['look'], count: number): Token | false => count > 0 && { look, count };
  const tokens: (Token | false)[] = [
    unit.led && unit.figures.length > 1 && figure === headOf(unit) && { look: 'leader' },
    !isControlled(content, board, unit, figure) && { look: 'astray' },
    reserved > 0 && { look: alert ? 'alert' : 'reserve' },
    settings.edition === 3 && counted('action', actions),
    counted('reserve', reserve),
    counted('suppressed', suppression),
    readied === kitOf(content, figure).bulk
      ? readied > 0 && { look: 'readied' }
      : counted('readied', readied),
    counted('power', charged),
  ];
  return tokens.filter((token) => token !== false);
}

function statusOf(board: Board, unit: Unit, figure: Figure): ScenePiece['status'] {
  if (board.active === unit.slot) return 'active';
  if (!unit.activated) return 'ready';
  return figure.reserved + figure.reserve > 0 ? 'waiting' : 'done';
}

export function pieceOf(phrases: Phrases, board: Board, unit: Unit, figure: Figure): ScenePiece {
  const { content, words, pack } = phrases;
  const { kind, posting } = content.profiles[unit.slot]!;
  const { arms, range, power } = kitOf(content, figure);
  const side = content.sides[unit.seat]!;
  const tokens = tokensOf(phrases, board, unit, figure);
  const status = statusOf(board, unit, figure);
  const role =
    kind.entry.figures === 1 ? 'alone' : unit.led && figure === headOf(unit) ? 'leader' : 'trooper';
  const namesOf = (bits: number): string =>
    words.list(arms.filter(({ bit }) => bits & bit).map(({ name }) => words.read(name)));
  const facts = [
    ...numbersOf(phrases, kind).slice(0, 2),
    { name: words.say('card.mental'), value: poolText(mentalOf(content, figure)) },
    kind.entry.figures > 1 && {
      name: words.say('fact.figures'),
      value: words.say('fact.strength', { left: unit.figures.length, figures: kind.entry.figures }),
    },
    role === 'leader' && { name: words.say('fact.control'), value: phrases.length(kind.controlRadius) },
    ...arms.map((arm) => ({ name: words.read(arm.name), value: armText(phrases, arm) })),
    figure.reserved > 0 && { name: words.say('fact.reserved'), value: namesOf(figure.reserved) },
  ];
  const reach = Math.max(range, power?.range ?? 0);
  return {
    id: figure.id,
    side,
    body: bodyAt(figure, figure, figure.facing),
    name: phrases.unit(unit.id),
    subtitle: words.say('scene.role', { role, place: figure.place }),
    figures: figureOf(pack, kind.entry, figure.place),
    ...(role !== 'alone' && {
      unit: { id: unit.id, first: figure === headOf(unit), figures: kind.entry.figures },
    }),
    tokens,
    pips: [],
    status,
    summary: [
      words.say('state.status', { status }),
      ...tokens.map(({ look, count = 0 }) => words.say(`state.${look}`, { count })),
    ].join(', '),
    cards: [cardOf(posting.unit, side)],
    facts: facts.filter((fact) => fact !== false),
    ...(reach > 0 && { range: reach }),
  };
}
