import './curtain.css';
import type { ReactNode } from 'react';
import { scenarioOf } from '../../content/pack.ts';
import { Swatch } from '../frame/Swatch.tsx';
import { useWords } from '../frame/words.ts';
import { Log } from '../panel/Log.tsx';
import { useKit, type Entry } from './kit.ts';

interface Props {
  side: string;
  recap: readonly Entry[];
  onLift: () => void;
}

/** Stands in place of the table while a shared screen changes hands, so that no secret is on the page. */
export function Curtain({ side: id, recap, onLift }: Props): ReactNode {
  const words = useWords();
  const { name: side, colour } = scenarioOf(useKit().setup).sides.find((candidate) => candidate.id === id)!;
  return (
    <main className="curtain">
      <Swatch colour={colour} />
      <h2>{words.say('curtain.title', { side })}</h2>
      <p>{words.say('curtain.meaning')}</p>
      <button className="primary large" autoFocus onClick={onLift}>
        {words.say('curtain.lift', { side })}
      </button>
      {recap.length > 0 && <Log log={recap} />}
    </main>
  );
}
