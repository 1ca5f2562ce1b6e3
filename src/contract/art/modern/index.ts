import { draw, type Drawing } from '../../drawing.ts';
import { isVehicleModel, type Detachment, type Ordnance } from '../../modern-look.ts';
import { fill, INK, rectangle, stroke, transformed, type Box } from '../pigments.ts';
import { ORDNANCE } from './ordnance.ts';
import { PALETTES } from './palette.ts';
import { casualty, trooper } from './trooper.ts';
import { smoke, VEHICLES } from './vehicles.ts';

/** Pale, so that drab uniforms show against it. */
export const EARTH = '#c3b283';

/** Across, down, and the way that he faces. */
type Post = readonly [x: number, y: number, turn: number];

const CREWS: Readonly<Record<Ordnance, { radius: number; posts: readonly Post[] }>> = {
  tripod: {
    radius: 76,
    posts: [
      [-8, 22, 0],
      [42, 16, -50],
      [-46, 26, 10],
      [14, 54, 0],
    ],
  },
  mortar: {
    radius: 76,
    posts: [
      [-40, -8, 70],
      [42, -4, -75],
      [-36, 40, 30],
      [38, 42, -30],
    ],
  },
  antiTankGun: {
    radius: 96,
    posts: [
      [-52, 38, 30],
      [54, 38, -40],
      [0, 62, 0],
      [-66, -30, 10],
      [66, -30, -10],
    ],
  },
  howitzer: {
    radius: 96,
    posts: [
      [-52, 38, 40],
      [54, 38, -45],
      [-64, -30, 50],
      [64, -30, -30],
      [0, 74, 0],
    ],
  },
};

const SPACING = 58;
const MARGIN = 36;
const MOST_IN_A_RING = 5;

function ring(count: number, radius: number, start: number): Post[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = start + (index * 2 * Math.PI) / count;
    const x = Math.sin(angle) * radius;
    return [x, 6 - Math.cos(angle) * radius, x * 0.3 + ((index * 37) % 25) - 12];
  });
}

/** Rings of men, the innermost first, so that a squad is worn away from its edge. */
function spread(count: number): { radius: number; posts: Post[] } {
  if (count <= 1) return { radius: MARGIN + 10, posts: [[0, 8, 0]] };
  const inner = count <= MOST_IN_A_RING ? { radius: 0, posts: [] } : spread(Math.floor(count / 4));
  const outer = count - inner.posts.length;
  const radius = Math.max(SPACING / 2 / Math.sin(Math.PI / outer), inner.radius + 14);
  const posts = ring(outer, radius, -Math.PI / outer).sort((a, b) => a[1] - b[1]);
  return { radius: radius + MARGIN, posts: [...inner.posts, ...posts] };
}

function scaled(scale: number, ...drawings: Drawing[]): Drawing {
  return draw(
    'g',
    { transform: `scale(${scale.toFixed(3)})`, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
    ...drawings,
  );
}

/** From above, about the origin and facing north, as large as fits a disc or a rectangle of this size. */
export function detachment(figures: Detachment, livery: string, width: number, depth: number): Drawing {
  const { look, men, fallen = 0, led = false, stricken = false, traverse = 0 } = figures;
  const { uniform, model } = look;
  const palette = PALETTES[uniform];
  if (model && isVehicleModel(model)) {
    const shadow = fill('M-22 -70H36L48 -30V92H-30V-30Z', '#14160840');
    const body = VEHICLES[model]({ ...palette, livery, traverse });
    return scaled(Math.min(width / 104, depth / 184), shadow, ...body, ...(stricken ? [smoke()] : []));
  }
  const { radius, posts } = model ? CREWS[model] : spread(men.length);
  const standing = men.length - fallen;
  const placed = men.slice(0, posts.length).map((firearm, index) => {
    const [x, y, turn] = posts[index]!;
    const at = `translate(${x.toFixed()} ${y.toFixed()})`;
    if (index >= standing) return transformed(`${at} rotate(${index * 77})`, casualty(uniform));
    const man = trooper({ uniform, firearm, livery, officer: led && index === 0, prone: stricken });
    return transformed(
      `${at} rotate(${turn.toFixed()})${stricken ? ' translate(0 -10) scale(.86)' : ''}`,
      man,
    );
  });
  const weapon = model ? ORDNANCE[model](palette, livery) : [];
  return scaled(
    Math.min(width, depth) / 2 / radius,
    ...placed.slice(standing),
    ...weapon,
    ...placed.slice(0, standing),
  );
}

const MOST_PICTURED = 4;

/** For a card: the model side on, or the first few men in line. */
export function detachmentPicture(figures: Detachment, livery: string, box: Box): Drawing {
  const { look, men, led = false } = figures;
  const middle = (share: number): string =>
    `translate(${(box.x + box.width * share).toFixed()} ${(box.y + box.height / 2).toFixed()})`;
  const shown = men.slice(0, MOST_PICTURED);
  const across = Math.min(box.height - 16, box.width * 0.44);
  const models = look.model
    ? [
        transformed(
          `${middle(0.48)} rotate(90)`,
          detachment(figures, livery, isVehicleModel(look.model) ? across : box.height, box.width * 0.8),
        ),
      ]
    : shown.map((firearm, index) => {
        const scale = Math.min(box.height / 100, box.width / shown.length / 62);
        const man = trooper({ uniform: look.uniform, firearm, livery, officer: led && index === 0 });
        return transformed(
          middle((index + 0.5) / shown.length),
          scaled(scale, transformed(`translate(0 14) rotate(${index % 2 ? 9 : -7})`, man)),
        );
      });
  return draw('g', {}, fill(rectangle(box), EARTH), stroke(rectangle(box), INK, 1.2), ...models);
}
