import type { ReactNode } from 'react';
import { describeProblem } from '../../text/problem.ts';
import { IconButton } from '../frame/Icon.tsx';
import { useStore } from '../frame/store.ts';
import { placeName } from './model/naming.ts';
import { useShop, useWorkshopWords } from './shop.ts';

interface Props {
  /** With any, it is an alert. */
  problems: readonly string[];
  onDismiss: () => void;
  children: ReactNode;
}

function Note({ problems, onDismiss, children }: Props): ReactNode {
  const words = useWorkshopWords();
  const failed = problems.length > 0;
  return (
    <div className={failed ? 'shop-note problems' : 'shop-note'} role={failed ? 'alert' : 'status'}>
      <div>
        {children}
        {failed && (
          <ul tabIndex={0}>
            {problems.map((problem, index) => (
              <li key={index}>{problem}</li>
            ))}
          </ul>
        )}
      </div>
      <IconButton icon="close" label={words.say('dismiss')} onClick={onDismiss} />
    </div>
  );
}

/** Says what was read from a spreadsheet, and names each cell that was left out. */
export function IntakeNote(): ReactNode {
  const words = useWorkshopWords();
  const { bench } = useShop();
  const intake = useStore(bench.intake);
  if (!intake) return null;
  const { file, count, replaced } = intake;
  const problems = intake.problems.map(({ place, message }) =>
    describeProblem({ place: { ...place, path: undefined }, message }, words.language),
  );
  return (
    <Note problems={problems} onDismiss={() => bench.intake.set(undefined)}>
      <strong>
        {words.say(file === undefined ? 'intake.pasted' : 'intake.read', { count, file: file ?? '' })}
      </strong>{' '}
      {replaced > 0 && file !== undefined && words.say('intake.replaced', { count: replaced })}{' '}
      {problems.length > 0 && words.say('intake.left')}
    </Note>
  );
}

export function RefusalNote(): ReactNode {
  const words = useWorkshopWords();
  const { bench, system, reading } = useShop();
  const { refused } = useStore(bench.work);
  if (!refused) return null;
  const problems = refused.map((flaw) =>
    words.say('refused.at', { place: placeName(system, reading, flaw, words), message: flaw.message }),
  );
  return (
    <Note problems={problems} onDismiss={bench.dismissRefusal}>
      <strong>{words.say('refused')}</strong>
    </Note>
  );
}
