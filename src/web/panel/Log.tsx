import './log.css';
import { memo, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { scenarioOf } from '../../content/pack.ts';
import { isOverrideEvent, isToldBetter } from '../../contract/umpire-words.ts';
import { useKit, type Entry } from '../battle/kit.ts';
import { Icon } from '../frame/Icon.tsx';
import { useWords } from '../frame/words.ts';
import { NoteText, RuleLink } from '../rules/NoteText.tsx';
import { Thrown } from '../umpire/Thrown.tsx';
import { Cards } from './Cards.tsx';
import { Rolls } from './Rolls.tsx';
import { Unrolled } from './Unrolled.tsx';

const LogLine = memo(function LogLine({ entry }: { entry: Entry }): ReactNode {
  const { lineOf, setup } = useKit();
  const [open, setOpen] = useState(false);
  const line = lineOf(entry);
  if (!line && !entry.rolls) return null;
  const { text, weight = 'major', side, rule, details = [], cards = [], drawn } = line ?? {};
  const colour = scenarioOf(setup).sides.find(({ id }) => id === side)?.colour;
  return (
    <li
      className={`line ${isOverrideEvent(entry.event) ? 'overruled' : weight}`}
      style={{ borderLeftColor: colour }}
    >
      <div className="line-head">
        {details.length + cards.length > 0 ? (
          <button className="line-text" aria-expanded={open} onClick={() => setOpen(!open)}>
            {text}
            <span className="line-more">
              &nbsp;
              <Icon name="forward" />
            </span>
          </button>
        ) : (
          <span className="line-text">{text}</span>
        )}
        <RuleLink rule={rule} />
      </div>
      {drawn && (
        <span className="dice">
          <Unrolled dice={drawn} laidOut />
        </span>
      )}
      <Rolls rolls={entry.rolls} />
      <Thrown entry={entry} />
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

interface Props {
  log: readonly Entry[];
  /** When it changes, a reader who has scrolled back is brought to the newest line. */
  moment?: number;
}

export function Log({ log, moment }: Props): ReactNode {
  const words = useWords();
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scroller.current!.scrollTop = 0;
  }, [moment]);
  return (
    <div className="log" ref={scroller} role="log" aria-label={words.say('panel.log')} tabIndex={0}>
      <ol>
        {log.map(
          (entry, index) => !isToldBetter(entry, log[index + 1]) && <LogLine key={index} entry={entry} />,
        )}
      </ol>
    </div>
  );
}
