import type { ReactNode } from 'react';
import { perilText } from '../../presentation/arithmetic.ts';
import { useHeroesWords } from '../words.ts';
import type { Log } from './latest.ts';
import { useStage } from './Stage.tsx';
import { Dice, Throw, Working } from './Working.tsx';

/** What one event did to a character, with its arithmetic. */
export function Fortune({ happening: { event, rolls } }: { happening: Log[number] }): ReactNode {
  const words = useHeroesWords();
  const { content } = useStage();
  const change = (key: 'lost' | 'gained', count: number): ReactNode => (
    <b className={key === 'lost' && count > 0 ? 'bad' : 'good'}>
      {words.say(`fortune.${key}`, { count, health: content.settings.health })}
    </b>
  );
  switch (event.type) {
    case 'cover':
    case 'search':
    case 'retreat':
      return (
        <li>
          <Working sum={event} rolls={rolls} /> {event.passed ? '≥' : '<'} {event.difficulty}{' '}
          <b className={event.passed ? 'good' : undefined}>
            {words.say(`fortune.${event.type}`, { passed: String(event.passed) })}
          </b>
        </li>
      );
    case 'damage':
      return (
        <li>
          {perilText(words, content, event.terms, event.dice)}{' '}
          <span className="whole">
            {event.dice > 0 && <Throw thrown={event} rolls={rolls} />} {change('lost', event.lost)}
          </span>
        </li>
      );
    case 'healed':
      return (
        <li>
          <Throw thrown={event} rolls={rolls} /> {change('gained', event.gained)}
        </li>
      );
    case 'wounded':
      return (
        <li>
          <Dice rolls={rolls} /> {change('lost', event.lost)}
        </li>
      );
    case 'reward':
      return <li>{words.say('fortune.reward', { experience: event.experience, glory: event.glory })}</li>;
    default:
      return null;
  }
}
