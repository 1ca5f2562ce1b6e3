import { useCallback, type ReactNode } from 'react';
import { scenarioOf } from '../../content/pack.ts';
import { Waiting } from '../frame/Page.tsx';
import { preferences } from '../frame/preferences.ts';
import { useLoaded } from '../frame/work.ts';
import { desk } from '../worker/connect.ts';
import { BattleScreen } from './BattleScreen.tsx';
import { fixturesOf, kitFor, type Fixtures } from './kit.ts';
import { Session, type Send } from './session.ts';
import { TipJar } from './tips.ts';
import { WithKit } from './WithKit.tsx';

async function join(id: string): Promise<{ fixtures: Fixtures; session: Session }> {
  const { opening, report } = await desk.open(id);
  const fixtures = await fixturesOf(opening);
  const send: Send = (side, request) => desk.send(id, side, request);
  const { lineOf } = kitFor(fixtures, preferences.get().language);
  const jar = new TipJar(scenarioOf(opening.setup).tips, id);
  return { fixtures, session: new Session(report, send, lineOf, jar) };
}

export function BattlePage({ id }: { id: string }): ReactNode {
  const { value, problems } = useLoaded(useCallback(() => join(id), [id]));
  if (!value) return <Waiting problems={problems} />;
  return (
    <WithKit fixtures={value.fixtures}>
      <BattleScreen id={id} session={value.session} />
    </WithKit>
  );
}
