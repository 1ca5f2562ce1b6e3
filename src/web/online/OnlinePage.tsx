import { use, useCallback, useMemo, type ReactNode } from 'react';
import { OTHER_RELEASE, type Opening, type ServedOpening } from '../../match/online.ts';
import { SYSTEMS } from '../../systems/index.ts';
import { InputError } from '../../text/problem.ts';
import { Seated, sitDown, type Sitting } from '../battle/BattlePage.tsx';
import { fixturesOf } from '../battle/kit.ts';
import type { Line } from '../battle/session.ts';
import { VenueContext, type Venue } from '../battle/venue.tsx';
import { Waiting } from '../frame/Page.tsx';
import { useStore } from '../frame/store.ts';
import { useLoaded } from '../frame/work.ts';
import type { Report as News } from '../worker/battles.ts';
import { Download, Rematch, Report, WatchReplay } from './Afterwards.tsx';
import { callAbout, type Pass } from './api.ts';
import { Arriving } from './Arriving.tsx';
import { Notices } from './Notices.tsx';
import { TableTalk } from './TableTalk.tsx';
import { useVisit, VisitContext, type Visit } from './visit.ts';
import { WaitingFor } from './WaitingFor.tsx';
import { useOnlineWords } from './words.ts';

/** A page that the browser kept from before the server's upgrade could not read its views. */
async function openingOf(pass: Pass): Promise<Opening> {
  const opening = (await (await callAbout(pass, 'setup')).json()) as ServedOpening;
  const system = await SYSTEMS[opening.system]?.();
  if (system?.rules.stateVersion !== opening.stateVersion) throw InputError.of(OTHER_RELEASE);
  return opening;
}

async function join({ pass, connection, summary }: Visit): Promise<Sitting> {
  const fixtures = await fixturesOf(await openingOf(pass));
  const reportOf = (...notices: News['deliveries'][number]['notice'][]): News => ({
    deliveries: notices.map((notice) => ({ to: summary.side, notice })),
    saving: 'saved',
  });
  const line: Line = {
    async send(_, request) {
      const refusal = await connection.send(request);
      return refusal ? reportOf({ type: 'refused', refusal }) : reportOf();
    },
  };
  const standing = connection.follow((update) => sitting.session.hear(reportOf(update)));
  const sitting = sitDown(pass.id, fixtures, reportOf(standing), line);
  return sitting;
}

function OnlineBattle(sitting: Sitting): ReactNode {
  const { session } = sitting;
  const { result, fault } = useStore(session.showing).update;
  const over = result !== null || fault !== null;
  const words = useOnlineWords();
  const flag = useVisit().asked ? `● ${words.say('list.yourMove')}` : undefined;
  const venue = useMemo(
    (): Venue => ({
      flag,
      tools: <TableTalk />,
      alerts: <Notices session={session} />,
      waiting: <WaitingFor session={session} />,
      ...(over && {
        replay: <WatchReplay />,
        report: <Report />,
        export: <Download />,
        rematch: <Rematch />,
      }),
    }),
    [session, over, flag],
  );
  return (
    <VenueContext value={venue}>
      <Seated {...sitting} />
    </VenueContext>
  );
}

function Joining(): ReactNode {
  const visit = use(VisitContext)!;
  const { value, problems } = useLoaded(useCallback(() => join(visit), [visit]));
  return value ? <OnlineBattle {...value} /> : <Waiting problems={problems} />;
}

export function OnlinePage(pass: Pass): ReactNode {
  return (
    <Arriving key={pass.token} pass={pass}>
      <Joining />
    </Arriving>
  );
}
