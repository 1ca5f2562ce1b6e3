import { isRider, type Dress, type Rider } from '../../baroque-look.ts';
import { draw, type Drawing } from '../../drawing.ts';
import {
  disc,
  fill,
  GILT,
  INK,
  inked,
  placed,
  rectangle,
  rod,
  stroke,
  transformed,
  type Box,
} from '../pigments.ts';
import { horse, type Breed } from './horse.ts';
import {
  among,
  ARMS,
  BLACKENED,
  BUFF,
  FUR,
  HEADGEAR,
  IRON,
  LINEN,
  mirrored,
  SHADOW,
  SKIN,
  STEEL,
  type Paint,
} from './wardrobe.ts';

type Arms = keyof typeof ARMS;

interface Costume {
  /** Figures take these in turn. */
  heads: readonly (keyof typeof HEADGEAR)[];
  arms: Arms;
  /** Without one, it is in the side's colour. */
  coats?: readonly string[];
  sleeves?: string;
  /** Worn over the coat. */
  over?: (paint: Paint) => Drawing[];
}

function sash({ livery }: Paint): Drawing[] {
  return [stroke('M-17 -7L16 11', livery, 6)];
}

/** The musketeer's "apostles": a charge of powder in each. */
function bandolier(): Drawing[] {
  return [
    stroke('M-18 -7L16 11', FUR, 3),
    fill([-18, -12, 11, 17].map((x) => disc(x, 4 + x / 2, 2.2)).join(''), LINEN),
  ];
}

function shield({ livery }: Paint): Drawing[] {
  return [
    inked(disc(-25, -10, 14), livery),
    stroke(disc(-25, -10, 8.5), GILT, 2),
    inked(disc(-25, -10, 3.4), STEEL, 1),
  ];
}

function quiver(): Drawing[] {
  return [rod('M14 14L26 32', '#8a3a1e', 8), stroke('M26 36l2 9M30 34l6 8M32 30l9 4', LINEN, 2.4)];
}

/** Eagle's feathers along a frame that sweeps back from the shoulders, over a leopard's pelt. */
function wings(): Drawing[] {
  const feathers = Array.from({ length: 7 }, (_, rank) => {
    const [x, y, long] = [12 + rank * 1.6, 8 + rank * 8, 30 - Math.abs(rank - 2) * 2.2];
    const place = `translate(${x.toFixed()} ${y}) rotate(${rank * 13 - 8})`;
    return transformed(
      place,
      inked(`M0 -4Q${long - 6} -8 ${long} 0Q${long - 8} 7 0 4Z`, '#ffffff', 1.2),
      fill(`M${long - 7} -4.4L${long} 0L${long - 7} 3.6Z`, INK),
    );
  });
  return [
    inked('M-24 -8Q-8 -10 -4 10L-8 34L-26 22Z', '#e0a63c', 1.4),
    fill(disc(-18, -3, 2) + disc(-12, 3, 2) + disc(-20, 5, 2), INK),
    ...mirrored(...feathers.reverse(), rod('M10 6Q16 30 22 58', '#c9302a', 2.4)),
  ];
}

const PIKEMAN: Costume = {
  heads: ['morion'],
  arms: 'pike',
  over: () => [inked('M-14 -11H14L12 12H-12Z', STEEL, 1.2)],
};
const MUSKETEER: Costume = { heads: ['felt'], arms: 'musket', over: bandolier };

const COSTUMES: Readonly<Record<Dress, Costume>> = {
  hussar: { heads: ['szyszak'], arms: 'kopia', coats: [STEEL], sleeves: '#c9302a', over: wings },
  pancerny: { heads: ['misiurka'], arms: 'sabre', coats: [IRON], over: shield },
  cossackRider: { heads: ['kolpak', 'scalpLock', 'kolpak'], arms: 'spear' },
  horseArcher: { heads: ['steppeCap'], arms: 'bow', coats: ['#e8d9b4', '#b5562c', '#d8a840'], over: quiver },
  tatarNoble: {
    heads: ['turbanHelm'],
    arms: 'spear',
    coats: [IRON],
    over: (paint) => [...quiver(), ...shield(paint)],
  },
  reiter: { heads: ['felt', 'szyszak', 'felt'], arms: 'pistol', coats: [BUFF], over: sash },
  cuirassier: { heads: ['plumedHelm'], arms: 'rapier', coats: [BLACKENED], over: sash },
  dragoon: { heads: ['felt'], arms: 'carbine', over: bandolier },
  pikeAndShot: PIKEMAN,
  musketeer: MUSKETEER,
  haiduk: { heads: ['magierka'], arms: 'berdysz', sleeves: LINEN },
  cossack: { heads: ['kolpak', 'scalpLock', 'kolpak'], arms: 'musket', sleeves: LINEN },
  peasant: { heads: ['straw', 'scalpLock', 'kolpak'], arms: 'scythe', coats: [LINEN, '#cdb887'], over: sash },
};

const BREEDS: Readonly<Record<Rider, Breed>> = {
  hussar: 'eastern',
  pancerny: 'eastern',
  cossackRider: 'steppe',
  horseArcher: 'steppe',
  tatarNoble: 'eastern',
  reiter: 'western',
  cuirassier: 'western',
  dragoon: 'western',
};

const TORSO = 'M-24 1Q-24 -10 -11 -11H11Q24 -10 24 1Q23 14 0 15Q-23 14 -24 1Z';

function man(costume: Costume, paint: Paint, holding: Arms = costume.arms): Drawing[] {
  const { hands, draw: drawArms } = ARMS[holding];
  const [[rightX, rightY], [leftX, leftY]] = hands;
  const coat = costume.coats ? among(costume.coats, paint) : paint.livery;
  return [
    rod(`M19 0L${rightX} ${rightY}M-19 0L${leftX} ${leftY}`, costume.sleeves ?? coat, 7),
    inked(TORSO, coat),
    stroke('M-19 -2Q-18 -7 -12 -7', '#ffffff70', 2.4),
    ...(costume.over?.(paint) ?? []),
    ...drawArms(paint),
    inked(disc(rightX, rightY, 4) + disc(leftX, leftY, 4), SKIN, 1.2),
    transformed(
      `rotate(${((paint.variant * 11) % 25) - 12})`,
      ...HEADGEAR[among(costume.heads, paint)](paint),
    ),
  ];
}

function rider(dress: Rider, paint: Paint, holding?: Arms): Drawing[] {
  // A horse archer twists in the saddle to shoot.
  const twist = dress === 'horseArcher' && !holding ? among([-38, 24, -16, 40], paint) : 0;
  return [
    ...horse(BREEDS[dress], paint),
    transformed(`rotate(${twist}) scale(1.08)`, ...man(COSTUMES[dress], paint, holding)),
  ];
}

function footman(costume: Costume, paint: Paint, holding?: Arms): Drawing[] {
  return [
    fill('M-20 6a26 16 0 1 0 52 0a26 16 0 1 0 -52 0Z', SHADOW),
    inked(disc(-8, -14, 5) + disc(9, 17, 5), FUR, 1.2),
    ...man(costume, paint, holding),
  ];
}

/** What one base of a unit carries. */
export interface Stand extends Paint {
  dress: Dress;
  /** In a unit of pike and shot, it is one of the sleeves of musketeers. */
  wing: boolean;
  /** It has the unit's colours. */
  colours: boolean;
  commander: boolean;
}

/** The figures of one base, about its centre. They fill 200 across, and 200 deep on horseback or 150 on foot. */
export function standOf({ dress, wing, colours, commander, livery, variant }: Stand): Drawing {
  const paintOf = (place: number): Paint => ({ livery, variant: variant + place });
  const group = (...drawings: Drawing[]): Drawing =>
    draw('g', { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }, ...drawings);
  const standard = dress === 'horseArcher' || dress === 'tatarNoble' ? 'horsetail' : 'colours';
  if (isRider(dress)) {
    const holding = (place: number): Arms | undefined =>
      place === 0 ? (commander ? 'bulawa' : undefined) : colours ? standard : undefined;
    return group(
      ...[0, 1].map((place) =>
        transformed(
          `translate(${place * 92 - 48} ${(variant + place) % 2 ? 6 : -2}) scale(1.04 .94)`,
          ...rider(dress, paintOf(place), holding(place)),
        ),
      ),
    );
  }
  const costume = dress === 'pikeAndShot' && wing ? MUSKETEER : COSTUMES[dress];
  const posts = [
    [-68, -22],
    [-4, -24],
    [60, -22],
    [-44, 40],
    [34, 40],
  ] as const;
  return group(
    ...posts.map(([x, y], place) =>
      transformed(
        `translate(${x} ${y}) scale(1.2)`,
        ...footman(
          costume,
          paintOf(place),
          colours && place === 4 ? standard : commander && place === 1 ? 'bulawa' : undefined,
        ),
      ),
    ),
  );
}

export const TURF = '#a9a46a';

/** The room that a card's figures need, weapons and all: across their march, and along it. */
const SPREAD = { across: 232, horse: 330, foot: 392 };

/** For a card: its figures, going by from left to right. */
export function regimentPicture(dress: Dress, livery: string, box: Box): Drawing {
  const scale = Math.min(box.height / SPREAD.across, box.width / SPREAD[isRider(dress) ? 'horse' : 'foot']);
  const stand = (wing: boolean): Drawing =>
    standOf({ dress, wing, colours: false, commander: false, livery, variant: 0 });
  const stands = isRider(dress)
    ? [placed(0, 26, stand(false))]
    : [placed(0, 116, stand(false)), placed(0, -50, stand(true))];
  return draw(
    'g',
    {},
    inked(rectangle(box), TURF, 1.2),
    placed(
      box.x + box.width / 2,
      box.y + box.height / 2,
      transformed(`rotate(90) scale(${scale.toFixed(3)})`, ...stands),
    ),
  );
}
