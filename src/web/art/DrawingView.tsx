import { createElement, type ReactElement, type ReactNode, type SVGProps } from 'react';
import type { Drawing } from '../../contract/drawing.ts';

function reactName(attribute: string): string {
  if (attribute === 'class') return 'className';
  if (/^(aria|data)-/.test(attribute)) return attribute;
  return attribute.replace(/[-:](.)/g, (_, letter: string) => letter.toUpperCase());
}

function elementOf({ tag, attributes, children }: Drawing, extra?: object): ReactElement {
  const props = Object.fromEntries(
    Object.entries(attributes).map(([name, value]) => [reactName(name), value]),
  );
  const nodes = children.map((child): ReactNode => (typeof child === 'string' ? child : elementOf(child)));
  return createElement(tag, { ...props, ...extra }, ...nodes);
}

/** Any other props go to the outermost element, and override the drawing's own. */
export function DrawingView({
  drawing,
  ...svgProps
}: { drawing: Drawing } & SVGProps<SVGSVGElement>): ReactElement {
  return elementOf(drawing, svgProps);
}
