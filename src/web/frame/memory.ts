type Area = 'localStorage' | 'sessionStorage';

/** A small note kept by the browser, or `undefined`. A browser may forbid even looking. */
export function recall(area: Area, key: string): unknown {
  try {
    return JSON.parse(window[area].getItem(`sandtable.${key}`) ?? '');
  } catch {
    return undefined;
  }
}

export function remember(area: Area, key: string, value: unknown): void {
  try {
    window[area].setItem(`sandtable.${key}`, JSON.stringify(value));
  } catch {
    // Only conveniences are kept here, and they still hold until the page closes.
  }
}
