import { useCallback, type ReactNode } from 'react';
import { scenarioOf } from '../../content/pack.ts';
import { Waiting } from '../frame/Page.tsx';
import { preferences } from '../frame/preferences.ts';
import { useLoaded } from '../frame/work.ts';
import { ownScreens } from '../own-screen/screens.ts';
import { ownSession } from '../own-screen/session.ts';
import type { Report } from '../worker/battles.ts';
import { desk } from '../worker/connect.ts';
import { BattleScreen } from './BattleScreen.tsx';
import { fixturesOf, kitFor, type Fixtures } from './kit.ts';
import { Session, type Line } from './session.ts';
import { TipJar } from './tips.ts';
import { WithKit } from './WithKit.tsx';

export interface Sitting {
  id: string;
  fixtures: Fixtures;
  session: Session;
}

/** Takes a place at a battle, wherever its host runs. */
export function sitDown(id: string, fixtures: Fixtures, report: Report, line: Line): Sitting {
  const { lineOf } = kitFor(fixtures, preferences.get().language);
  const jar = new TipJar(scenarioOf(fixtures.setup).tips, id);
  return { id, fixtures, session: new Session(report, line, lineOf, jar) };
}

export function Seated({ id, fixtures, session }: Sitting): ReactNode {
  return (
    <WithKit fixtures={fixtures}>
      <BattleScreen id={id} session={session} />
    </WithKit>
  );
}

async function join(id: string): Promise<Sitting> {
  const { opening, report, visit } = await desk.open(id);
  const fixtures = await fixturesOf(opening);
  const line: Line = {
    send: (side, request) => desk.send(id, side, request),
    playBots: () => desk.playBots(id, visit),
  };
  if (ownScreens(opening.system)) return { id, fixtures, session: ownSession(id, report, line) };
  return sitDown(id, fixtures, report, line);
}

export function BattlePage({ id }: { id: string }): ReactNode {
  const { value, problems } = useLoaded(useCallback(() => join(id), [id]));
  if (!value) return <Waiting problems={problems} />;
  const own = ownScreens(value.fixtures.system.id);
  return own ? <own.Battle {...value} /> : <Seated {...value} />;
}
