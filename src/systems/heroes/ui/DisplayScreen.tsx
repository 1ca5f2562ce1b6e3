import './display.css';
import type { ComponentProps, ReactNode } from 'react';
import { IconButton } from '../../../web/frame/Icon.tsx';
import type { OwnScreens } from '../../../web/own-screen/screens.ts';
import { useAwake } from './awake.ts';
import { Armies } from './board/Armies.tsx';
import { ExploitCard } from './board/Card.tsx';
import { Verdict } from './board/ChronicleView.tsx';
import { Party } from './board/Party.tsx';
import { Stage, useStage } from './board/Stage.tsx';
import { useHeroesWords } from './words.ts';

const RECENT_LINES = 10;

function Recent(): ReactNode {
  const { log, voice } = useStage();
  const lines = log.map((happening, index) => ({ index, ...voice.line(happening) }));
  return (
    <ol className="h-recent">
      {lines
        .filter(({ weight }) => weight === 'major' || weight === 'heading')
        .slice(-RECENT_LINES)
        .map(({ index, text, weight }) => (
          <li key={index} className={weight}>
            {text}
          </li>
        ))}
    </ol>
  );
}

function fillScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

function Display(): ReactNode {
  const words = useHeroesWords();
  const { content, view, result } = useStage();
  useAwake();
  return (
    <main className="h-display">
      <title>{`${words.say('run.display')} · ${words.read(content.name)}`}</title>
      <header>
        <h1>{words.read(content.name)}</h1>
        <p>{words.say('log.turn', { turn: view.turn })}</p>
        {document.fullscreenEnabled && (
          <IconButton icon="fit" label={words.say('display.fill')} onClick={fillScreen} />
        )}
      </header>
      <Armies />
      <Party />
      {view.exploit && <h2 className="unseen">{words.say('phase.opportunity')}</h2>}
      {result ? <Verdict /> : view.exploit ? <ExploitCard exploit={view.exploit} /> : <Recent />}
    </main>
  );
}

/** For the players. It is given an onlooker's view and log, and so has none of the game master's secrets to show. */
export function DisplayScreen({ id, fixtures, frame }: ComponentProps<OwnScreens['Display']>): ReactNode {
  return (
    <Stage id={id} fixtures={fixtures} moment={frame}>
      <Display />
    </Stage>
  );
}
