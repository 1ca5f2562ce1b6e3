import { standingFigure } from '../../../contract/art/miniatures/index.ts';
import { fill, inked, placed, rod, transformed } from '../../../contract/art/pigments.ts';
import { draw, type Drawing } from '../../../contract/drawing.ts';
import type { FantasyLook } from '../../../contract/look.ts';
import type { Content } from '../pack/content.ts';
import { CAMPS, type Army, type View } from '../state.ts';
import type { Figure, Order, Troops } from '../terms.ts';
import { castle, landscape, type Walls } from './landscape.ts';
import { FIGURE_LOOKS, TROOP_LOOKS } from './looks.ts';

export interface Host {
  colour: string;
  troops: Troops;
  size: number;
  lost: number;
  walls: Walls;
  order?: Order | undefined;
}

/** All that the picture of a battle shows. Anyone on the field could see it. */
export interface Sight {
  hosts: Host[];
  /** The part of the day that has passed. */
  day: number;
}

/** How far from the middle of the field a front rank stands. */
const GAPS: Readonly<Record<Order, number>> = {
  charge: 42,
  assault: 62,
  hold: 105,
  withdraw: 150,
  flee: 190,
};
const LAST_FILE = 450;
const FILE_WIDTH = 72;

function wallsOf({ walls, battered }: Army, hadWalls: boolean): Walls {
  if (walls === 0) return hadWalls ? 'breached' : 'none';
  return battered > 0 ? 'battered' : 'standing';
}

export function sightOf({ armies, settings }: Content, view: View): Sight {
  const hosts = CAMPS.map((camp): Host => {
    const { colour, troops, size, walls } = armies[camp];
    const army = view.armies[camp];
    const lost = Math.max(0, size - army.size);
    return {
      colour,
      troops,
      size: army.size,
      lost,
      walls: wallsOf(army, walls > 0),
      order: view.clash?.orders[camp],
    };
  });
  return { hosts, day: (Math.max(0, view.turn - 1) % settings.turnsADay) / settings.turnsADay };
}

/** The right-hand army: a file of two for each step of its size, and a dropped shield for each that it has lost. */
function hostOf({ colour, troops, size, lost, walls, order = 'hold' }: Host): Drawing[] {
  const { front, back, general } = TROOP_LOOKS[troops];
  const facing = order === 'flee' || order === 'withdraw' ? 1 : -1;
  const stand = (look: FantasyLook, x: number, y: number, scale: number, variant: number): Drawing =>
    transformed(
      `translate(${Math.round(x)} ${y}) scale(${facing * scale} ${scale})`,
      draw('ellipse', { rx: 36, ry: 7, opacity: 0.2 }),
      standingFigure(look, colour, variant),
    );
  const width = Math.min(FILE_WIDTH, (LAST_FILE - GAPS[order]) / Math.max(1, size - 1));
  const files = Array.from({ length: size }, (_, file) => size - 1 - file);
  const fallen = Array.from({ length: lost }, (_, step) =>
    placed(
      50 + step * 46,
      288 - (step % 2) * 5,
      rod('M-22 2L24 -7', '#8a6238', 1.5),
      inked('M-15 0a15 6 0 1 0 30 0a15 6 0 1 0 -30 0Z', colour, 1.5),
    ),
  );
  return [
    ...castle(walls, colour),
    ...files.map((file) => stand(back, GAPS[order] + (file + 0.5) * width, 226, 0.78, file + 1)),
    ...(size > 0 ? [stand(general, 535, 262, 1.1, 0)] : []),
    ...files.map((file) => stand(front, GAPS[order] + file * width, 270, 0.9, file)),
    ...fallen,
  ];
}

function partyOf(party: readonly Figure[]): Drawing[] {
  const width = Math.min(230, 1000 / party.length);
  return party.map((figure, hero) => {
    const { look, livery } = FIGURE_LOOKS[figure];
    return transformed(
      `translate(${Math.round((hero - (party.length - 1) / 2) * width)} ${530 - (hero % 2) * 18}) scale(1.9)`,
      inked('M-46 0v5a46 11 0 0 0 92 0v-5Z', '#3a2616', 1.5),
      fill('M-46 0a46 11 0 0 0 92 0a46 11 0 0 0 -92 0Z', '#7f9648'),
      standingFigure(look, livery, hero),
    );
  });
}

/** The two armies face to face, the party's on the left. With the party before them, the picture is taller. */
export function panorama({ hosts: [allies, enemy], day }: Sight, party?: readonly Figure[]): Drawing {
  return draw(
    'svg',
    { viewBox: party ? '-600 -120 1200 720' : '-600 0 1200 300', 'stroke-linejoin': 'round' },
    ...landscape(day),
    transformed('scale(-1 1)', ...hostOf(allies!)),
    ...hostOf(enemy!),
    ...partyOf(party ?? []),
  );
}
