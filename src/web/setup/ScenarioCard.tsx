import { useEffect, useRef, type ReactNode } from 'react';
import type { Text } from '../../text/language.ts';
import { TablePicture } from '../art/TablePicture.tsx';
import { useWords } from '../frame/words.ts';
import type { Preview } from '../worker/lobby.ts';
import { useSetupWords } from './messages.ts';

interface Props {
  scenario: Preview;
  /** The name of the user's project that it is from. */
  project: Text | undefined;
  chosen: boolean;
  onChoose: () => void;
}

export function ScenarioCard({ scenario, project, chosen, onChoose }: Props): ReactNode {
  const words = useWords();
  const own = useSetupWords();
  const { name, summary, minutes, lesson, scene } = scenario;
  const card = useRef<HTMLLabelElement>(null);
  useEffect(() => {
    // Where the scenarios are one sliding row. The page itself stays where it is.
    const { current } = card;
    const row = current!.parentElement!;
    if (chosen) row.scrollLeft = current!.offsetLeft - (row.clientWidth - current!.offsetWidth) / 2;
  }, [chosen]);
  return (
    <label className="scenario" ref={card}>
      <span className="picture" aria-hidden="true">
        {scene && <TablePicture scene={scene} label={words.say('picture', { scenario: name })} />}
      </span>
      <span className="scenario-name">
        <input type="radio" name="scenario" checked={chosen} onChange={onChoose} />
        <strong>{words.read(name)}</strong>
        <span className="quiet">{words.say('setup.minutes', { minutes, lesson: String(lesson) })}</span>
      </span>
      {project && <span className="scenario-summary own">{own.say('ownPack', { name: project })}</span>}
      {summary && <span className="scenario-summary">{words.read(summary)}</span>}
    </label>
  );
}
