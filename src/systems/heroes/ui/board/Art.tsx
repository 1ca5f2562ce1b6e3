import { memo, useMemo, type ReactNode } from 'react';
import { standingFigure } from '../../../../contract/art/miniatures/index.ts';
import { draw } from '../../../../contract/drawing.ts';
import { DrawingView } from '../../../../web/art/DrawingView.tsx';
import { FIGURE_LOOKS } from '../../presentation/looks.ts';
import { panorama, type Sight } from '../../presentation/panorama.ts';
import type { Figure } from '../../terms.ts';

/** It is painted again only when something in sight changes. */
export const Panorama = memo(
  function Panorama({ sight }: { sight: Sight }): ReactNode {
    return <DrawingView className="h-panorama" drawing={panorama(sight)} aria-hidden />;
  },
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

export function Portrait({ figure, hero }: { figure: Figure; hero: number }): ReactNode {
  const drawing = useMemo(() => {
    const { look, livery } = FIGURE_LOOKS[figure];
    return draw('svg', { viewBox: '-56 -114 112 112' }, standingFigure(look, livery, hero));
  }, [figure, hero]);
  return (
    <span className="h-portrait">
      <DrawingView drawing={drawing} aria-hidden />
    </span>
  );
}
