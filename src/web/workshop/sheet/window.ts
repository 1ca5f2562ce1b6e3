import { useLayoutEffect, useState } from 'react';

export const ROW_PIXELS = 34;
const SPARE_ROWS = 8;

/** Which rows are near enough to draw, so that ten thousand cost no more than thirty. It keeps `current` in view. */
export function useRowWindow(
  scroller: HTMLElement | null,
  count: number,
  current: number,
): { first: number; last: number } {
  const [{ top, height }, setView] = useState({ top: 0, height: 0 });
  useLayoutEffect(() => {
    if (!scroller) return;
    const measure = (): void => setView({ top: scroller.scrollTop, height: scroller.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(scroller);
    scroller.addEventListener('scroll', measure, { passive: true });
    return () => {
      observer.disconnect();
      scroller.removeEventListener('scroll', measure);
    };
  }, [scroller]);
  useLayoutEffect(() => {
    if (!scroller || current < 0) return;
    // The headings cover one row.
    const highest = current * ROW_PIXELS;
    const lowest = highest + 2 * ROW_PIXELS - scroller.clientHeight;
    const far = scroller.scrollTop > highest + 2 * ROW_PIXELS || scroller.scrollTop < lowest - 2 * ROW_PIXELS;
    scroller.scrollTo({
      top: far ? (highest + lowest) / 2 : Math.min(highest, Math.max(lowest, scroller.scrollTop)),
    });
  }, [scroller, current]);
  const first = Math.max(0, Math.min(count - 1, Math.floor(top / ROW_PIXELS)) - SPARE_ROWS);
  return { first, last: Math.min(count, first + Math.ceil(height / ROW_PIXELS) + 2 * SPARE_ROWS) };
}
