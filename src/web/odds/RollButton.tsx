import { useState, type ReactNode } from 'react';
import type { Rolled, RolledDie } from '../../dice/rolled.ts';
import { Problems } from '../frame/Problems.tsx';
import { useTask } from '../frame/work.ts';
import type { Sum } from './calculations.ts';
import { clerk } from './calculator.ts';
import { decimal } from './numbers.ts';
import { useOddsWords } from './words.ts';

const MOST_DICE = 60;
const MOST_THROWS = 12;
const MOST_POOLS = 12;

function ThrownDie({ die }: { die: RolledDie }): ReactNode {
  const words = useOddsWords();
  return (
    <span className="odds-die" data-use={die.use}>
      {die.throws.length > MOST_THROWS && '…'}
      {die.throws.slice(-MOST_THROWS).map(({ face, fate }, index) => (
        <span key={index}>
          {fate === 'rerolled' ? <s>{face}</s> : face}
          {fate === 'exploded' && '!'}
        </span>
      ))}
      <span className="unseen">{words.say('roll.use', { use: die.use })}</span>
    </span>
  );
}

/** Rolls a line once, and shows every die. */
export function RollButton({ sum, title }: { sum: Sum; title: string }): ReactNode {
  const words = useOddsWords();
  const task = useTask();
  const [last, setLast] = useState<{ body: string; rolled: Rolled; count: number }>();
  const roll = async (): Promise<void> => {
    const rolled = await clerk.ask((remote) => remote.roll(sum));
    setLast({ body: sum.body, rolled, count: (last?.count ?? 0) + 1 });
  };
  const { value, label, pools } = (last?.body === sum.body && last.rolled) || {};
  return (
    <>
      <button
        className="odds-roll"
        aria-label={words.say('roll.label', { title })}
        onClick={() => task.run(roll)}
      >
        {words.say('roll')}
      </button>
      <div className="odds-rolled" role="status">
        {pools && (
          <p key={last?.count}>
            {pools.slice(0, MOST_POOLS).map(({ dice, colour }, order) => (
              <span className="odds-pool" data-colour={colour} key={order}>
                {dice.slice(0, MOST_DICE).map((die, index) => (
                  <ThrownDie key={index} die={die} />
                ))}
                {dice.length > MOST_DICE && words.say('roll.more', { count: dice.length - MOST_DICE })}
              </span>
            ))}
            {pools.length > MOST_POOLS && '…'}
            <strong>= {label ? words.read(label) : decimal(Number(value), words.language)}</strong>
          </p>
        )}
        <Problems title={words.say('failed.roll')} problems={task.problems} />
      </div>
    </>
  );
}
