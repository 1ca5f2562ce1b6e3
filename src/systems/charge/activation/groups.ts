import { idsOf } from '../../../engine/pieces.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import { profileOf, type Content } from '../pack/content.ts';
import { refuse } from '../refusals.ts';
import { findUnit, readyUnits, type Board, type Umpire, type Unit } from '../state.ts';
import { adjoining, sameDivision } from '../troops.ts';

/** Those of some units that are joined to a leader through at most so many links, the nearest first. */
export function linkedTo(content: Content, leader: Unit, units: readonly Unit[], links: number): Unit[] {
  const linked = [leader];
  for (let link = 0; link < links; link++) {
    const next = units.filter(
      (unit) => !linked.includes(unit) && linked.some((other) => adjoining(content, unit, other)),
    );
    if (next.length === 0) break;
    linked.push(...next);
  }
  return linked.slice(1);
}

/** C13: the leader, and the touching units of its division that its player adds. */
export function formGroup(umpire: Umpire, leader: Unit, allowed: (unit: Unit) => boolean): Unit[] {
  const { content } = umpire;
  const { board } = umpire.state;
  const room = content.settings.groupSize - 1;
  const ready = readyUnits(board, leader.seat).filter(
    (unit) => sameDivision(content, unit, leader) && allowed(unit),
  );
  const options = idsOf(linkedTo(content, leader, ready, room));
  if (options.length === 0) return [leader];
  const members = umpire.ask({
    kind: 'several',
    key: 'group',
    side: content.sides[leader.seat],
    rule: 'C13',
    about: { unit: profileOf(content, leader).name },
    piece: leader.id,
    routine: true,
    of: 'piece',
    options,
    least: 0,
    most: Math.min(room, options.length),
  });
  if (members.length > 0) umpire.tell({ type: 'groups', units: [leader.id, ...members] });
  return [leader, ...members.map((id) => findUnit(board, id)!)];
}

export function groupRefusal(
  content: Content,
  board: Board,
  leader: string,
  ids: readonly string[],
): Refusal | null {
  const members = ids.map((id) => findUnit(board, id)!);
  const linked = linkedTo(content, findUnit(board, leader)!, members, members.length);
  const stray = members.find((unit) => !linked.includes(unit));
  return stray ? refuse('notLinked', 'C13', { piece: stray.id }) : null;
}
