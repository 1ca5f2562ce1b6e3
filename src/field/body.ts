import { cosine, sine } from './angle.ts';
import { CONTACT, type Length } from './length.ts';
import { whole, type Point, type Pose } from './point.ts';
import { squaredToSegment } from './segment.ts';

/** A rectangle `width` across its front, or a disc whose width and depth are both its diameter. */
export interface Footprint {
  width: Length;
  depth: Length;
  round: boolean;
}

/** A footprint on the table, placed by its centre. */
export interface Body extends Pose, Footprint {}

export function bodyAt(footprint: Footprint, at: Point, facing: number): Body {
  return { x: at.x, y: at.y, facing, width: footprint.width, depth: footprint.depth, round: footprint.round };
}

/** How far a point lies to the right of a pose. */
export function rightOf(pose: Pose, point: Point): number {
  return (point.x - pose.x) * cosine(pose.facing) + (point.y - pose.y) * sine(pose.facing);
}

/** How far a point lies ahead of a pose. */
export function aheadOf(pose: Pose, point: Point): number {
  return (point.x - pose.x) * sine(pose.facing) - (point.y - pose.y) * cosine(pose.facing);
}

/** The point so far to the right of a pose and so far ahead of it. */
export function offsetFrom(pose: Pose, right: number, ahead: number): Point {
  const sin = sine(pose.facing);
  const cos = cosine(pose.facing);
  return { x: pose.x + whole(right * cos + ahead * sin), y: pose.y + whole(right * sin - ahead * cos) };
}

/** Clockwise from the front left. For a disc, the corners of the square around it. */
export function corners(body: Body): Point[] {
  const right = body.width / 2;
  const ahead = body.depth / 2;
  return [
    offsetFrom(body, -right, ahead),
    offsetFrom(body, right, ahead),
    offsetFrom(body, right, -ahead),
    offsetFrom(body, -right, -ahead),
  ];
}

/** No part of the footprint is further than this from its centre. */
export function outerRadius({ width, depth, round }: Footprint): number {
  return round ? width / 2 : Math.sqrt(width * width + depth * depth) / 2;
}

/** Every part of the footprint's edge is at least this far from its centre. */
export function innerRadius({ width, depth }: Footprint): number {
  return Math.min(width, depth) / 2;
}

/** `Math.max(0, value)`, without a branch for the processor to guess wrong. */
function aboveZero(value: number): number {
  return (value + Math.abs(value)) / 2;
}

function squaredToBox(right: number, ahead: number, halfWidth: number, halfDepth: number): number {
  const dx = aboveZero(Math.abs(right) - halfWidth);
  const dy = aboveZero(Math.abs(ahead) - halfDepth);
  return dx * dx + dy * dy;
}

/** From a body's edge to a point; negative inside it. */
export function gapToPoint(body: Body, point: Point): number {
  const right = rightOf(body, point);
  const ahead = aheadOf(body, point);
  if (body.round) return Math.sqrt(right * right + ahead * ahead) - body.width / 2;
  const inside = Math.max(Math.abs(right) - body.width / 2, Math.abs(ahead) - body.depth / 2);
  return inside < 0 ? inside : Math.sqrt(squaredToBox(right, ahead, body.width / 2, body.depth / 2));
}

/** From a body's edge to a segment; zero or less if they meet. */
export function gapToSegment(body: Body, from: Point, to: Point): number {
  if (body.round)
    return Math.sqrt(squaredToSegment(body.x, body.y, from.x, from.y, to.x, to.y)) - body.width / 2;
  const ax = rightOf(body, from);
  const ay = aheadOf(body, from);
  const bx = rightOf(body, to);
  const by = aheadOf(body, to);
  const w = body.width / 2;
  const d = body.depth / 2;
  const apart =
    Math.min(ax, bx) > w ||
    Math.max(ax, bx) < -w ||
    Math.min(ay, by) > d ||
    Math.max(ay, by) < -d ||
    Math.abs(ax * by - ay * bx) > w * Math.abs(by - ay) + d * Math.abs(bx - ax);
  if (!apart) return 0;
  return Math.sqrt(
    Math.min(
      squaredToBox(ax, ay, w, d),
      squaredToBox(bx, by, w, d),
      squaredToSegment(w, d, ax, ay, bx, by),
      squaredToSegment(-w, d, ax, ay, bx, by),
      squaredToSegment(w, -d, ax, ay, bx, by),
      squaredToSegment(-w, -d, ax, ay, bx, by),
    ),
  );
}

/** The clear space between two rectangles along the best of their four axes; negative if none. */
function clearance(a: Body, b: Body): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const turn = Math.abs(b.facing - a.facing);
  const sin = Math.abs(sine(turn));
  const cos = Math.abs(cosine(turn));
  const sinA = sine(a.facing);
  const cosA = cosine(a.facing);
  const sinB = sine(b.facing);
  const cosB = cosine(b.facing);
  return Math.max(
    Math.abs(dx * cosA + dy * sinA) - (a.width + b.width * cos + b.depth * sin) / 2,
    Math.abs(dx * sinA - dy * cosA) - (a.depth + b.width * sin + b.depth * cos) / 2,
    Math.abs(dx * cosB + dy * sinB) - (b.width + a.width * cos + a.depth * sin) / 2,
    Math.abs(dx * sinB - dy * cosB) - (b.depth + a.width * sin + a.depth * cos) / 2,
  );
}

function squaredToNearestCorner(box: Body, other: Body): number {
  const turn = (other.facing - box.facing + 360) % 360;
  const right = rightOf(box, other);
  const ahead = aheadOf(box, other);
  const frontX = (sine(turn) * other.depth) / 2;
  const frontY = (cosine(turn) * other.depth) / 2;
  const sideX = (cosine(turn) * other.width) / 2;
  const sideY = (-sine(turn) * other.width) / 2;
  const w = box.width / 2;
  const d = box.depth / 2;
  return Math.min(
    squaredToBox(right + frontX + sideX, ahead + frontY + sideY, w, d),
    squaredToBox(right + frontX - sideX, ahead + frontY - sideY, w, d),
    squaredToBox(right - frontX + sideX, ahead - frontY + sideY, w, d),
    squaredToBox(right - frontX - sideX, ahead - frontY - sideY, w, d),
  );
}

/** Of two rectangles that do not overlap. */
function gapAtCorner(a: Body, b: Body): Length {
  return whole(Math.sqrt(Math.min(squaredToNearestCorner(a, b), squaredToNearestCorner(b, a))));
}

/** Edge to edge. Negative when the bodies overlap, by how deeply. */
export function gap(a: Body, b: Body): Length {
  if (a.round) return whole(gapToPoint(b, a) - a.width / 2);
  if (b.round) return whole(gapToPoint(a, b) - b.width / 2);
  const clear = clearance(a, b);
  return clear <= 0 ? whole(clear) : gapAtCorner(a, b);
}

function measuresWithin(a: Body, b: Body, length: Length, squaredApart: number): boolean {
  if (a.round || b.round) return gap(a, b) <= length;
  const surely = length - 1 + innerRadius(a) + innerRadius(b);
  if (surely > 0 && squaredApart < surely * surely) return true;
  const clear = clearance(a, b);
  if (clear <= 0) return whole(clear) <= length;
  return clear <= length + 1 && gapAtCorner(a, b) <= length;
}

/** Whether the gap is at most `length`. Distant bodies are dismissed unmeasured, by a test short enough to inline. */
export function within(a: Body, b: Body, length: Length): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  const squaredApart = dx * dx + dy * dy;
  const furthest = length + (a.width + a.depth + b.width + b.depth) / 2 + 1;
  return squaredApart <= furthest * furthest && measuresWithin(a, b, length, squaredApart);
}

export function touching(a: Body, b: Body): boolean {
  return within(a, b, CONTACT);
}

export function overlapping(a: Body, b: Body): boolean {
  return within(a, b, -CONTACT - 1);
}

/** Whether a disc that travels along the segment would run into the body. */
export function inLane(body: Body, from: Point, to: Point, radius: number): boolean {
  const furthest = radius + (body.width + body.depth) / 2;
  if (body.x + furthest < Math.min(from.x, to.x) || body.x - furthest > Math.max(from.x, to.x)) return false;
  if (squaredToSegment(body.x, body.y, from.x, from.y, to.x, to.y) > furthest * furthest) return false;
  return gapToSegment(body, from, to) < radius - CONTACT - 1;
}
