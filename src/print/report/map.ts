import { draw, type Drawing } from '../../contract/drawing.ts';
import type { ScenePiece } from '../../contract/scene.ts';
import { innerRadius, type Body } from '../../field/body.ts';
import { distance, type Point } from '../../field/point.ts';
import { INK, IVORY, picture, shifted, transformed } from '../../paint/colours.ts';
import { paintObjective } from '../../paint/objectives.ts';
import { turnOf } from '../../paint/scene.ts';
import { pair, partWay } from '../../paint/shapes.ts';
import type { Atlas } from './atlas.ts';
import type { Cast } from './cast.ts';
import { fightsIn, tracksIn, type Action } from './episodes.ts';
import { frameOf, insideBy, MAP_PIXELS, type Frame } from './frame.ts';
import { paintKeys, paintScale, type Keyed } from './keys.ts';
import { arrow, clash, cross, pinned, spell } from './marks.ts';
import type { UnitScene } from './units.ts';

/** In pixels: the size of the mark for a melee or a loss. */
const MARK = 20;
/** Pales the ground, so that the arrows stand out. */
const WASH = 0.16;
/** In half depths of a base. */
const COVERED = 3;

const STILL: Action = { passages: [], spells: [], casualties: [] };

/** Where a piece stood before it moved or was lost. */
function footprint(body: Body, colour: string, pixel: number): Drawing {
  const { width, depth, round, facing } = body;
  const shape = { x: -width / 2, y: -depth / 2, width, height: depth, rx: round ? width / 2 : 0 };
  const paint = { fill: colour, 'fill-opacity': 0.3, stroke: IVORY, 'stroke-width': Math.round(pixel) };
  return draw('rect', { transform: `translate(${pair(body)}) rotate(${facing})`, ...shape, ...paint });
}

function standsAt(pieces: readonly ScenePiece[], piece: string, at: Point): boolean {
  return pieces.some(({ id, body }) => id === piece && distance(body, at) === 0);
}

/** Paints the table as a turn leaves it, with arrows for all that happened in the turn. */
class MapPainter {
  private readonly scene: UnitScene;
  private readonly cast: Cast;
  private readonly action: Action;
  readonly frame: Frame;

  constructor(scene: UnitScene, cast: Cast, action: Action) {
    this.scene = scene;
    this.cast = cast;
    this.action = action;
    this.frame = frameOf(scene.table, [
      ...tracksIn(action).flatMap(({ path }) => path),
      ...[...fightsIn(action), ...action.spells].flatMap(({ from, at }) => [from, at]),
      ...action.casualties.map(({ at }) => at),
    ]);
  }

  moves(before: UnitScene): Drawing[] {
    const { pixel } = this.frame;
    const gone = before.figures.filter(({ id, body }) => !standsAt(this.scene.figures, id, body));
    return [
      ...gone.map(({ id, unit, body }) => footprint(body, this.colourOf(unit?.id ?? id), pixel)),
      ...this.arrows(false),
    ];
  }

  /** A block of troops would hide the arrow of a move not much longer than itself, so that one goes `over` it. */
  arrows(over: boolean): Drawing[] {
    const { pixel } = this.frame;
    return tracksIn(this.action).flatMap(({ kind, piece, path }) => {
      const radius = this.radiusOf(piece);
      const covered =
        this.cast.get(piece)?.troop === true && distance(path[0]!, path.at(-1)!) < COVERED * radius;
      if (covered !== over) return [];
      const short = !over && standsAt(this.scene.pieces, piece, path.at(-1)!) ? radius : 0;
      return arrow(kind === 'move' ? 'move' : 'retreat', path, short, this.colourOf(piece), pixel);
    });
  }

  attacks(): Drawing[] {
    const { frame, action } = this;
    const { pixel } = frame;
    const clashes: Point[] = [];
    const shots: Drawing[] = [];
    for (const { kind, attackers, target, from, at } of fightsIn(action)) {
      const middle = partWay(from, at, 0.5);
      if (kind === 'shot')
        shots.push(...arrow(kind, [from, at], this.radiusOf(target), this.colourOf(attackers[0]!), pixel));
      else if (clashes.every((other) => distance(other, middle) > MARK * pixel)) clashes.push(middle);
    }
    const keyed = this.keyed();
    const followers = this.scene.figures.filter(({ unit }) => unit?.first === false).map(({ body }) => body);
    return [
      ...shots,
      ...action.spells.flatMap(({ target, from, at }) => spell(from, at, this.radiusOf(target), pixel)),
      ...clashes.map((at) => pinned(at, pixel, clash())),
      ...action.casualties.map(({ piece, at }) => pinned(at, pixel, cross(this.colourOf(piece)))),
      paintScale(this.scene.table, keyed, frame),
      ...paintKeys(keyed, [...clashes, ...followers], frame),
    ];
  }

  private keyed(): Keyed[] {
    const width = MARK * this.frame.pixel;
    const lost = this.action.casualties.map(({ piece, at: { x, y } }) => ({
      id: piece,
      body: { x, y, facing: 0, width, depth: width, round: true },
    }));
    return [...this.scene.pieces, ...lost]
      .filter(({ id, body }) => this.cast.has(id) && insideBy(this.frame, body) > 0)
      .map(({ id, body }) => ({ body, key: this.cast.get(id)!.key, colour: this.colourOf(id) }));
  }

  private colourOf(piece: string): string {
    return this.cast.get(piece)?.side.colour ?? INK;
  }

  private radiusOf(piece: string): number {
    const actor = this.cast.get(piece);
    return actor ? innerRadius(actor.piece.body) : 0;
  }
}

/** With no action, it shows the whole table as it stands. */
export function paintMap(
  atlas: Atlas,
  cast: Cast,
  { before, after }: { before: UnitScene; after: UnitScene },
  action = STILL,
): Drawing {
  const painter = new MapPainter(after, cast, action);
  const { left: x, top: y, width, height, pixel } = painter.frame;
  const colourOf = (side: string | null): string | null =>
    after.sides.find(({ id }) => id === side)?.colour ?? null;
  return draw(
    'svg',
    // Its own size is that of the picture that a reader saves.
    {
      viewBox: `${x} ${y} ${width} ${height}`,
      width: 2 * MAP_PIXELS,
      height: Math.round((2 * height) / pixel),
    },
    atlas.table(after.table),
    draw('rect', { x, y, width, height, fill: IVORY, opacity: WASH }),
    ...after.objectives.map((at) =>
      shifted(at.x, at.y, paintObjective(at.look, at.radius, colourOf(at.heldBy))),
    ),
    picture(...painter.moves(before)),
    ...after.figures.map((piece) =>
      transformed(
        `translate(${pair(piece.body)}) rotate(${turnOf(piece, piece.body.facing)})`,
        atlas.piece(piece, colourOf(piece.side) ?? INK),
      ),
    ),
    picture(...painter.arrows(true), ...painter.attacks()),
  );
}
