import { useMemo, useState, type ReactNode } from 'react';
import { peopleIn } from '../../match/seats.ts';
import { Icon } from '../frame/Icon.tsx';
import { Store, useStore } from '../frame/store.ts';
import { useWords } from '../frame/words.ts';
import { Armies } from '../panel/Armies.tsx';
import { Panel } from '../panel/Panel.tsx';
import { Tips } from '../panel/Tips.tsx';
import { WholeLog } from '../panel/WholeLog.tsx';
import { HandlingContext, type Handling } from '../table/handling.ts';
import { Table } from '../table/Table.tsx';
import { useUmpire } from '../umpire/umpire.ts';
import { UmpireBar, UmpireButton } from '../umpire/UmpireBar.tsx';
import { UmpireSheet } from '../umpire/UmpireSheet.tsx';
import { Alerts } from './Alerts.tsx';
import { BattleMenu } from './BattleMenu.tsx';
import { Curtain } from './Curtain.tsx';
import { useAdviser } from './hint/adviser.ts';
import { HintButton, HintCard, HintMarks } from './hint/Hint.tsx';
import { suggestionOf } from './hint/suggestion.ts';
import { useKit } from './kit.ts';
import { mentionedIn } from './mentioned.ts';
import { Prompt } from './Prompt.tsx';
import type { Session } from './session.ts';
import { timeOf } from './standing.ts';
import { TopBar } from './TopBar.tsx';
import { useVenue } from './venue.tsx';

export function BattleScreen({ id, session }: { id: string; session: Session }): ReactNode {
  const words = useWords();
  const kit = useKit();
  const { table, voice, seats } = kit;
  const showing = useStore(session.showing);
  const { update, log, telling, curtain, busy, viewer, tips } = showing;
  const scene = useMemo(() => table.scene(update.view), [table, update.view]);
  const mentioned = useMemo(
    () =>
      mentionedIn(
        tips.map(({ text }) => words.read(text)),
        scene.pieces,
      ),
    [tips, words, scene],
  );
  const [handling] = useState(() => new Store<Handling>({}));
  const [looked, setLooked] = useState<{ piece: string; number: number }>();
  const umpire = useUmpire(session, showing);
  const umpiring = umpire.on && update.betweenActions === true;
  const adviser = useAdviser(busy || curtain || umpire.on ? undefined : update);
  const { hint } = adviser;
  const suggestion = useMemo(
    () =>
      hint?.state === 'given'
        ? suggestionOf(voice, scene, update.view, hint.question, hint.answer)
        : undefined,
    [hint, voice, scene, update.view],
  );
  // An opponent at another screen could not see that a hint was taken.
  const online = useVenue() !== null;
  const distantRival = online && peopleIn(seats).length > 1;

  const asked = update.question?.piece ?? scene.pieces.find(({ status }) => status === 'active')?.id;
  const inspected = umpiring
    ? umpire.held
    : looked?.number === update.number
      ? looked.piece
      : (asked ?? looked?.piece);
  const acting = curtain?.side ?? update.question?.side ?? update.waitingFor[0];
  const yours = acting === viewer && (online || peopleIn(seats).length === 1);
  const toAct =
    acting === undefined || telling
      ? ''
      : words.say(yours ? 'battle.yourTurn' : 'battle.toAct', { side: voice.side(acting) });

  return (
    <div className="battle">
      <TopBar
        standing={[...timeOf(kit, scene, telling, !!update.result), toAct, scene.score]}
        umpired={update.umpired}
      >
        {viewer !== null && (
          <button
            className="worded undo"
            disabled={busy || update.undo === 'none'}
            title={update.undo === 'pastChance' ? words.say('battle.undoPastChance') : undefined}
            onClick={() => void session.request({ type: 'undo' })}
          >
            <Icon name="undo" />
            <span>{words.say('battle.undo')}</span>
          </button>
        )}
        {viewer !== null && !distantRival && <HintButton adviser={adviser} />}
        {viewer !== null && !online && <UmpireButton umpire={umpire} />}
        <BattleMenu id={id} session={session} showing={showing} />
      </TopBar>
      <Alerts id={id} showing={showing} />
      {curtain ? (
        <Curtain key={curtain.side} {...curtain} onLift={() => session.liftCurtain()} />
      ) : (
        <HandlingContext value={handling}>
          <main className="battle-body">
            <Armies sides={scene.sides} yours={viewer} />
            <Table
              scene={scene}
              telling={telling}
              inspected={inspected}
              mentioned={mentioned}
              onInspect={(piece) =>
                umpiring ? umpire.hold(piece) : setLooked({ piece, number: update.number })
              }
            >
              {suggestion && <HintMarks suggestion={suggestion} scene={scene} />}
            </Table>
            <WholeLog log={log} />
            <div className="battle-foot">
              {umpire.on ? (
                <UmpireBar umpire={umpire} showing={showing} scene={scene} />
              ) : (
                <Prompt id={id} session={session} showing={showing} scene={scene} />
              )}
              <Panel
                scene={scene}
                inspected={inspected}
                log={log}
                sheet={
                  umpiring ? <UmpireSheet umpire={umpire} view={update.view} scene={scene} /> : undefined
                }
                moment={viewer === null ? undefined : update.number}
              >
                {!umpire.on && <Tips tips={tips} onDismiss={() => session.dismissTips()} />}
              </Panel>
            </div>
            <HintCard adviser={adviser} suggestion={suggestion} onTake={(answer) => session.answer(answer)} />
          </main>
        </HandlingContext>
      )}
    </div>
  );
}
