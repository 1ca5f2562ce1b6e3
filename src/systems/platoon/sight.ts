import type { Body } from '../../field/body.ts';
import { INCH } from '../../field/length.ts';
import type { Point } from '../../field/point.ts';
import { coverOf, sightBlocker, type Cover } from '../../field/terrain.ts';
import type { Content } from './pack/content.ts';

export function sees({ ground }: Content, from: Point, to: Point): boolean {
  return sightBlocker(ground.screens, from, to) === undefined;
}

export function coverFrom({ ground, settings }: Content, at: Body, from: Point): Cover {
  return coverOf(ground.covers, at, from, settings.coverReach * INCH);
}
