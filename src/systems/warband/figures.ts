import type { Pose } from '../../field/point.ts';
import type { Content, Profile } from './pack/content.ts';
import type { Figure } from './state.ts';

/** W15: a die for each level, under reloaded magic. */
export function reserveSize({ settings }: Content, { level }: Profile): number {
  return settings.magic === 'reloaded' ? level * settings.reservePerLevel : 0;
}

/** Its keys are in the order of `movedTo`'s, so that all figures have one shape and stay fast to read. */
export function newFigure(
  content: Content,
  id: string,
  profile: Profile,
  side: string,
  { x, y, facing }: Pose,
): Figure {
  return {
    id,
    profile: profile.index,
    side,
    owner: side,
    x,
    y,
    facing,
    width: profile.base.width,
    depth: profile.base.depth,
    round: profile.base.round,
    summoned: false,
    ready: false,
    fallen: false,
    transfixed: false,
    poisoned: false,
    wounds: 0,
    reserve: Math.min(content.settings.startingReserve, reserveSize(content, profile)),
    spells: profile.spells.slice(),
    enchantments: [],
  };
}
