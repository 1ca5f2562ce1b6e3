import type { Drawing } from '../../contract/drawing.ts';
import { dashed, fill, shifted, stroke } from '../colours.ts';
import { line, oval, tuft } from '../shapes.ts';
import { PALETTES } from './ground.ts';
import { banksOf, inset } from './outline.ts';
import { girthOf, scatter, type Patch } from './patch.ts';

export function road(patch: Patch): Drawing[] {
  const { outline, points, whim } = patch;
  const earth = patch.ground === 'desert' ? '#bb9c6c' : '#c4ad7c';
  const verges = banksOf(points).map((edge) => line(...edge));
  const rut = Math.min(girthOf(patch) * 0.55, 260);
  const grit = scatter(patch, 130, 20).map((spot) => oval(spot, whim.between(7, 15), whim.between(6, 10)));
  const weeds = inset(points, 10, 170)
    .filter(() => whim.between(0, 1) < 0.45)
    .map((spot) => tuft(spot, 60, whim));
  return [
    dashed(stroke(verges, earth, 70, 0.45), '120 110 40 150'),
    fill(outline, earth),
    // A broad dark line inside the verge, less a narrower one of plain earth, leaves the two wheel ruts.
    patch.clipped(
      stroke(verges, '#7a6238', rut * 2 + 70, 0.14),
      stroke(verges, '#7a6238', rut * 2 + 24, 0.22),
      stroke(verges, '#d0bb8c', rut * 2 - 24),
      stroke(verges, earth, Math.max(0, rut * 2 - 60)),
      stroke(verges, '#7a6238', 44, 0.3),
    ),
    fill(outline, patch.grain, 0.6),
    shifted(5, 6, fill(grit, '#5e4a2a', 0.45)),
    fill(grit, '#e4d8b8', 0.8),
    stroke(weeds, PALETTES[patch.ground].dark, 10, 0.7),
  ];
}
