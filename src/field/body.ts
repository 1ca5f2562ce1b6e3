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

function squaredToBox(right: number, ahead: number, halfWidth: number, halfDepth: number): number {
  const dx = Math.max(0, Math.abs(right) - halfWidth);
  const dy = Math.max(0, Math.abs(ahead) - halfDepth);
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

/** The clear space between two rectangles along the better of the first's two axes; negative if none. */
function clearance(box: Body, other: Body): number {
  const turn = (other.facing - box.facing + 360) % 360;
  const sin = Math.abs(sine(turn));
  const cos = Math.abs(cosine(turn));
  return Math.max(
    Math.abs(rightOf(box, other)) - (box.width + other.width * cos + other.depth * sin) / 2,
    Math.abs(aheadOf(box, other)) - (box.depth + other.width * sin + other.depth * cos) / 2,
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

/** Edge to edge. Negative when the bodies overlap, by how deeply. */
export function gap(a: Body, b: Body): Length {
  if (a.round) return whole(gapToPoint(b, a) - a.width / 2);
  if (b.round) return whole(gapToPoint(a, b) - b.width / 2);
  const clear = Math.max(clearance(a, b), clearance(b, a));
  if (clear <= 0) return whole(clear);
  return whole(Math.sqrt(Math.min(squaredToNearestCorner(a, b), squaredToNearestCorner(b, a))));
}

/** Whether the gap is at most `length`. Distant bodies are dismissed without being measured. */
export function within(a: Body, b: Body, length: Length): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  const furthest = length + (a.width + a.depth + b.width + b.depth) / 2 + 1;
  if (dx * dx + dy * dy > furthest * furthest) return false;
  if (!a.round && !b.round && (clearance(a, b) > length + 1 || clearance(b, a) > length + 1)) return false;
  return gap(a, b) <= length;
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
  if (squaredToSegment(body.x, body.y, from.x, from.y, to.x, to.y) > furthest * furthest) return false;
  return gapToSegment(body, from, to) < radius - CONTACT - 1;
}
