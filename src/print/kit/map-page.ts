import { scenarioOf, type Side } from '../../content/pack.ts';
import type { Spot } from '../../content/table.ts';
import type { Scene } from '../../contract/scene.ts';
import type { Point } from '../../field/point.ts';
import { WORDS, type PageWords } from '../messages.ts';
import type { Choices } from '../options.ts';
import type { Opening } from '../subject.ts';
import type { KeyItem, Passage } from '../typeset/blocks.ts';
import { MARGIN, type Article } from '../typeset/pages.ts';
import { letterOf, mapPicture, numberedPieces, squareOf, type Zone } from './map.ts';

/** The share of the page's height that the map may take. */
const MAP_SHARE = 0.5;

function zonesOf(sides: readonly (Side & { zone?: unknown })[], unit: number): Zone[] {
  return sides.flatMap(({ colour, zone }) =>
    Array.isArray(zone)
      ? [{ colour, points: (zone as Spot[]).map(([x, y]) => ({ x: x * unit, y: y * unit })) }]
      : [],
  );
}

/** The key to the map's tags. Terrain that has one name and one effect is listed once. */
function keyOf(scene: Scene, words: PageWords): Passage[] {
  const { table, objectives, sides } = scene;
  const inUnits = (length: number): number => Math.round((length / table.unit.length) * 10) / 10;
  const at = ({ x, y }: Point): string =>
    `(${words.say('place', { across: inUnits(x), down: inUnits(y) }).replaceAll(' ', '\u00a0')})`;
  const kinds = new Map<string, KeyItem>();
  for (const [index, { name, effect }] of table.terrain.entries()) {
    const tag = [kinds.get(name + effect)?.tag, letterOf(index)].filter(Boolean).join(', ');
    kinds.set(name + effect, { tag, text: name, aside: `(${effect.toLocaleLowerCase(words.language)})` });
  }
  const goals = objectives.map((each, index) => ({
    tag: letterOf(table.terrain.length + index),
    text: each.name,
    aside: at(each),
  }));
  const numbered = numberedPieces(scene).map(({ side, name, body, unit }, index) => ({
    side,
    tag: String(index + 1),
    text: unit ? words.say('unitOfFigures', { name, figures: unit.figures }) : name,
    aside: at(body),
  }));
  const listed = (text: string, items: KeyItem[], across: number): Passage[] =>
    items.length > 0
      ? [
          { kind: 'subheading', label: '', text },
          { kind: 'key', items, across },
        ]
      : [];
  return [
    ...listed(words.say('terrain'), [...kinds.values()], 2),
    ...listed(words.say('objectives'), goals, 3),
    ...sides.flatMap(({ id, name }) =>
      listed(
        name,
        numbered.filter(({ side }) => side === id),
        3,
      ),
    ),
  ];
}

export function mapArticle(
  { setup }: Opening,
  scene: Scene,
  { paper, inkSaving, language }: Choices,
): Article {
  const words = WORDS[language];
  const { name, summary, minutes, sides } = scenarioOf(setup);
  const { width, depth, unit } = scene.table;
  const length = (count: number): string =>
    words.say('length', { length: Math.round(count * 10) / 10, unit: unit.symbol });
  const room = { width: paper.width - 2 * MARGIN.side, height: paper.height * MAP_SHARE };
  const sizes = {
    width: length(width / unit.length),
    depth: length(depth / unit.length),
    square: length(squareOf(scene.table)),
  };
  const passages: Passage[] = [
    {
      kind: 'paragraph',
      text: [summary?.[language], words.say('minutes', { minutes })].filter(Boolean).join(' '),
    },
    { kind: 'picture', ...mapPicture(scene, zonesOf(sides, unit.length), room, inkSaving) },
    { kind: 'paragraph', text: words.say('table', sizes) },
    ...keyOf(scene, words),
  ];
  return { part: 'map', title: name[language], passages, columns: 1, points: 11.5 };
}
