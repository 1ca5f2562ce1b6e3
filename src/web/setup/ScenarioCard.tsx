import type { ReactNode } from 'react';
import { TablePicture } from '../art/TablePicture.tsx';
import { useWords } from '../frame/words.ts';
import type { Preview } from '../worker/lobby.ts';

interface Props {
  scenario: Preview;
  chosen: boolean;
  onChoose: () => void;
}

export function ScenarioCard({ scenario, chosen, onChoose }: Props): ReactNode {
  const words = useWords();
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
      {summary && <span className="scenario-summary">{words.read(summary)}</span>}
    </label>
  );
}
