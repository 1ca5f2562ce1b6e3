import type { ReactNode } from 'react';
import { describeProblem } from '../../text/problem.ts';
import { IconButton } from '../frame/Icon.tsx';
import { useStore } from '../frame/store.ts';
import { useShop, useWorkshopWords } from './shop.ts';

/** Says what was read from a spreadsheet, and names each cell that was left out. */
export function IntakeNote(): ReactNode {
  const words = useWorkshopWords();
  const { bench } = useShop();
  const intake = useStore(bench.intake);
  if (!intake) return null;
  const { file, count, problems } = intake;
  return (
    <div
      className={problems.length > 0 ? 'shop-note problems' : 'shop-note'}
      role={problems.length > 0 ? 'alert' : 'status'}
    >
      <div>
        <strong>
          {words.say(file === undefined ? 'intake.pasted' : 'intake.read', { count, file: file ?? '' })}
        </strong>{' '}
        {problems.length > 0 && words.say('intake.left')}
        <ul>
          {problems.map(({ place, message }, index) => (
            <li key={index}>
              {describeProblem({ place: { ...place, path: undefined }, message }, words.language)}
            </li>
          ))}
        </ul>
      </div>
      <IconButton icon="close" label={words.say('dismiss')} onClick={() => bench.intake.set(undefined)} />
    </div>
  );
}
