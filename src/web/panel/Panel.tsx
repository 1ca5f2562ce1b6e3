import './panel.css';
import type { ReactNode } from 'react';
import { scenarioOf } from '../../content/pack.ts';
import type { Scene } from '../../contract/scene.ts';
import { useKit, type Entry } from '../battle/kit.ts';
import { nounOf } from '../battle/noun.ts';
import { Swatch } from '../frame/Swatch.tsx';
import { useWords } from '../frame/words.ts';
import { Cards } from './Cards.tsx';
import { Log } from './Log.tsx';
import { Notices } from './Notices.tsx';

/** Facts no longer than this share a line. */
const BRIEF_LETTERS = 24;

interface Props {
  scene: Scene;
  inspected: string | undefined;
  log: readonly Entry[];
  /** Which order the battle has reached. */
  moment: number | undefined;
  /** Shown in place of the inspected piece. */
  sheet?: ReactNode;
  children?: ReactNode;
}

export function Panel({ scene, inspected, log, moment, sheet, children }: Props): ReactNode {
  const words = useWords();
  const { summary } = scenarioOf(useKit().setup);
  const piece = scene.pieces.find(({ id }) => id === inspected);
  return (
    <div className="panel">
      {children}
      {sheet ?? (
        <section className="unit" aria-label={words.say('panel.unit')} tabIndex={0}>
          {piece ? (
            <>
              <h2>
                <Swatch colour={scene.sides.find(({ id }) => id === piece.side)?.colour} /> {piece.name}{' '}
                <span className="quiet">{piece.subtitle}</span>
              </h2>
              <p className="unit-summary">{piece.summary}</p>
              <Cards cards={piece.cards} />
              <dl className="facts">
                {piece.facts.map(({ name, value }, index) => (
                  <div
                    key={index}
                    className={name.length + value.length <= BRIEF_LETTERS ? 'brief' : undefined}
                  >
                    <dt>{name}</dt>
                    <dd>{value}</dd>
                  </div>
                ))}
              </dl>
            </>
          ) : (
            <>
              {summary && <p className="briefing">{words.read(summary)}</p>}
              <p className="quiet">{words.say('panel.noUnit', { noun: nounOf(scene) })}</p>
            </>
          )}
        </section>
      )}
      <Notices scene={scene} />
      <Log log={log} moment={moment} />
    </div>
  );
}
