import { draw, type Drawing } from '../../contract/drawing.ts';
import { picture } from '../../paint/colours.ts';
import { fightsIn, tracksIn, type Action } from './episodes.ts';
import { arrow, clash, cross, pinned, spell } from './marks.ts';
import { element } from './markup.ts';
import type { Pen } from './pen.ts';

const PIXEL = 10;
const [FROM, MIDDLE, TO] = [
  { x: 50, y: 140 },
  { x: 240, y: 140 },
  { x: 440, y: 140 },
];

/** The marks that these turns' maps use, and what each means. */
export function legendOf(pen: Pen, actions: readonly Action[], colour: string): Drawing {
  const [tracks, fights] = [actions.flatMap(tracksIn), actions.flatMap(fightsIn)];
  const entries = [
    ['move', tracks.some(({ kind }) => kind === 'move'), arrow('move', [FROM, TO], 0, colour, PIXEL)],
    ['retreat', tracks.some(({ kind }) => kind !== 'move'), arrow('retreat', [FROM, TO], 0, colour, PIXEL)],
    ['shot', fights.some(({ kind }) => kind === 'shot'), arrow('shot', [FROM, TO], 0, colour, PIXEL)],
    ['spell', actions.some(({ spells }) => spells.length > 0), spell(FROM, TO, 0, PIXEL)],
    ['clash', fights.some(({ kind }) => kind === 'clash'), [pinned(MIDDLE, PIXEL, clash())]],
    ['lost', actions.some(({ casualties }) => casualties.length > 0), [pinned(MIDDLE, PIXEL, cross(colour))]],
  ] as const;
  const items = entries
    .filter(([, used]) => used)
    .map(([name, , marks]) =>
      element(
        'li',
        '',
        draw(
          'svg',
          { viewBox: '0 0 480 280', width: 48, height: 28, 'aria-hidden': 'true' },
          picture(...marks),
        ),
        pen.say(`legend.${name}`),
      ),
    );
  return element('ul', 'legend', ...items);
}
