import { useState, type ReactNode } from 'react';
import { LOCALES } from '../../text/formatters.ts';
import { downloadReport } from '../frame/download-report.ts';
import { exportBattle } from '../frame/download.ts';
import { FileButton } from '../frame/FileButton.tsx';
import { IconButton } from '../frame/Icon.tsx';
import { Problems } from '../frame/Problems.tsx';
import { address, go } from '../frame/route.ts';
import { Swatch } from '../frame/Swatch.tsx';
import { useWords } from '../frame/words.ts';
import { useTask } from '../frame/work.ts';
import { Umpired } from '../umpire/Badge.tsx';
import { desk } from '../worker/connect.ts';
import type { Summary } from '../worker/shelf.ts';
import { standingOf, Sure } from './listing.tsx';

interface RowProps {
  summary: Summary;
  onExport: () => void;
  onReport: () => void;
  onDelete: () => void;
}

function BattleRow({ summary, onExport, onReport, onDelete }: RowProps): ReactNode {
  const words = useWords();
  const [deleting, setDeleting] = useState(false);
  const { id, system, scenario, sides, seats, result, savedAt } = summary;
  const when = new Date(savedAt).toLocaleString(LOCALES[words.language], {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <li>
      <div>
        <h3>
          {words.read(scenario)} {summary.umpired && <Umpired />}
        </h3>
        <p className="row">
          {sides.map((side) => (
            <span key={side.id}>
              <Swatch colour={side.colour} />{' '}
              {words.say('saved.seat', { side: side.name, kind: seats[side.id]!.kind })}
            </span>
          ))}
        </p>
        <p className="quiet">{[words.read(system), standingOf(summary, words), when].join(' · ')}</p>
      </div>
      {deleting ? (
        <Sure
          question={words.say('saved.sure')}
          yes={words.say('saved.delete')}
          onYes={onDelete}
          onNo={() => setDeleting(false)}
        />
      ) : (
        <div className="row">
          <a className="button" href={address(result ? 'replay' : 'battle', id)}>
            {words.say(result ? 'replay.watch' : 'saved.resume')}
          </a>
          {result && <button onClick={onReport}>{words.say('report')}</button>}
          <IconButton icon="download" label={words.say('export')} onClick={onExport} />
          <IconButton icon="bin" label={words.say('saved.delete')} onClick={() => setDeleting(true)} />
        </div>
      )}
    </li>
  );
}

interface Props {
  /** Absent until they have loaded. */
  battles: readonly Summary[] | undefined;
  onDeleted: (id: string) => void;
}

export function SavedBattles({ battles, onDeleted }: Props): ReactNode {
  const words = useWords();
  const importing = useTask();
  const tidying = useTask();
  const remove = async (id: string): Promise<void> => {
    await desk.discard(id);
    onDeleted(id);
  };
  return (
    <section className="saved" id="saved">
      <div className="section-head">
        <h2>{words.say('saved.title')}</h2>
        <FileButton
          label={words.say('import')}
          accept=".json,application/json"
          onFile={(file) => importing.run(async () => go(address('battle', await desk.importBattle(file))))}
        />
      </div>
      <Problems title={words.say('failed.import')} problems={importing.problems} />
      <Problems title={words.say('failed.action')} problems={tidying.problems} />
      {battles?.length === 0 && <p className="quiet">{words.say('saved.none')}</p>}
      <ul>
        {battles?.map((summary) => (
          <BattleRow
            key={summary.id}
            summary={summary}
            onExport={() => tidying.run(() => exportBattle(summary.id))}
            onReport={() => tidying.run(() => downloadReport(summary.id, words.language))}
            onDelete={() => tidying.run(() => remove(summary.id))}
          />
        ))}
      </ul>
    </section>
  );
}
