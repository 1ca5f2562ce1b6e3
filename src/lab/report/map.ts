import { draw, type Drawing } from '../../contract/drawing.ts';
import type { SceneTable } from '../../contract/scene.ts';
import { Voice } from '../../contract/voice.ts';
import { paintTable, RAIL } from '../../paint/terrain/table.ts';
import type { Details } from '../details.ts';
import type { Lexicon } from './lexicon.ts';
import type { Section } from './model.ts';

/** A disc's radius for the busiest square, in squares. */
const LARGEST = 0.85;
const SMALLEST = 0.07;
const GROUND = 'map-ground';

export function tablePicture({ width, depth }: SceneTable, label: string, ...layers: Drawing[]): Drawing {
  const viewBox = `${-RAIL} ${-RAIL} ${width + 2 * RAIL} ${depth + 2 * RAIL}`;
  return draw('svg', { viewBox, role: 'img', 'aria-label': label, class: 'field-picture' }, ...layers);
}

/** The largest are drawn first, so that none hides another. */
function discs(lexicon: Lexicon, { cell, marks }: Details['map'], what: string): Drawing {
  const { sides } = lexicon;
  const shown = marks.filter((mark) => mark.what === what).sort((a, b) => b.count - a.count);
  const circles = shown.flatMap(({ side, column, row, count }) => {
    const radius = LARGEST * Math.sqrt(count / shown[0]!.count);
    const seat = sides.findIndex(({ id }) => id === side);
    const nudge = 0.5 + (seat % 2 === 0 ? -0.16 : 0.16);
    const [cx, cy, r] = [column + nudge, row + nudge, radius].map((length) => Math.round(length * cell));
    return radius < SMALLEST
      ? []
      : [draw('circle', { cx: cx!, cy: cy!, r: r!, fill: sides[seat]?.colour ?? '#555' })];
  });
  return draw('g', { 'fill-opacity': 0.8, stroke: '#fffaf0', 'stroke-width': cell / 28 }, ...circles);
}

export function mapSection(lexicon: Lexicon, details: Details | undefined): Section[] {
  const kinds = (['fights', 'falls'] as const).filter((what) =>
    details?.map.marks.some((mark) => mark.what === what),
  );
  if (kinds.length === 0) return [];
  const { system, setup, content, language } = lexicon;
  const { table: presenter } = new Voice(system, setup, content, language).presenter;
  if (!presenter) return [];
  const blocks = kinds.map((what, index) => {
    const caption = lexicon.say(`map.${what}`);
    const picture = (): Drawing => {
      const { table } = presenter.scene(system.rules.view(content, system.rules.start(content).state, null));
      const wash = draw('rect', { width: table.width, height: table.depth, fill: '#fdfaf1', opacity: 0.45 });
      const ground =
        index === 0
          ? draw('g', { id: GROUND }, paintTable(table, 'map'), wash)
          : draw('use', { href: `#${GROUND}` });
      return tablePicture(table, caption, ground, discs(lexicon, details!.map, what));
    };
    return { kind: 'picture', caption, draw: picture } as const;
  });
  const key = { kind: 'key', entries: lexicon.sides } as const;
  return [
    {
      id: 'map',
      title: lexicon.say('map'),
      note: lexicon.say('map.note'),
      wide: true,
      blocks: [key, ...blocks],
    },
  ];
}
