import { disc, fill, INK, inked, placed, rod, stroke } from '../../../contract/art/pigments.ts';
import { draw, type Drawing } from '../../../contract/drawing.ts';

export type Walls = 'none' | 'standing' | 'battered' | 'breached';

/** From dawn to dusk: the sky from the top down, the sun, and the hills from the back forward. */
const HOURS = [
  { sky: ['#9dbbd0', '#c9d3cf', '#f3dcb4'], sun: ['#fff3cf', -150, 112], hills: ['#a9b5ad', '#8ca07a'] },
  { sky: ['#7fb0d6', '#a5c8df', '#d3e4e2'], sun: ['#fffbe6', -50, 44], hills: ['#9cb7b0', '#83a26c'] },
  { sky: ['#86a9c8', '#b7c8cd', '#ecdfb8'], sun: ['#fff0bd', 60, 58], hills: ['#a7b19f', '#8b9c64'] },
  { sky: ['#6b6190', '#c4878a', '#f2b97c'], sun: ['#ffdf9b', 130, 122], hills: ['#94808c', '#77805a'] },
] as const;

const STONE = '#c9bfa8';
const SHADED_STONE = '#aea38b';

function cloud(x: number, y: number): Drawing {
  const d = 'M0 0q4 -16 26 -14q12 -22 42 -12q24 -8 34 12q24 -2 28 14Z';
  return placed(x, y, draw('path', { d, fill: '#fff', opacity: 0.5 }));
}

/** About x = 0, with the horizon near y = 160. `day` is the part of it that has passed. */
export function landscape(day: number): Drawing[] {
  const { sky, sun, hills } = HOURS[Math.floor(day * HOURS.length)]!;
  const tufts = Array.from({ length: 60 }, (_, tuft) => {
    const [x, y] = [((tuft * 397) % 1500) - 750, 205 + ((tuft * 149) % 380)];
    return `M${x} ${y}l-4 -8m7 8l1 -11m3 11l5 -7`;
  });
  return [
    fill('M-1500 -600H1500V200H-1500Z', sky[0]),
    fill('M-1500 60Q0 -30 1500 60V200H-1500Z', sky[1]),
    fill('M-1500 130Q0 40 1500 130V200H-1500Z', sky[2]),
    fill(disc(sun[1], sun[2], 30), sun[0]),
    ...[cloud(-520, 44), cloud(330, 36), cloud(-260, -70), cloud(150, -110), cloud(430, -50)],
    fill(
      'M-1500 150L-700 130L-520 96L-400 134L-270 108L-90 152L90 138L250 102L380 130L500 88L680 134L1500 150V220H-1500Z',
      hills[0],
    ),
    fill('M-1500 170Q-500 124 -120 170Q140 186 380 152Q700 134 1500 170V240H-1500Z', hills[1]),
    fill('M-1500 190Q0 176 1500 190V900H-1500Z', '#8fa556'),
    fill('M-30 186Q-60 230 -170 300Q-330 420 -380 900H400Q340 420 170 300Q60 230 30 186Z', '#a9a468'),
    stroke(tufts.join(''), '#6c8340', 2),
  ];
}

function battlements(x: number, top: number, merlons: number): string {
  return `M${x} 196V${top}${'h14v12h12v-12'.repeat(merlons - 1)}h14V196Z`;
}

/** Behind the right-hand army. */
export function castle(walls: Walls, colour: string): Drawing[] {
  if (walls === 'none') return [];
  const tower = (x: number, top: number): Drawing[] => [
    rod(`M${x + 33} ${top + 12}v-44`, '#6b4a2b', 2),
    inked(`M${x + 35} ${top - 32}l38 9l-38 10Z`, colour, 1.5),
    inked(battlements(x, top, 3), STONE),
    fill(`M${x + 29} ${top + 52}v-16a4 4 0 0 1 8 0v16Z`, INK),
  ];
  const curtain =
    walls === 'breached'
      ? inked(
          'M290 196V104h14v12h12l10 24l18 6l10 30l40 8l26 -18l8 -28l20 -10l6 -24h14v12h12v-12h34V196Z',
          SHADED_STONE,
        )
      : inked(battlements(290, 104, 9), SHADED_STONE);
  const cracks = 'M372 116l8 16l-10 12l12 18M440 116l-8 14l10 10l-6 16';
  return [
    inked(battlements(560, 104, 36), SHADED_STONE),
    curtain,
    ...(walls === 'battered' ? [stroke(cracks, INK, 3)] : []),
    ...tower(232, 66),
    ...tower(506, 52),
  ];
}
