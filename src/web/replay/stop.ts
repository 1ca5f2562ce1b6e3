import { useEffect, useState } from 'react';
import { address, amend } from '../frame/route.ts';
import { clamp } from '../table/measure.ts';

/** Browsers limit how often an address may change, so it follows only once the scrubber rests. */
const REST_MILLISECONDS = 300;

/** Where a replay stands, kept in its address. */
export function useStop(id: string, first: number, last: number): [number, (stop: number) => void] {
  const [stop, setStop] = useState(clamp(Math.round(first), 0, last));
  useEffect(() => {
    const timer = setTimeout(() => {
      if (location.hash.startsWith(address('replay', id))) amend(address('replay', id, stop));
    }, REST_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [id, stop]);
  return [stop, setStop];
}
