import { useCallback, type ReactNode } from 'react';
import { scenarioOf } from '../../content/pack.ts';
import { Waiting } from '../frame/Page.tsx';
import { preferences } from '../frame/preferences.ts';
import { useLoaded } from '../frame/work.ts';
import { OwnBattle } from '../own-screen/OwnBattle.tsx';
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
  if (ownScreens(fixtures.system.id)) return { id, fixtures, session: ownSession(id, report, line) };
  const { lineOf } = kitFor(fixtures, preferences.get().language);
  const { tips, sides, lesson } = scenarioOf(fixtures.setup);
  const jar = new TipJar(tips, id, lesson ? sides[0]?.id : undefined);
  return { id, fixtures, session: new Session(report, line, lineOf, jar) };
}

export function Seated({ id, fixtures, session }: Sitting): ReactNode {
  const own = ownScreens(fixtures.system.id);
  if (own) return <OwnBattle own={own} id={id} fixtures={fixtures} session={session} />;
  return (
    <WithKit fixtures={fixtures}>
      <BattleScreen id={id} session={session} />
    </WithKit>
  );
}

async function join(id: string): Promise<Sitting> {
  const { opening, report, visit } = await desk.open(id);
  return sitDown(id, await fixturesOf(opening), report, {
    send: (side, request) => desk.send(id, side, request),
    playBots: () => desk.playBots(id, visit),
  });
}

export function BattlePage({ id }: { id: string }): ReactNode {
  const { value, problems } = useLoaded(useCallback(() => join(id), [id]));
  return value ? <Seated {...value} /> : <Waiting problems={problems} />;
}
