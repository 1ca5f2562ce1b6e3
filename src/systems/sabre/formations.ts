import { bodyAt, offsetFrom, type Body, type Footprint } from '../../field/body.ts';
import { CENTIMETRE } from '../../field/length.ts';
import type { Posting, UnitEntry } from './pack/schema.ts';
import type { Formation } from './terms.ts';

const BASE = { front: 4 * CENTIMETRE, horse: 4 * CENTIMETRE, foot: 3 * CENTIMETRE };
/** B6: open order leaves this much more room to each file. */
const INTERVAL = CENTIMETRE;
const COMMANDER: Footprint = { width: 5 * CENTIMETRE, depth: 5 * CENTIMETRE, round: true };

export function isCommander({ role }: UnitEntry): boolean {
  return role === 'chief' || role === 'deputy';
}

export function filesOf({ files }: UnitEntry, bases: number): number {
  return Math.min(files, bases);
}

export function ranksOf({ files }: UnitEntry, bases: number): number {
  return Math.ceil(bases / files);
}

export function openingFormation(entry: UnitEntry, posting?: Posting): Formation {
  if (isCommander(entry)) return 'open';
  return entry.formation === 'either' ? (posting?.formation ?? 'close') : entry.formation;
}

export function footprintOf(entry: UnitEntry, formation: Formation, bases: number): Footprint {
  if (isCommander(entry)) return COMMANDER;
  return {
    width: filesOf(entry, bases) * (BASE.front + (formation === 'open' ? INTERVAL : 0)),
    depth: ranksOf(entry, bases) * (entry.role === 'foot' ? BASE.foot : BASE.horse),
    round: false,
  };
}

/** When a unit loses bases or changes formation, the middle of its front rank stays where it is. */
export function reshaped(entry: UnitEntry, body: Body, formation: Formation, bases: number): Body {
  const footprint = footprintOf(entry, formation, bases);
  return bodyAt(footprint, offsetFrom(body, 0, (body.depth - footprint.depth) / 2), body.facing);
}
