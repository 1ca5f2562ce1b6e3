import { draw, type Drawing } from '../../contract/drawing.ts';

/** A page is built as data, like a picture, so that users' text in it stays text. */
export type Markup = Drawing | string;

export function element(tag: string, className: string, ...children: Markup[]): Drawing {
  return draw(tag, className === '' ? {} : { class: className }, ...children);
}

/** Black or white, whichever reads better on a colour such as `#27509b`. */
export function inkOn(colour: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue! > 0.18 ? '#000000' : '#ffffff';
}
