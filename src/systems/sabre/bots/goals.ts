import { best } from '../../../bots/best.ts';
import { perContent } from '../../../bots/tables.ts';
import { CENTIMETRE, type Length } from '../../../field/length.ts';
import { distance, type Point } from '../../../field/point.ts';
import { isBehindObstacle } from '../approach.ts';
import { centimetres, type Content } from '../pack/content.ts';
import { mustered } from '../deployment.ts';
import type { Board, Unit } from '../state.ts';
import { paceOf } from '../troops.ts';
import { isFiery } from './prospects.ts';
import { meleeWorth } from './worth.ts';

/** Where a unit is bound, and how near is near enough. */
export interface Goal {
  point: Point;
  reach: Length;
}

/** Shock horse will ride this much further for each point that a better match is worth. */
const DETOUR: Length = CENTIMETRE / 3;
const ENTRENCHED: Length = 30 * CENTIMETRE;
const IN_FLIGHT: Length = 20 * CENTIMETRE;
/** So many bases nearer to an objective can be left to hold it. */
const GARRISON = 4;

/** What a fresh charge is worth between any two units, by slot. It depends on their profiles alone. */
const matchesOf = perContent((content: Content): number[][] => {
  const units = content.profiles.map((profile) =>
    Object.assign(mustered(content, profile), { x: 0, y: 0, facing: 0 }),
  );
  const charge = { run: content.field.depth, clear: true };
  return units.map((unit) =>
    units.map((enemy) =>
      meleeWorth(
        content,
        { unit, face: 'front', charge, hindered: false },
        { unit: enemy, face: 'front', charge: null, hindered: false },
      ),
    ),
  );
});

function quarryOf(content: Content, unit: Unit, enemies: readonly Unit[]): Unit | undefined {
  const matches = isFiery(content, unit) ? matchesOf(content)[unit.slot]! : undefined;
  return best(
    enemies,
    (enemy) =>
      (matches?.[enemy.slot] ?? 0) * DETOUR -
      distance(unit, enemy) -
      (enemy.nerve === 'fleeing' ? IN_FLIGHT : 0) -
      (isBehindObstacle(content, unit, enemy) ? ENTRENCHED : 0),
  );
}

function isGarrisoned({ kinds }: Content, { units }: Board, unit: Unit, objective: Point): boolean {
  const own = distance(unit, objective);
  let bases = 0;
  for (const other of units) {
    const stays = other.seat === unit.seat && other.nerve !== 'fleeing' && !kinds[other.slot]!.horse;
    if (stays && distance(other, objective) < own) bases += other.bases;
  }
  return bases >= GARRISON;
}

/** Foot makes for an objective that still needs it, and horse hunts until the last two turns. */
export function goalOf(content: Content, board: Board, unit: Unit, enemies: readonly Unit[]): Goal {
  const { settings, kinds, objectives, field } = content;
  const { horse, weapon } = kinds[unit.slot]!;
  const wanted = horse && settings.turns - board.turn > 1 && enemies.length > 0 ? [] : objectives;
  let objective: Point | undefined;
  let least = Infinity;
  for (const point of wanted) {
    const away = distance(unit, point);
    if (away < least && !isGarrisoned(content, board, unit, point)) [objective, least] = [point, away];
  }
  if (objective) return { point: objective, reach: centimetres(settings.objectiveReach / 2) };
  const point = quarryOf(content, unit, enemies) ?? { x: field.width >> 1, y: field.depth >> 1 };
  return { point, reach: weapon && !isFiery(content, unit) ? weapon.short : paceOf(content, unit) };
}
