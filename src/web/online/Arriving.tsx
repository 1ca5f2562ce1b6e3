import './online.css';
import type { ReactNode } from 'react';
import { Waiting } from '../frame/Page.tsx';
import type { Pass } from './api.ts';
import { LineNotice } from './LineNotice.tsx';
import { useArrival, VisitContext } from './visit.ts';

/** Shows its children once the server has let this pass in. */
export function Arriving({ pass, children }: { pass: Pass; children: ReactNode }): ReactNode {
  const { connection, visit, problems } = useArrival(pass);
  if (visit) return <VisitContext value={visit}>{children}</VisitContext>;
  return (
    <>
      {connection && (
        <div className="arriving">
          <LineNotice connection={connection} />
        </div>
      )}
      <Waiting problems={problems} />
    </>
  );
}
