/** A piece of SVG as data. The same tree is shown on screen and printed, and users' text in it stays text. */
export interface Drawing {
  tag: string;
  /** By their SVG names, such as `stroke-width`. */
  attributes: Readonly<Record<string, string | number>>;
  children: readonly (Drawing | string)[];
}

export function draw(
  tag: string,
  attributes: Drawing['attributes'] = {},
  ...children: (Drawing | string)[]
): Drawing {
  return { tag, attributes, children };
}

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function escape(text: string | number): string {
  return String(text).replace(/[&<>"]/g, (character) => ENTITIES[character]!);
}

export function toSvg(drawing: Drawing | string): string {
  if (typeof drawing === 'string') return escape(drawing);
  const attributes = Object.entries(drawing.attributes).map(([name, value]) => ` ${name}="${escape(value)}"`);
  return `<${drawing.tag}${attributes.join('')}>${drawing.children.map(toSvg).join('')}</${drawing.tag}>`;
}
