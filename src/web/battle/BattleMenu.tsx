import { useState, type ReactNode } from 'react';
import { LanguageChoice, SpeedChoice, ThemeChoice } from '../frame/Choices.tsx';
import { Dialog } from '../frame/Dialog.tsx';
import { IconButton } from '../frame/Icon.tsx';
import { useWords } from '../frame/words.ts';
import { useLookup } from '../rules/lookup.ts';
import { useKit } from './kit.ts';
import type { Session, Showing } from './session.ts';
import { ExportButton, ReplayLink } from './venue.tsx';

const KEYS = ['tab', 'arrows', 'turn', 'enter', 'escape', 'zoom'] as const;

interface Props {
  id: string;
  session: Session;
  showing: Showing;
}

function MenuItems({ id, session, showing, onClose }: Props & { onClose: () => void }): ReactNode {
  const words = useWords();
  const { voice, setup } = useKit();
  const lookUp = useLookup();
  const [resigning, setResigning] = useState(false);
  const { update, busy, curtain } = showing;
  // A key stays listed once it is unticked, so that a slip can be put right.
  const [routines] = useState(update.delegated);
  const seated = !busy && !curtain && showing.viewer !== null;
  return (
    <div className="menu">
      <div className="menu-actions">
        <button onClick={() => lookUp({ kind: 'book' })}>{words.say('gallery.rules')}</button>
        <ReplayLink id={id} />
        <ExportButton id={id} />
        <button disabled={!seated || update.waitingFor.length === 0} onClick={() => setResigning(true)}>
          {words.say('menu.resign')}
        </button>
      </div>
      {resigning && (
        <p className="problems row">
          {words.say('menu.resignSure')}
          <button autoFocus onClick={onClose}>
            {words.say('menu.fightOn')}
          </button>
          <button
            className="primary"
            onClick={() => {
              onClose();
              void session.request({ type: 'resign' });
            }}
          >
            {words.say('menu.resignNow')}
          </button>
        </p>
      )}
      <SpeedChoice />
      <LanguageChoice />
      <ThemeChoice />
      {routines.length > 0 && (
        <fieldset disabled={!!curtain}>
          <legend>{words.say('menu.delegated')}</legend>
          {routines.map((key) => (
            <label className="check" key={key}>
              <input
                type="checkbox"
                checked={update.delegated.includes(key)}
                onChange={({ target }) => void session.request({ type: 'delegate', key, on: target.checked })}
              />
              {voice.routine(key)}
            </label>
          ))}
        </fieldset>
      )}
      {setup.houseRules.length > 0 && (
        <p>
          {words.say('menu.houseRules', {
            names: words.list(setup.houseRules.map((name) => words.read(name))),
          })}
        </p>
      )}
      <details>
        <summary>{words.say('menu.keys')}</summary>
        <ul>
          {KEYS.map((key) => (
            <li key={key}>{words.say(`keys.${key}`)}</li>
          ))}
        </ul>
      </details>
    </div>
  );
}

export function BattleMenu(props: Props): ReactNode {
  const words = useWords();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <IconButton icon="menu" label={words.say('menu')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={words.say('menu')} onClose={close}>
          <MenuItems {...props} onClose={close} />
        </Dialog>
      )}
    </>
  );
}
