import { useLayoutEffect } from 'react';

/** Brings Back to where a long page was left. The browser's own attempt comes before the page is drawn again. */
export function useKeptPlace(): void {
  useLayoutEffect(() => {
    const kept = (history.state as { scroll?: number } | null)?.scroll;
    if (kept !== undefined) scrollTo(0, kept);
    const keep = (): void => history.replaceState({ scroll: scrollY }, '');
    addEventListener('click', keep, { capture: true });
    return () => removeEventListener('click', keep, { capture: true });
  }, []);
}
