import { useState, type ReactNode } from 'react';
import { Dialog } from '../frame/Dialog.tsx';
import { useWorkshopWords } from './shop.ts';

const LONGEST_NAME = 200;

interface Props {
  title: string;
  suggested?: string;
  /** On its button, in place of "Create". */
  action?: string;
  onName: (name: string) => void;
  onClose: () => void;
  /** Further fields. */
  children?: ReactNode;
}

/** Everything new starts with its name. */
export function NameDialog({ title, suggested = '', action, onName, onClose, children }: Props): ReactNode {
  const words = useWorkshopWords();
  const [name, setName] = useState(suggested);
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="shop-form"
        onSubmit={(event) => {
          event.preventDefault();
          onClose();
          onName(name.trim());
        }}
      >
        <label className="shop-field">
          <span>{words.say('name')}</span>
          <input
            type="text"
            autoFocus
            required
            pattern=".*\S.*"
            maxLength={LONGEST_NAME}
            value={name}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        {children}
        <button className="primary">{action ?? words.say('create')}</button>
      </form>
    </Dialog>
  );
}
