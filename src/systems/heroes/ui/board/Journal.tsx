import { memo, useEffect, useRef, type ReactNode } from 'react';
import type { Voice } from '../../../../contract/voice.ts';
import { RuleLink } from '../../../../web/rules/NoteText.tsx';
import { useHeroesWords } from '../words.ts';
import { latestIn, type Log } from './latest.ts';
import { useStage } from './Stage.tsx';
import { Dice } from './Working.tsx';

/** The board shows these by itself, as it does whatever befalls one character. */
const ON_THE_BOARD = new Set(['turn', 'order', 'artOfWar', 'clash', 'offered', 'tired']);

/** What the last entry did to the armies. A screen reader is told the rest too. */
export function News(): ReactNode {
  const { voice, log } = useStage();
  const latest = latestIn(log);
  return (
    <div className="h-news" role="status">
      {latest.map((happening, index) => {
        const { event } = happening;
        const line = voice.line(happening);
        const shown = ON_THE_BOARD.has(event.type) || ('hero' in event && event.type !== 'carried');
        return (
          line && (
            <span key={log.length - latest.length + index} className={shown ? 'unseen' : 'told'}>
              {line.text}{' '}
            </span>
          )
        );
      })}
    </div>
  );
}

/** The record gives a general's dice to his order, which is told first. They belong with his total. */
function rollsAt(log: Log, index: number): Log[number]['rolls'] {
  const { event, rolls } = log[index]!;
  if (event.type === 'order' && log[index + 1]?.event.type === 'artOfWar') return undefined;
  return event.type === 'artOfWar' ? (rolls ?? log[index - 1]?.rolls) : rolls;
}

interface ToldProps {
  happening: Log[number];
  rolls: Log[number]['rolls'];
  voice: Voice;
}

const Told = memo(function Told({ happening, rolls, voice }: ToldProps): ReactNode {
  const line = voice.line(happening);
  if (!line) return null;
  return (
    <li className={line.weight}>
      <span>
        {line.text} <Dice rolls={rolls} />
        {line.details?.map(({ text }) => (
          <small key={text}>{text}</small>
        ))}
      </span>
      <RuleLink rule={line.rule} />
    </li>
  );
});

/** The whole log, newest last, with all its arithmetic. */
export function Journal(): ReactNode {
  const words = useHeroesWords();
  const { voice, log } = useStage();
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scroller.current!.scrollTop = 0;
  }, [log]);
  return (
    <div className="h-journal" ref={scroller} role="region" aria-label={words.say('run.log')} tabIndex={0}>
      <ol>
        {log.map((happening, index) => (
          <Told key={index} happening={happening} rolls={rollsAt(log, index)} voice={voice} />
        ))}
      </ol>
    </div>
  );
}
