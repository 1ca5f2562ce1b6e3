import { LIVERY, type Layer, type Picture } from '../../content/picture.ts';
import { MILLIMETRE } from '../../field/length.ts';
import { draw, type Drawing } from '../drawing.ts';

function shapesOf({ path, fill, line, width, opacity, mirror }: Layer, livery: string): Drawing[] {
  const colourOf = (pigment = 'none'): string => (pigment === LIVERY ? livery : pigment);
  const attributes = {
    d: path,
    fill: colourOf(fill),
    ...(line && { stroke: colourOf(line), 'stroke-width': width }),
    ...(opacity < 1 && { 'fill-opacity': opacity, 'stroke-opacity': opacity }),
  };
  return [
    draw('path', attributes),
    ...(mirror ? [draw('path', { ...attributes, transform: 'scale(-1 1)' })] : []),
  ];
}

/** A pack's own picture about the origin, in the table's tenths of a millimetre. */
export function drawPicture(picture: Picture, livery: string): Drawing {
  return draw(
    'g',
    { transform: `scale(${MILLIMETRE})`, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
    ...picture.flatMap((layer) => shapesOf(layer, livery)),
  );
}
