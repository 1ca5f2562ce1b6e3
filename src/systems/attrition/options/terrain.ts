import type { Point } from '../../../field/point.ts';
import { holds, type Terrain } from '../../../field/terrain.ts';
import type { Content } from '../pack/content.ts';

/** A road or a ford is no help to anyone. */
function shelters({ rough, high, blocksSight, cover }: Terrain): boolean {
  return rough || high || blocksSight || cover !== 'none';
}

/** A hill blocks sight, but a unit on it is in plain view. */
function hides({ blocksSight, high }: Terrain): boolean {
  return blocksSight && !high;
}

function standsIn({ settings, field }: Content, at: Point, kind: (piece: Terrain) => boolean): boolean {
  return settings.terrainInitiative && field.terrain.some((piece) => kind(piece) && holds(piece, at));
}

/** A29: the cards that a unit offers for the momentum without paying them. */
export function terrainCards(content: Content, unit: Point): number {
  return content.settings.terrainInitiative && standsIn(content, unit, shelters)
    ? content.settings.terrainCards
    : 0;
}

/** A29: whether a unit that activated here would make longer moves. */
export function isHidden(content: Content, unit: Point): boolean {
  return content.settings.hiddenMoveBonus > 0 && standsIn(content, unit, hides);
}
