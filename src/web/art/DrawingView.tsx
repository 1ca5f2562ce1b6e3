import { createElement, useMemo, type ReactElement, type SVGProps } from 'react';
import { toSvg, type Drawing } from '../../contract/drawing.ts';

function reactName(attribute: string): string {
  if (attribute === 'class') return 'className';
  if (/^(aria|data)-/.test(attribute)) return attribute;
  return attribute.replace(/[-:](.)/g, (_, letter: string) => letter.toUpperCase());
}

/** Any other props go to the outermost element, and override the drawing's own. */
export function DrawingView({
  drawing: { tag, attributes, children },
  ...svgProps
}: { drawing: Drawing } & SVGProps<SVGSVGElement>): ReactElement {
  // A drawing has hundreds of shapes, which the browser parses far quicker than React builds them.
  // `toSvg` escapes every text and value.
  const inside = useMemo(() => ({ __html: children.map(toSvg).join('') }), [children]);
  const props = Object.entries(attributes).map(([name, value]) => [reactName(name), value]);
  return createElement(tag, { ...Object.fromEntries(props), ...svgProps, dangerouslySetInnerHTML: inside });
}
