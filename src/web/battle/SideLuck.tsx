import './luck.css';
import { useMemo, type ReactNode } from 'react';
import { luckOf, type Luck } from '../../dice/luck.ts';
import { wordsFor, type Words } from '../../text/words.ts';
import { useWords } from '../frame/words.ts';
import { luckMessages } from '../messages/luck.ts';
import { decimal } from '../odds/numbers.ts';
import type { Entry } from './kit.ts';

/** Dice that come oftener than once in so many battles are not worth a remark. */
const ORDINARY = 5;
const RAREST = 10_000;

function remark(words: Words<keyof typeof luckMessages>, { kind, atLeast, atMost }: Luck): string {
  const battles = Math.round(1 / Math.min(atLeast, atMost));
  if (battles < ORDINARY) return words.say('ordinary');
  const rarity = words.say(battles > RAREST ? 'rarer' : 'onceIn', { battles: Math.min(battles, RAREST) });
  return words.say(atLeast < atMost ? 'above' : 'below', { kind, rarity });
}

/** Where these dice stand among all the ways that they could have fallen, from the lowest to the highest. */
function Gauge({ luck }: { luck: Luck }): ReactNode {
  const rank = (luck.atMost + 1 - luck.atLeast) / 2;
  return (
    <div className="luck-gauge" aria-hidden="true">
      <span style={{ left: `${100 * rank}%` }} />
    </div>
  );
}

export function SideLuck({ side, log }: { side: string; log: readonly Entry[] }): ReactNode {
  const { language } = useWords();
  const words = useMemo(() => wordsFor(luckMessages, language), [language]);
  const lucks = useMemo(
    () => luckOf(log.flatMap(({ rolls = [] }) => rolls.filter((roll) => roll.side === side))),
    [log, side],
  );
  return (
    <div className="luck">
      <h4>{words.say('title')}</h4>
      {lucks.length === 0 && <p className="quiet">{words.say('none')}</p>}
      {lucks.map((luck) => (
        <div key={luck.kind}>
          <Gauge luck={luck} />
          <p>
            {words.say(luck.kind, {
              rolled: luck.rolled,
              dice: luck.dice,
              expected: decimal(luck.expected, language, 1),
            })}
          </p>
          <p className="quiet">{remark(words, luck)}</p>
        </div>
      ))}
    </div>
  );
}
