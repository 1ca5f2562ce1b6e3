import type { Drawing } from '../../contract/drawing.ts';
import { isFantasy, type FantasyLook } from '../../contract/look.ts';
import type { Ranks } from '../../contract/scene.ts';
import type { Footprint } from '../../field/body.ts';
import { picture, transformed } from '../colours.ts';
import { pair } from '../shapes.ts';
import { times, whimOf } from '../whim.ts';
import { base, rimOf, seams } from './base.ts';
import { beast } from './beasts.ts';
import { BREEDS, isBeast } from './breeds.ts';
import { kitFor, type Kit } from './kit.ts';
import { paintModel } from './model.ts';
import { mount } from './mounts.ts';
import { feet, soldier } from './soldier.ts';

/** The room that one figure needs, at its drawn size. */
const ON_FOOT = { width: 222, depth: 205 };
const MOUNTED = { width: 240, depth: 385 };

/** How far a figure strays from its place, as a share of the room between places, and how far it turns. */
const ORDERS = {
  ranks: { across: 0.02, down: 0.025, turn: 4, size: 1 },
  crowd: { across: 0.17, down: 0.17, turn: 26, size: 0.94 },
  scatter: { across: 0.14, down: 0.05, turn: 16, size: 0.88 },
};
/** In a scatter, every other figure is so far ahead, as a share of the depth. */
const ZIGZAG = 0.17;

function figure(look: FantasyLook, kit: Kit): Drawing[] {
  const { body, mount: steed } = look;
  if (isBeast(body)) return beast(body, kit);
  const breed = BREEDS[body];
  const own = breed.skins ? { ...kit, skin: kit.whim.pick(breed.skins) } : kit;
  if (steed === 'none')
    return [transformed(`translate(0 24) scale(${breed.size})`, ...feet(own), ...soldier(look, breed, own))];
  return [
    transformed('scale(1.1 1)', ...(isBeast(steed) ? beast(steed, kit) : mount(steed, kit))),
    transformed(`translate(0 22) scale(${(0.86 * breed.size).toFixed(2)})`, ...soldier(look, breed, own)),
  ];
}

/** About the origin, facing north. The seed chooses the poses and the coats of the horses. */
export function paintPiece(
  footprint: Footprint,
  { look: given, files, ranks, order, banner, bases = 1, picture: model }: Ranks,
  livery: string,
  seed: string,
): Drawing {
  if (model) return paintModel(footprint, model, livery);
  const whim = whimOf(seed);
  const look: FantasyLook = isFantasy(given) ? given : { body: 'human', ...given };
  const { across, down, turn, size } = ORDERS[order ?? 'ranks'];
  const room = look.mount === 'none' && !isBeast(look.body) ? ON_FOOT : MOUNTED;
  const usable = footprint.round ? 0.86 : 1;
  const file = ((footprint.width - 2 * rimOf(footprint)) * usable) / files;
  const rank = ((footprint.depth - 1.5 * rimOf(footprint)) * usable) / ranks;
  const scale = Math.min(file / room.width, rank / room.depth) * size;
  // Ranks are staggered, so that the weapons and horses' heads of one pass between the figures of the next.
  const stagger = ranks > 1 ? Math.max(file * 0.04, (file - room.width * scale) * (order ? 0.3 : 0.6)) : 0;
  const bearer = banner ? files * Math.floor(ranks / 2) + Math.floor(files / 2) : -1;
  const figures = times(files * ranks, (index) => {
    const row = Math.floor(index / files);
    const ahead = order === 'scatter' ? (index % 2 ? ZIGZAG : -ZIGZAG) * rank : 0;
    const spot = {
      x:
        ((index % files) - (files - 1) / 2) * file +
        (row % 2 ? stagger : -stagger) +
        whim.about(across * file),
      y: (row - (ranks - 1) / 2) * rank + ahead + whim.about(down * rank),
    };
    const place = `translate(${pair(spot)}) rotate(${Math.round(whim.about(turn))}) scale(${scale.toFixed(2)})`;
    return transformed(
      place,
      ...figure(index === bearer ? { ...look, weapon: 'banner' } : look, kitFor(livery, whim)),
    );
  });
  // The standard flies over the rest.
  if (bearer >= 0) figures.push(...figures.splice(bearer, 1));
  return picture(...base(footprint, livery, whim), ...seams(footprint, bases, livery), ...figures);
}
