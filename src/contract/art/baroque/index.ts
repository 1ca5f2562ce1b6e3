import { isRider, type Dress, type Rider } from '../../baroque-look.ts';
import { draw, type Drawing } from '../../drawing.ts';
import { disc, fill, inked, placed, rectangle, rod, stroke, transformed, type Box } from '../pigments.ts';
import { BREEDS, COSTUMES, MUSKETEER, type Arms, type Costume } from './costumes.ts';
import { horse } from './horse.ts';
import { among, ARMS, FUR, HEADGEAR, SHADOW, SKIN, type Paint } from './wardrobe.ts';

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
