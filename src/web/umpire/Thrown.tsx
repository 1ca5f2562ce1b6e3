import type { ReactNode } from 'react';
import type { RolledPool } from '../../dice/rolled.ts';
import { isEngineEvent } from '../../engine/record.ts';
import { Die } from '../art/Die.tsx';
import type { Entry } from '../battle/kit.ts';
import { useUmpireWords } from './words.ts';

const MOST_DRAWN = 60;

/** The shape of a pool's dice: `d%` has 100 sides, `4k3` six, and one with listed faces none that can be drawn. */
function sidesOf({ notation }: RolledPool): number {
  const [, sides = '6'] = /d\s*(\d+|[%f{])[^()]*$/i.exec(notation) ?? [];
  return sides === '%' ? 100 : Number(sides) || 0;
}

/** The dice of an umpire's roll, if that is what an entry tells. */
export function Thrown({ entry: { event } }: { entry: Entry }): ReactNode {
  const words = useUmpireWords();
  if (!isEngineEvent(event) || event.type !== 'engine.threw') return null;
  const dice = event.pools.flatMap((pool) =>
    pool.dice.flatMap(({ throws, use }) =>
      throws.map(({ face, fate }) => ({
        face,
        sides: sidesOf(pool),
        counts: fate !== 'rerolled' && (use === 'added' || use === 'success'),
      })),
    ),
  );
  return (
    <span className="dice">
      {dice.slice(0, MOST_DRAWN).map((die, index) => (
        <Die key={index} {...die} label={words.say('die', { face: die.face, counts: String(die.counts) })} />
      ))}
      {dice.length > MOST_DRAWN && words.say('moreDice', { count: dice.length - MOST_DRAWN })}
    </span>
  );
}
