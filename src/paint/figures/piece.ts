import type { Drawing } from '../../contract/drawing.ts';
import type { Look } from '../../contract/look.ts';
import type { Ranks } from '../../contract/scene.ts';
import type { Footprint } from '../../field/body.ts';
import { picture, transformed } from '../colours.ts';
import { pair } from '../shapes.ts';
import { times, whimOf } from '../whim.ts';
import { base, rimOf } from './base.ts';
import { kitFor, type Kit } from './kit.ts';
import { mount } from './mounts.ts';
import { feet, soldier } from './soldier.ts';

/** The room that one figure needs, at its drawn size. */
const ON_FOOT = { width: 222, depth: 205 };
const MOUNTED = { width: 240, depth: 385 };

function figure(look: Look, kit: Kit): Drawing[] {
  if (look.mount === 'none') return [transformed('translate(0 24)', ...feet(kit), ...soldier(look, kit))];
  return [
    transformed('scale(1.1 1)', ...mount(look.mount, kit)),
    transformed('translate(0 22) scale(.86)', ...soldier(look, kit)),
  ];
}

/** About the origin, facing north. The seed chooses the poses and the coats of the horses. */
export function paintPiece(
  footprint: Footprint,
  { look, files, ranks }: Ranks,
  livery: string,
  seed: string,
): Drawing {
  const whim = whimOf(seed);
  const room = look.mount === 'none' ? ON_FOOT : MOUNTED;
  const usable = footprint.round ? 0.86 : 1;
  const file = ((footprint.width - 2 * rimOf(footprint)) * usable) / files;
  const rank = ((footprint.depth - 1.5 * rimOf(footprint)) * usable) / ranks;
  const scale = Math.min(file / room.width, rank / room.depth);
  // Ranks are staggered, so that the weapons and horses' heads of one pass between the figures of the next.
  const stagger = ranks > 1 ? Math.max(file * 0.04, (file - room.width * scale) * 0.6) : 0;
  const figures = times(files * ranks, (index) => {
    const row = Math.floor(index / files);
    const spot = {
      x: ((index % files) - (files - 1) / 2) * file + (row % 2 ? stagger : -stagger) + whim.about(5),
      y: (row - (ranks - 1) / 2) * rank + whim.about(6),
    };
    const place = `translate(${pair(spot)}) rotate(${Math.round(whim.about(4))}) scale(${scale.toFixed(2)})`;
    return transformed(place, ...figure(look, kitFor(livery, whim)));
  });
  return picture(...base(footprint, livery, whim), ...figures);
}
