import { useState, type ReactNode } from 'react';
import { folded } from '../../../content/sheets/spelling.ts';
import { Dialog } from '../../frame/Dialog.tsx';
import { Icon } from '../../frame/Icon.tsx';
import { address } from '../../frame/route.ts';
import type { Dial, Owner, Shelf } from '../dials.ts';
import { useLabWords } from '../messages.ts';
import { dialName, valueName } from '../naming.ts';

const ROWS_AT_ONCE = 80;

interface Props {
  label: string;
  shelves: readonly Shelf[];
  onPick: (dial: Dial) => void;
}

function OwnerRow({ owner, onPick }: { owner: Owner } & Pick<Props, 'onPick'>): ReactNode {
  const words = useLabWords();
  return (
    <li>
      <p>
        <strong>{words.read(owner.name)}</strong> {owner.fielded && <em>{words.say('dial.fielded')}</em>}
        {owner.meaning && <small>{words.read(owner.meaning)}</small>}
      </p>
      <div className="row">
        {owner.dials.map((dial) => (
          <button
            key={dial.name}
            type="button"
            aria-label={`${dialName(owner, dial, words)} ${valueName(dial, words)}`}
            onClick={() => onPick(dial)}
          >
            {dial.field && <span className="quiet">{words.read(dial.field)}</span>}{' '}
            <b>{valueName(dial, words)}</b>
          </button>
        ))}
      </div>
    </li>
  );
}

function Shelves({ shelves, onPick }: Omit<Props, 'label'>): ReactNode {
  const words = useLabWords();
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState(0);
  const [rows, setRows] = useState(ROWS_AT_ONCE);
  const matches = ({ name, meaning }: Owner): boolean =>
    [name, meaning].some((text) => text && folded(words.read(text)).includes(folded(search)));
  const found = shelves.map(({ owners }) => owners.filter(matches));
  const open = found[chosen]?.length
    ? chosen
    : Math.max(
        0,
        found.findIndex(({ length }) => length > 0),
      );
  const owners = found[open] ?? [];
  return (
    <div className="dial-picker">
      <div className="dial-search">
        <input
          type="search"
          autoFocus
          aria-label={words.say('dial.search')}
          placeholder={words.say('dial.search')}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <div className="row" role="group" aria-label={words.say('dial.shelves')}>
          {shelves.map(({ name }, shelf) => (
            <button
              key={shelf}
              type="button"
              aria-pressed={shelf === open}
              disabled={found[shelf]!.length === 0}
              onClick={() => setChosen(shelf)}
            >
              {name ? words.read(name) : words.say('dial.settings')}
            </button>
          ))}
        </div>
      </div>
      {owners.length === 0 && <p role="status">{words.say('dial.nothing')}</p>}
      <ul>
        {owners.slice(0, rows).map((owner) => (
          <OwnerRow key={owner.dials[0]!.name} owner={owner} onPick={onPick} />
        ))}
      </ul>
      {owners.length > rows && (
        <button type="button" onClick={() => setRows(rows + ROWS_AT_ONCE)}>
          {words.say('dial.more', { count: Math.min(ROWS_AT_ONCE, owners.length - rows) })}
        </button>
      )}
      <a href={address('workshop')}>{words.say('dial.workshop')}</a>
    </div>
  );
}

/** A button that opens every setting and every value on a card, to choose one. */
export function DialPicker({ label, shelves, onPick }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const pick = (dial: Dial): void => {
    setOpen(false);
    onPick(dial);
  };
  return (
    <>
      <button type="button" className="lab-add" onClick={() => setOpen(true)}>
        <Icon name="plus" />
        {label}
      </button>
      {open && (
        <Dialog wide title={label} onClose={() => setOpen(false)}>
          <Shelves shelves={shelves} onPick={pick} />
        </Dialog>
      )}
    </>
  );
}
