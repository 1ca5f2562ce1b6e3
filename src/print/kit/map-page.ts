import { scenarioOf, type Side } from '../../content/pack.ts';
import type { Spot } from '../../content/table.ts';
import type { Block } from '../../contract/printing.ts';
import type { Scene } from '../../contract/scene.ts';
import type { Point } from '../../field/point.ts';
import { WORDS, type PageWords } from '../messages.ts';
import type { Choices } from '../options.ts';
import type { Opening } from '../subject.ts';
import { MARGIN, type Article } from '../typeset/pages.ts';
import { letterOf, mapPicture, squareOf, type Zone } from './map.ts';

/** The share of the page's height that the map may take. */
const MAP_SHARE = 0.54;

function zonesOf(sides: readonly (Side & { zone?: unknown })[], unit: number): Zone[] {
  return sides.flatMap(({ colour, zone }) =>
    Array.isArray(zone)
      ? [{ colour, points: (zone as Spot[]).map(([x, y]) => ({ x: x * unit, y: y * unit })) }]
      : [],
  );
}

/** The key to the map's tags. Terrain that has one name and one effect is listed once. */
function keyOf({ table, objectives, pieces, sides }: Scene, words: PageWords): Block[] {
  const inUnits = (length: number): number => Math.round((length / table.unit.length) * 10) / 10;
  const at = ({ x, y }: Point): string =>
    `(${words.say('place', { across: inUnits(x), down: inUnits(y) }).replaceAll(' ', '\u00a0')})`;
  const kinds = new Map<string, string[]>();
  for (const [index, { name, effect }] of table.terrain.entries()) {
    const kind = `${name} (${effect.toLocaleLowerCase(words.language)})`;
    kinds.set(kind, [...(kinds.get(kind) ?? []), letterOf(index)]);
  }
  const ordered = sides.flatMap(({ id }) => pieces.filter(({ side }) => side === id));
  const lists: [string, string[]][] = [
    [words.say('terrain'), [...kinds].map(([kind, letters]) => `${letters.join(',\u00a0')}\u00a0${kind}`)],
    [
      words.say('objectives'),
      objectives.map(
        (each, index) => `${letterOf(table.terrain.length + index)}\u00a0${each.name} ${at(each)}`,
      ),
    ],
    ...sides.map(({ id, name }): [string, string[]] => [
      name,
      ordered.flatMap((piece, index) =>
        piece.side === id ? [`${index + 1}\u00a0${piece.name} ${at(piece.body)}`] : [],
      ),
    ]),
  ];
  return lists.flatMap(([lead, items]): Block[] =>
    items.length > 0 ? [{ kind: 'paragraph', lead, text: items.join('\u00a0· ') }] : [],
  );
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
  const passages: Block[] = [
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
