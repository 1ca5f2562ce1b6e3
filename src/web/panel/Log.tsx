import './log.css';
import { memo, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { scenarioOf } from '../../content/pack.ts';
import { useKit, type Entry } from '../battle/kit.ts';
import { Icon } from '../frame/Icon.tsx';
import { useWords } from '../frame/words.ts';
import { NoteText, RuleLink } from '../rules/NoteText.tsx';
import { Cards } from './Cards.tsx';
import { Rolls } from './Rolls.tsx';

/** A reader this near the end is following the log, and it scrolls for them. */
const FOLLOWING_PIXELS = 60;

const LogLine = memo(function LogLine({ entry }: { entry: Entry }): ReactNode {
  const { lineOf, setup } = useKit();
  const [open, setOpen] = useState(false);
  const line = lineOf(entry);
  if (!line && !entry.rolls) return null;
  const { text, weight = 'major', side, rule, details = [], cards = [] } = line ?? {};
  const colour = scenarioOf(setup).sides.find(({ id }) => id === side)?.colour;
  return (
    <li className={`line ${weight}`} style={{ borderLeftColor: colour }}>
      <div className="line-head">
        {details.length + cards.length > 0 ? (
          <button className="line-text" aria-expanded={open} onClick={() => setOpen(!open)}>
            {text} <Icon name="forward" />
          </button>
        ) : (
          <span className="line-text">{text}</span>
        )}
        <RuleLink rule={rule} />
      </div>
      <Rolls rolls={entry.rolls} />
      {open && (
        <div className="line-details">
          {details.map((note, index) => (
            <p key={index}>
              <NoteText note={note} />
            </p>
          ))}
          <Cards cards={cards} />
        </div>
      )}
    </li>
  );
});

export function Log({ log }: { log: readonly Entry[] }): ReactNode {
  const words = useWords();
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    const element = scroller.current!;
    const observer = new ResizeObserver(() => {
      if (following.current) element.scrollTop = element.scrollHeight;
    });
    // Observing afresh reports at once, which covers the new lines as well as a change of size.
    observer.observe(element);
    return () => observer.disconnect();
  }, [log]);
  return (
    <div
      className="log"
      ref={scroller}
      role="log"
      aria-label={words.say('panel.log')}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < FOLLOWING_PIXELS;
      }}
    >
      <ol>
        {log.map((entry, index) => (
          <LogLine key={index} entry={entry} />
        ))}
      </ol>
    </div>
  );
}
