import type { ReactNode } from 'react';
import { Problems } from '../frame/Problems.tsx';
import { useWords } from '../frame/words.ts';
import type { Showing } from './session.ts';
import { ExportButton, useVenue } from './venue.tsx';

export function Alerts({ id, showing }: { id: string; showing: Showing }): ReactNode {
  const words = useWords();
  const venue = useVenue();
  const { saving, problems } = showing;
  return (
    <div className="alerts">
      {venue?.alerts}
      {saving !== 'saved' && (
        <div className="problems row" role="alert">
          {words.say(`saving.${saving}`)}
          {saving === 'failed' && <ExportButton id={id} />}
        </div>
      )}
      <Problems title={words.say('failed.action')} problems={problems} />
    </div>
  );
}
