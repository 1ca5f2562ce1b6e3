import { draw, type Drawing } from '../../drawing.ts';
import type { CREATURES, FantasyLook } from '../../look.ts';
import { transformed } from '../pigments.ts';
import { bear, boar, horse, spider, wolf } from './beasts.ts';
import { folkFigure } from './folk.ts';
import { automaton, elemental, golem, treefolk, wraith } from './monsters.ts';

type Creature = (typeof CREATURES)[number];
type Painter = (livery: string) => Drawing[];

const CREATURE_PAINTERS: Readonly<Record<Creature, Painter>> = {
  wolf,
  bear,
  boar,
  spider,
  treefolk,
  golem,
  automaton,
  elemental,
  wraith,
};

const MOUNT_PAINTERS: Readonly<Record<Exclude<FantasyLook['mount'], 'none'>, Painter>> = {
  horse: (livery) => horse(livery, '#b56a32', false),
  barded: (livery) => horse(livery, '#ece8de', true),
  camel: (livery) => horse(livery, '#d9ae68', false),
  wolf,
  boar,
};

function isCreature(body: FantasyLook['body']): body is Creature {
  return body in CREATURE_PAINTERS;
}

/** Longer than it is tall, so that it falls on its back and not on its side. */
export function isLowSlung({ body }: FantasyLook): boolean {
  return body === 'wolf' || body === 'bear' || body === 'boar' || body === 'spider';
}

function parts(look: FantasyLook, livery: string, variant: number, arm?: Drawing[]): Drawing[] {
  if (isCreature(look.body)) return CREATURE_PAINTERS[look.body](livery);
  const figure = folkFigure(look.body, look, livery, variant, arm);
  if (look.mount === 'none') return figure;
  return [...MOUNT_PAINTERS[look.mount](livery), transformed('translate(-7 -29) scale(.74)', ...figure)];
}

/** Seen from the front, standing on the origin and looking right, to suit a base 100 across. It holds `arm`, if given, in place of its weapon. */
export function standingFigure(look: FantasyLook, livery: string, variant = 0, arm?: Drawing[]): Drawing {
  return draw(
    'g',
    { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
    ...parts(look, livery, variant, arm),
  );
}
