import type { ReactNode } from 'react';
import { isDown } from '../../state.ts';
import { useHeroesWords } from '../words.ts';
import { Portrait } from './Art.tsx';
import { Fortune } from './Fortunes.tsx';
import { latestIn } from './latest.ts';
import { useStage } from './Stage.tsx';

/** Below these parts of their health, a character's bar changes colour. */
const HURT = 0.6;
const SPENT = 0.3;

function Standing({ hero, onPress }: { hero: number; onPress: (() => void) | undefined }): ReactNode {
  const words = useHeroesWords();
  const { content, view } = useStage();
  const { name, figure } = content.party[hero]!;
  const own = view.party[hero]!;
  const { health, fullHealth, place, carrying } = own;
  const left = health / fullHealth;
  const marks = [
    isDown(own) && words.say('hero.down'),
    place === 'rear' && words.say('place.rear'),
    carrying && words.say('hero.carrying'),
    view.exploit?.leader === hero && words.say('hero.leads'),
  ];
  const Tag = onPress ? 'button' : 'div';
  return (
    <Tag className="h-standing" onClick={onPress}>
      <Portrait figure={figure} hero={hero} />
      <span className="h-name">
        <strong>{words.read(name)}</strong> <em>{marks.filter(Boolean).join(' · ')}</em>
      </span>
      <span className={`h-health ${left > HURT ? 'good' : left > SPENT ? 'even' : 'bad'}`}>
        <span>
          <i style={{ width: `${100 * left}%` }} />
        </span>
        <b>{health}</b>/{fullHealth}
      </span>
    </Tag>
  );
}

interface Props {
  onPress?: (hero: number) => void;
  /** What the game master may enter for a character in this phase. */
  asked?: (hero: number) => ReactNode;
}

export function Party({ onPress, asked }: Props): ReactNode {
  const words = useHeroesWords();
  const { view, log } = useStage();
  const latest = latestIn(log);
  return (
    <ul className="h-party" aria-label={words.say('chronicle.party')}>
      {view.party.map((own, hero) => (
        <li key={hero} className="h-hero" data-place={own.place} data-down={isDown(own)}>
          <Standing hero={hero} onPress={onPress && (() => onPress(hero))} />
          {asked?.(hero)}
          <ul key={log.length - latest.length} className="h-fortunes">
            {latest
              .filter(({ event }) => 'hero' in event && event.hero === hero)
              .map((happening, index) => (
                <Fortune key={index} happening={happening} />
              ))}
          </ul>
        </li>
      ))}
    </ul>
  );
}
