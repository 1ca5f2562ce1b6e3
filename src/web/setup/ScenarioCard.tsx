import type { ReactNode } from 'react';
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
  return (
    <label className="scenario">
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
