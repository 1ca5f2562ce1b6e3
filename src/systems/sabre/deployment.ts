import { asPlaced, idsOf } from '../../engine/pieces.ts';
import type { Placement } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import type { Seat } from '../../engine/seats.ts';
import { poseOf } from '../../field/path.ts';
import { bodyOf, profileOf, type Content, type Profile } from './pack/content.ts';
import { openingFormation } from './formations.ts';
import { standingRefusal } from './ground.ts';
import { lairRefusal } from './lairs.ts';
import { place } from './relocation.ts';
import { findPiece, proceed, type Board, type Secrets, type State, type Umpire, type Unit } from './state.ts';

export function mustered(
  { settings: { openingOrder } }: Content,
  { id, slot, seat, kind, posting }: Profile,
): Unit {
  const { x, y, facing, width, depth, round } = bodyOf(kind.entry, posting);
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
    formation: openingFormation(kind.entry, posting),
    bases: kind.commander ? 1 : kind.entry.bases,
    wounds: 0,
    pending: 0,
    // B2: a commander goes where he likes, as if always on a Move.
    order: kind.commander ? 'move' : (posting.order ?? (openingOrder === 'none' ? null : openingOrder)),
    nerve: 'steady',
    points: kind.commander ? kind.entry.command : 0,
    charge: null,
    done: false,
    moved: false,
    shot: false,
    fought: false,
    tended: false,
  };
}

export function startState(content: Content): State {
  const awaited = content.profiles.filter(({ posting }) => posting.arrives);
  const present = content.profiles
    .filter(({ posting }) => !posting.arrives)
    .map((profile) => mustered(content, profile));
  const secretsOf = (seat: Seat): Secrets => ({
    orders: [],
    lairs: awaited
      .filter((profile) => profile.seat === seat)
      .map(({ id, kind, posting }) => ({ piece: id, ...poseOf(bodyOf(kind.entry, posting)) })),
  });
  return {
    board: {
      turn: 0,
      phase: 'deployment',
      first: 0,
      units: present.filter(({ round }) => !round),
      commanders: present.filter(({ round }) => round),
      awaited: awaited.map(({ id }) => id),
      lost: [],
      clashes: [],
      active: null,
    },
    secrets: [secretsOf(0), secretsOf(1)],
  };
}

/** B1: each side in turn may rearrange its force. */
export function deploy(umpire: Umpire, { seat }: { seat: Seat }): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const zone = content.zones[seat];
  if (zone && content.settings.rearrange) {
    const side = content.sides[seat]!;
    const pieces = idsOf([...board.units, ...board.commanders].filter((unit) => unit.seat === seat));
    for (const placement of umpire.ask({ kind: 'place', key: 'deploy', side, rule: 'B1', pieces, zone }))
      place(findPiece(board, placement.piece)!, placement);
    umpire.tell({ type: 'deploys', side });
  }
  proceed(umpire, { name: 'hide', seat }, seat === 0 ? { name: 'deploy', seat: 1 } : { name: 'newTurn' });
}

/** B11: in secret, a side chooses where each of its awaited units will appear. */
export function hide(umpire: Umpire, { seat }: { seat: Seat }): void {
  const { field, sides, settings } = umpire.content;
  const secrets = umpire.state.secrets[seat];
  if (secrets.lairs.length === 0 || !settings.rearrange) return;
  const { width, depth } = field;
  const zone = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: depth },
    { x: 0, y: depth },
  ];
  const pieces = secrets.lairs.map(({ piece }) => piece);
  const placements = umpire.ask({
    kind: 'place',
    key: 'hide',
    side: sides[seat]!,
    rule: 'B11',
    pieces,
    zone,
  });
  secrets.lairs = secrets.lairs.map((lair) => ({
    ...(placements.find(({ piece }) => piece === lair.piece) ?? lair),
  }));
  umpire.tell({ type: 'hides', side: sides[seat]! });
}

export function deploymentRefusal(
  content: Content,
  board: Board,
  placements: readonly Placement[],
): Refusal | null {
  if (placements.length === 0) return null;
  const after = {
    ...board,
    units: asPlaced(board.units, placements),
    commanders: asPlaced(board.commanders, placements),
  };
  for (const unit of [...after.units, ...after.commanders]) {
    const refusal = standingRefusal(content, after, unit, unit, 0);
    if (refusal) return { piece: unit.id, ...refusal, rule: 'B1' };
  }
  return null;
}

export function hidingRefusal(content: Content, placements: readonly Placement[]): Refusal | null {
  for (const placement of placements) {
    const refusal = lairRefusal(content, profileOf(content, placement.piece), placement);
    if (refusal) return refusal;
  }
  return null;
}
