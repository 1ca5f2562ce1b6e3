import { useEffect, useState, type ReactNode } from 'react';
import { IconButton } from '../frame/Icon.tsx';
import { Problems } from '../frame/Problems.tsx';
import { address, go } from '../frame/route.ts';
import { useStore } from '../frame/store.ts';
import { useTask } from '../frame/work.ts';
import { ownScreens } from '../own-screen/screens.ts';
import { playtestAddress } from '../playtest/address.ts';
import { printAddress } from '../print/address.ts';
import { FIRST_SEATING } from '../setup/Seating.tsx';
import { startBattle } from '../setup/start.ts';
import { workshopAddress } from './address.ts';
import { exportProject } from './exports.ts';
import { FlawDialog } from './FlawDialog.tsx';
import { keysOf } from './model/changes.ts';
import { NO_HISTORY } from './model/history.ts';
import { entryName } from './model/naming.ts';
import { NameDialog } from './NameDialog.tsx';
import { canPlay } from './model/sound-part.ts';
import { filesFor } from './own-content.ts';
import { useShop, useWorkshopWords } from './shop.ts';

export function ProjectBar(): ReactNode {
  const words = useWorkshopWords();
  const { bench, system, project, reading, scenario, choose, leave } = useShop();
  const { saving } = useStore(bench.work);
  const { past, future } = project.history ?? NO_HISTORY;
  const [listing, setListing] = useState(false);
  const [naming, setNaming] = useState(false);
  const starting = useTask();
  const { flaws, data, pack } = reading;
  const reference = `${project.id}/${scenario}`;

  useEffect(() => {
    if (saving !== 'failed') return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [saving]);

  const play = async (): Promise<void> => {
    await bench.stored();
    if (ownScreens(system.id)) {
      go(address('new', project.id, scenario));
      return;
    }
    const files = await filesFor([reference]);
    go(await startBattle({ scenario: reference }, files, pack.scenarios[scenario]!.sides, FIRST_SEATING));
  };
  const blocked = flaws.length > 0 && !canPlay(bench.base, reading, scenario);
  const onceSound = (act: () => void) => (): void => (blocked ? setListing(true) : act());

  return (
    <header className="shop-bar">
      <div className="shop-title">
        <div className="shop-name">
          <h1>{words.read(project.name)}</h1>
          {reading.own && (
            <button className="plain" onClick={() => setNaming(true)}>
              {words.say('rename')}
            </button>
          )}
        </div>
        <small>
          <a href={workshopAddress(system.id)}>{words.say('bar.projects', { game: system.name })}</a> ·{' '}
          <span>{words.say(`saving.${saving === 'overtaken' ? 'saved' : saving}`)}</span>
        </small>
      </div>
      <div className="row">
        {flaws.length > 0 && (
          <button className="flaw-button" onClick={() => setListing(true)}>
            {words.say('flaws', { count: flaws.length })}
          </button>
        )}
        <IconButton icon="undo" label={words.say('undo')} disabled={past.length === 0} onClick={bench.undo} />
        <span className="mirrored">
          <IconButton
            icon="undo"
            label={words.say('redo')}
            disabled={future.length === 0}
            onClick={bench.redo}
          />
        </span>
      </div>
      <div className="row">
        <select
          aria-label={words.say('bar.scenario')}
          value={scenario}
          onChange={({ target }) => choose('scenarios', target.value)}
        >
          {keysOf(data.scenarios).map((id) => (
            <option key={id} value={id}>
              {entryName(system, data, 'scenarios', id, words)}
            </option>
          ))}
        </select>
        <button className="primary" disabled={!scenario} onClick={onceSound(() => starting.run(play))}>
          {words.say('playIt')}
        </button>
        <button
          disabled={!scenario}
          onClick={onceSound(() => leave(playtestAddress({ scenario: reference, run: true })))}
        >
          {words.say('playtestIt')}
        </button>
        <button
          onClick={onceSound(() => leave(printAddress({ scenario: scenario ? reference : project.id })))}
        >
          {words.say('printIt')}
        </button>
      </div>
      {saving === 'failed' && (
        <p className="problems" role="alert">
          {words.say('saving.failedMeaning')}{' '}
          <button onClick={() => exportProject(project, words.language)}>{words.say('share.export')}</button>
        </p>
      )}
      {saving === 'overtaken' && (
        <p className="problems" role="alert">
          {words.say('saving.overtaken')}
        </p>
      )}
      <Problems title={words.say('failed')} problems={starting.problems} />
      {naming && (
        <NameDialog
          title={words.say('rename')}
          action={words.say('rename')}
          suggested={words.read(project.name)}
          onName={(name) => bench.edit([{ path: ['name'], value: name }])}
          onClose={() => setNaming(false)}
        />
      )}
      {listing && flaws.length > 0 && <FlawDialog blocked={blocked} onClose={() => setListing(false)} />}
    </header>
  );
}
