import { terrainOf } from '../../../content/table.ts';
import { figureId } from '../../../contract/single-figures.ts';
import { compass } from '../../../field/angle.ts';
import { CENTIMETRE, MILLIMETRE, type Length } from '../../../field/length.ts';
import { bearing, travel, type Point } from '../../../field/point.ts';
import { LONG, profileNamed, seatOf, type Content, type Profile } from '../pack/content.ts';
import { newFigure } from '../figures.ts';
import { furthestToward, shift, standingRefusal } from '../movement.ts';
import type { Questions } from '../questions.ts';
import type { Board, Figure, Umpire } from '../state.ts';
import { rollWeather } from '../weather.ts';
import { aboutSpell, type Invocation } from './invocation.ts';
import { blankEnchantment, lastingOf, lay } from './lasting.ts';
import type { SpellEffect, Verb } from './spell.ts';
import { effectsAt, nearestSlain, summonable } from './targets.ts';

type Handler = (
  umpire: Umpire,
  invocation: Invocation,
  effect: SpellEffect,
  targets: readonly Figure[],
) => void;

const CORNERS = 18;

/** A circle that starts ahead of a facing, and is flattened where it would leave the table. */
function ring({ field }: Content, centre: Point, facing: number, radius: Length): Point[] {
  return Array.from({ length: CORNERS }, (_, corner) => {
    const { x, y } = travel(centre, compass(facing + (corner * 360) / CORNERS), radius);
    return { x: Math.max(0, Math.min(field.width, x)), y: Math.max(0, Math.min(field.depth, y)) };
  });
}

function askSpot(
  umpire: Umpire,
  { caster, spell, power }: Invocation,
  what: Questions['spot']['about']['what'],
  id: string,
): Point {
  const { content } = umpire;
  const points = ring(content, caster, caster.facing, content.sticks[power]! + caster.width / 2);
  const about = { ...aboutSpell(spell, power), what, id };
  return umpire.ask({
    kind: 'point',
    key: 'spot',
    side: caster.side,
    piece: caster.id,
    rule: 'W16',
    on: 'area',
    points,
    about,
  });
}

/** The nearest place to a point, within Long, where a figure has room to stand. */
function roomNear(content: Content, board: Board, figure: Figure, point: Point): Point | undefined {
  for (let radius = 0; radius <= content.sticks[LONG]; radius += CENTIMETRE) {
    const place = ring(content, point, figure.facing, radius).find(
      (at) => !standingRefusal(content, board, figure, at),
    );
    if (place) return place;
  }
  return undefined;
}

/** A new figure, which first acts in its side's next turn. Gives whether there was room for it. */
function appear(
  umpire: Umpire,
  { side, facing }: Figure,
  profile: Profile,
  near: Point,
  cost: number,
  raised: string | null,
): boolean {
  const { content } = umpire;
  const { board } = umpire.state;
  const earlier = [...board.figures, ...board.lost].filter(
    (other) => other.owner === side && other.profile === profile.index,
  );
  const figure = newFigure(content, figureId(side, profile.id, earlier.length + 1), profile, side, {
    x: near.x,
    y: near.y,
    facing,
  });
  const at = roomNear(content, board, figure, near);
  if (!at) return false;
  figure.x = at.x;
  figure.y = at.y;
  figure.summoned = true;
  board.figures.push(figure);
  umpire.tell({ type: 'appears', figure: figure.id, at, cost, raised });
  return true;
}

/** W20: one figure, paid for from the band's pool, and the dearer the greater the power. */
const summon: Handler = (umpire, invocation, { kind }) => {
  const { content } = umpire;
  const { board } = umpire.state;
  const { caster, spell, power } = invocation;
  const { side, id: piece } = caster;
  const band = board.bands[seatOf(content, side)];
  const options = summonable(content, board, side, kind, power).map(({ id }) => id);
  if (options.length === 0) return;
  const about = { ...aboutSpell(spell, power), pool: band.pool };
  const profile = profileNamed(
    content,
    umpire.ask({ kind: 'one', key: 'summon', side, piece, rule: 'W20', of: 'word', options, about }),
  );
  const spot = askSpot(umpire, invocation, 'summon', profile.id);
  if (appear(umpire, caster, profile, spot, profile.cost, null)) band.pool -= profile.cost;
};

/** W18: the nearest of the slain, of either band, returns where it fell. */
const raise: Handler = (umpire, { caster, power }, { figure }) => {
  const { content } = umpire;
  const slain = nearestSlain(content, umpire.state.board, caster, power);
  if (slain && appear(umpire, caster, profileNamed(content, figure!), slain, 0, slain.id))
    slain.fate = 'raised';
};

/** To anywhere within the spell's range, with no free hack. */
const teleport: Handler = (umpire, invocation, _, targets) => {
  for (const target of targets) {
    const to = roomNear(
      umpire.content,
      umpire.state.board,
      target,
      askSpot(umpire, invocation, 'teleport', target.id),
    );
    if (to) shift(umpire, target, to, 'teleported');
  }
};

/** Straight away from the caster, or as far as there is room. */
const push: Handler = (umpire, { caster }, _, targets) => {
  const { content } = umpire;
  const length = content.reach.push;
  for (const target of targets) {
    const away = travel(target, bearing(caster, target), length);
    const to = furthestToward(content, umpire.state.board, target, away, length);
    if (to) shift(umpire, target, to, 'pushed');
  }
};

/** The target changes sides for as long as the spell lasts, and may activate at once. */
const charm: Handler = (umpire, invocation, _, targets) => {
  for (const target of targets) {
    lay(umpire, target, { ...blankEnchantment(invocation), charmed: true });
    target.ready = true;
  }
};

const terrain: Handler = (umpire, invocation, effect) => {
  const { content } = umpire;
  const { caster, power } = invocation;
  const kind = effect.terrain!;
  const at = askSpot(umpire, invocation, 'terrain', kind);
  const outline = ring(content, at, 0, power * content.settings.conjuredRadius * MILLIMETRE);
  const lasting = lastingOf(invocation);
  umpire.state.board.conjured.push({
    spell: lasting.spell,
    side: lasting.side,
    turns: lasting.turns,
    terrain: terrainOf(kind, outline),
  });
  umpire.tell({ type: 'conjures', figure: caster.id, terrain: kind, at });
};

/** W19: in any scenario. */
const weather: Handler = (umpire, { caster }) => rollWeather(umpire, caster.side);

const HANDLERS: Partial<Record<Verb, Handler>> = { summon, raise, teleport, push, charm, terrain, weather };

/** W16: a control spell that has not been spoiled. */
export function control(umpire: Umpire, invocation: Invocation, targets: readonly Figure[]): void {
  for (const effect of effectsAt(invocation.spell, invocation.power))
    HANDLERS[effect.do]!(umpire, invocation, effect, targets);
}
