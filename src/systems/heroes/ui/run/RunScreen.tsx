import './run.css';
import { useCallback, useState, type ComponentProps, type ReactNode } from 'react';
import { Alerts } from '../../../../web/battle/Alerts.tsx';
import { useVenue } from '../../../../web/battle/venue.tsx';
import { Icon, IconButton } from '../../../../web/frame/Icon.tsx';
import { useWords } from '../../../../web/frame/words.ts';
import type { OwnScreens } from '../../../../web/own-screen/screens.ts';
import type { Entry } from '../../entries.ts';
import type { Phase } from '../../events.ts';
import { useAwake } from '../awake.ts';
import { Layout } from '../board/Layout.tsx';
import { Stage } from '../board/Stage.tsx';
import { useHeroesWords } from '../words.ts';
import { Ending } from './Ending.tsx';
import { DisplayButton } from './Menu.tsx';
import { Panels, Refused, type Panel } from './Panels.tsx';
import { PhaseDesk } from './PhaseDesk.tsx';
import { EnterContext, enterIn, useSettled } from './running.ts';

/** The game master's screen. */
export function RunScreen({ id, fixtures, session }: ComponentProps<OwnScreens['Battle']>): ReactNode {
  const app = useWords();
  const words = useHeroesWords();
  const venue = useVenue();
  const showing = useSettled(session);
  const [panel, setPanel] = useState<Panel>();
  const enter = useCallback((entry: Entry) => enterIn(session, entry), [session]);
  useAwake();
  const { update, log, refusal, busy } = showing;
  const { view, result, fault, undo } = update;
  const question = update.question?.kind === 'form' ? update.question : undefined;
  const tools = (
    <>
      {venue?.tools}
      <DisplayButton />
      <button
        aria-label={app.say('battle.undo')}
        disabled={undo === 'none'}
        onClick={() => void session.request({ type: 'undo' })}
      >
        <Icon name="undo" /> <span>{app.say('battle.undo')}</span>
      </button>
      <button className="h-narrow" onClick={() => setPanel({ name: 'log' })}>
        {words.say('run.log')}
      </button>
      <IconButton icon="menu" label={app.say('menu')} onClick={() => setPanel({ name: 'menu' })} />
    </>
  );
  return (
    <Stage id={id} fixtures={fixtures} moment={{ view, log, result }}>
      <EnterContext value={enter}>
        <Layout tools={tools}>
          <Alerts id={id} showing={showing} />
          {!panel && <Refused refusal={refusal} />}
          {fault !== null && <p className="problems">{app.say('battle.fault', { fault })}</p>}
          {question && <PhaseDesk question={question} onOpen={setPanel} />}
          {result && <Ending system={fixtures.system.id} />}
          {!question && !result && !busy && fault === null && (
            <div className="problems">{venue?.waiting ?? words.say('run.unseated')}</div>
          )}
        </Layout>
        {panel && (
          <Panels
            panel={panel}
            phase={question?.key as Phase | undefined}
            refusal={refusal}
            onOpen={setPanel}
          />
        )}
      </EnterContext>
    </Stage>
  );
}
