import type { ReactNode } from 'react';
import type { SceneSide } from '../../contract/scene.ts';
import { useWords } from '../frame/words.ts';

/** What a side has lost. Pieces of one name are counted, not repeated. */
export function Losses({ side: { lost } }: { side: SceneSide }): ReactNode {
  const words = useWords();
  const names = Array.from(new Set(lost), (name) =>
    words.say('end.tally', { name, count: lost.filter((other) => other === name).length }),
  );
  return <p className="quiet">{words.say('end.lost', { count: lost.length, names: words.list(names) })}</p>;
}
