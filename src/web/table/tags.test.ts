import { expect, test } from 'vitest';
import type { ScenePiece } from '../../contract/scene.ts';
import { layOutTag } from '../art/tag-layout.ts';
import { tokenRow } from '../art/token-row.ts';
import { placeNames } from './names.ts';
import { overlap, placeTags, type TagPlace } from './tags.ts';

const frame = { x: 500, y: 300, width: 1000, height: 600 };

function unit(name: string, x: number): ScenePiece {
  const body = { x, y: 300, facing: 0, width: 72, depth: 36, round: false };
  const shown = { name, body, figures: { files: 4 }, pips: [], status: 'ready', mark: 'II' };
  return { id: name, ...shown } as unknown as ScenePiece;
}

const tagsAt = (scale: number, named: string[] = []): TagPlace[] =>
  placeTags(LINE, { scale, frame, named }).map((tag) => tag!);

const LINE = ['Spears 1', 'The King’s Own Guard', 'Wolf Riders of the Waste 12', 'Trolls'].map(
  (name, place) => unit(name, 300 + 72 * place),
);

test('each unit of a line keeps its name, and no tag hides a tag or a base', () => {
  const tags = tagsAt(1);
  expect(tags.map(({ form }) => form)).not.toContain('bare');
  const boxes = tags.map((tag, index) => ({ ...tag, x: tag.x + LINE[index]!.body.x, y: tag.y + 300 }));
  const bases = LINE.map(({ body }) => ({ ...body, height: body.depth }));
  for (const box of boxes)
    for (const other of [...boxes, ...bases]) if (other !== box) expect(overlap(box, other)).toBeLessThan(40);
});

test('seen from afar, only a piece that is spoken of keeps its name', () => {
  const tags = tagsAt(0.4, ['Trolls']);
  expect(tags.map(({ form }) => form === 'bare')).toEqual([true, true, true, false]);
});

test('a name that is cut short keeps its number', () => {
  const { name, width } = layOutTag(LINE[2]!, 'stacked', 90);
  expect(name).toMatch(/^Wolf Ri.*… 12$/);
  expect(width).toBeLessThanOrEqual(90);
});

test('two small figures side by side wear their names on different sides', () => {
  const figures = LINE.slice(0, 2).map((piece) => ({
    ...piece,
    body: { ...piece.body, width: 25 },
    figures: { single: 'spearman' },
  })) as unknown as ScenePiece[];
  const names = placeNames(figures, { scale: 0.4, frame, named: figures.map(({ id }) => id) });
  expect(Array.from(names.values(), ({ y }) => Math.sign(y))).toEqual([1, -1]);
});

test('tokens leave the middle of even a tiny figure in sight', () => {
  for (const radius of [4, 8, 16, 40]) {
    const { y, foot } = tokenRow(radius);
    expect(y - (foot - y)).toBeGreaterThan(radius / 2);
  }
});
