import { idsOf } from '../../engine/pieces.ts';
import type { Place, Placement } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { SEATS, type Seat } from '../../engine/seats.ts';
import { corners, gapToSegment } from '../../field/body.ts';
import { contains } from '../../field/polygon.ts';
import { activationOf } from './activation/index.ts';
import { divisionName, profileOf, type Content, type Profile } from './pack/content.ts';
import { movedTo, standingRefusal } from './movement.ts';
import { refuse } from './refusals.ts';
import { findUnit, noCards, type Army, type Board, type State, type Umpire, type Unit } from './state.ts';
import { adjoining, sameDivision } from './troops.ts';

export function mustered({ id, slot, seat, formation, start }: Profile): Unit {
  const { x, y, facing, width, depth, round } = start;
  return {
    id,
    slot,
    seat,
    x,
    y,
    facing,
    width,
    depth,
    round,
    formation,
    fatigue: 0,
    activations: 0,
    reacted: false,
    shaken: false,
  };
}

export function startState(content: Content): State {
  const army = (): Army => ({ pool: 0, bloodied: false, caught: 0 });
  return {
    board: {
      turn: 0,
      screened: false,
      playing: 0,
      units: content.profiles.map(mustered),
      lost: [],
      active: null,
      held: [],
      armies: [army(), army()],
      command: activationOf(content).start(content),
    },
    cards: noCards(),
  };
}

function placing(content: Content, seat: Seat, units: readonly Unit[]): Place {
  return {
    kind: 'place',
    key: 'deploy',
    side: content.sides[seat],
    rule: 'C4',
    pieces: idsOf(units),
    zone: content.hosts[seat].zone!,
  };
}

function place(umpire: Umpire, { side, pieces }: Place, placements: readonly Placement[]): void {
  for (const { piece, x, y, facing } of placements)
    Object.assign(findUnit(umpire.state.board, piece)!, { x, y, facing });
  umpire.reveal({ type: 'deploys', side, units: pieces.length });
}

export function deploysInSecret({ settings, hosts }: Content): boolean {
  return settings.deployment === 'secret' && hosts.some(({ zone }) => zone);
}

/** C4: both at once behind a screen, or a division at a time. */
export function deploy(umpire: Umpire): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const seats = SEATS.filter((seat) => content.hosts[seat].zone);
  umpire.schedule({ name: 'takeCommand' });
  if (content.settings.deployment === 'inTurn') {
    const turns = seats.flatMap((seat) =>
      content.hosts[seat].divisions.map((division, order) => ({ seat, division, order })),
    );
    for (const { seat, division } of turns.sort((a, b) => a.order - b.order).reverse())
      umpire.schedule({ name: 'deployDivision', seat, division });
  }
  if (!deploysInSecret(content)) return;
  board.screened = true;
  const questions = seats.map((seat) =>
    placing(
      content,
      seat,
      board.units.filter((unit) => unit.seat === seat),
    ),
  );
  const answers = umpire.askAll(questions);
  board.screened = false;
  for (const [index, question] of questions.entries()) place(umpire, question, answers[index]!);
}

export function deployDivision(umpire: Umpire, { seat, division }: { seat: Seat; division: number }): void {
  const { content } = umpire;
  const units = umpire.state.board.units.filter(
    (unit) => unit.seat === seat && profileOf(content, unit).division === division,
  );
  const question = {
    ...placing(content, seat, units),
    key: 'deployDivision',
    about: { division: divisionName(content, seat, division) },
  };
  place(umpire, question, umpire.ask(question));
}

/** C4: a unit that stands between two of another division. */
export function intruderAmong(content: Content, army: readonly Unit[]): Unit | undefined {
  const excused = (unit: Unit): boolean =>
    content.settings.mixing === 'alone' &&
    army.some((mate) => mate !== unit && sameDivision(content, mate, unit) && adjoining(content, mate, unit));
  return army.find(
    (unit) =>
      !excused(unit) &&
      army.some(
        (one, index) =>
          !sameDivision(content, one, unit) &&
          army
            .slice(index + 1)
            .some((other) => sameDivision(content, one, other) && gapToSegment(unit, one, other) <= 0),
      ),
  );
}

export function isInZone(content: Content, unit: Unit): boolean {
  const { zone } = content.hosts[unit.seat];
  return !zone || corners(unit).every((corner) => contains(zone, corner));
}

export function deploymentRefusal(
  content: Content,
  board: Board,
  placements: readonly Placement[],
): Refusal | null {
  const [first] = placements;
  if (!first) return null;
  const { seat } = findUnit(board, first.piece)!;
  // Zones never meet an enemy, so only friends can be in the way.
  const army = board.units
    .filter((unit) => unit.seat === seat)
    .map((unit) => movedTo(unit, placements.find(({ piece }) => piece === unit.id) ?? unit));
  for (const unit of army) {
    const refusal = isInZone(content, unit)
      ? standingRefusal(content, army, unit)
      : refuse('outsideZone', 'C4');
    if (refusal) return { ...refusal, piece: refusal.piece ?? unit.id };
  }
  const intruder = intruderAmong(content, army);
  return intruder ? refuse('mixed', 'C4', { piece: intruder.id }) : null;
}
