import type { ReactNode } from 'react';
import { Dialog } from '../frame/Dialog.tsx';
import { FlawList } from './Flaws.tsx';
import { keysOf } from './model/changes.ts';
import { entryName } from './model/naming.ts';
import { canPlay } from './model/sound-part.ts';
import { useShop, useWorkshopWords } from './shop.ts';

interface Props {
  /** The chosen scenario cannot be played. */
  blocked: boolean;
  onClose: () => void;
}

/** A project's problems, and the ways out: mend one, undo, or take a scenario that they do not touch. */
export function FlawDialog({ blocked, onClose }: Props): ReactNode {
  const words = useWorkshopWords();
  const { bench, system, project, reading, choose, show } = useShop();
  const { flaws, data } = reading;
  const playable = blocked ? keysOf(data.scenarios).filter((id) => canPlay(bench.base, reading, id)) : [];
  const leaving = (act: () => void) => (): void => {
    onClose();
    act();
  };
  return (
    <Dialog title={words.say('flaws', { count: flaws.length })} onClose={onClose} wide>
      <div className="shop-form">
        <FlawList
          title={words.say(blocked ? 'flaws.meaning' : 'flaws.elsewhere')}
          flaws={flaws}
          onGo={({ path }) => leaving(() => show(path))()}
        />
        <p className="row">
          {Boolean(project.history?.past.length) && (
            <button onClick={leaving(bench.undo)}>{words.say('flaws.undo')}</button>
          )}
          {playable.map((id) => (
            <button key={id} onClick={leaving(() => choose('scenarios', id))}>
              {words.say('flaws.instead', { name: entryName(system, data, 'scenarios', id, words) })}
            </button>
          ))}
        </p>
      </div>
    </Dialog>
  );
}
