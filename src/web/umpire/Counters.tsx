import { useState, type ReactNode } from 'react';
import type { SystemGame } from '../../contract/system.ts';
import type { Counter, NumberCounter } from '../../contract/umpiring.ts';
import type { CounterValue } from '../../engine/override.ts';
import { folded } from '../../text/fold.ts';
import { Icon } from '../frame/Icon.tsx';
import { CardPicture } from '../panel/Cards.tsx';
import { useUmpireWords } from './words.ts';

type Count = NumberCounter<SystemGame>;

interface Props<Kind> {
  counter: Kind;
  onSet: (counter: Counter<SystemGame>, value: CounterValue) => Promise<boolean>;
}

/** A number can be typed as well. It is sent when the field is left, so that "12" is not also "1". */
function Stepper({ counter, onSet }: Props<Count>): ReactNode {
  const words = useUmpireWords();
  const { name, least, most } = counter;
  // Quick taps count on from the last one, which the host may not have answered yet.
  const [ahead, setAhead] = useState<number>();
  const value = ahead ?? counter.value;
  const change = async (to: number): Promise<void> => {
    setAhead(to);
    await onSet(counter, to);
    setAhead((latest) => (latest === to ? undefined : latest));
  };
  const [typed, setTyped] = useState<string>();
  const send = (): void => {
    if (typed && Number(typed) !== value) void change(Number(typed));
    setTyped(undefined);
  };
  // A button at its limit stays focusable, so that the keyboard keeps its place.
  const step = (by: 1 | -1): ReactNode => {
    const fits = value + by >= least && value + by <= most;
    return (
      <button
        className="icon-button"
        aria-label={words.say(by > 0 ? 'more' : 'less', { name })}
        aria-disabled={!fits}
        onClick={() => fits && void change(value + by)}
      >
        <Icon name={by > 0 ? 'plus' : 'minus'} />
      </button>
    );
  };
  return (
    <div className="field">
      <span>{words.read(name)}</span>
      <span className="umpire-stepper">
        {step(-1)}
        <input
          aria-label={words.read(name)}
          inputMode="numeric"
          maxLength={6}
          value={typed ?? value}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => /^-?\d*$/.test(target.value) && setTyped(target.value)}
          onBlur={send}
          onKeyDown={({ key }) => key === 'Enter' && send()}
        />
        {step(1)}
      </span>
    </div>
  );
}

function Field({ counter, onSet }: Props<Counter<SystemGame>>): ReactNode {
  const words = useUmpireWords();
  if (counter.kind === 'number') return <Stepper counter={counter} onSet={onSet} />;
  return (
    <label className="field">
      <span>{words.read(counter.name)}</span>
      {counter.kind === 'flag' ? (
        <input
          type="checkbox"
          checked={counter.value}
          onChange={({ target }) => void onSet(counter, target.checked)}
        />
      ) : (
        <select value={counter.value} onChange={({ target }) => void onSet(counter, target.value)}>
          {Object.entries(counter.options).map(([value, name]) => (
            <option key={value} value={value}>
              {words.read(name)}
            </option>
          ))}
        </select>
      )}
    </label>
  );
}

function CardButton({ counter, by, onSet }: Props<Count> & { by: 1 | -1 }): ReactNode {
  const words = useUmpireWords();
  const label = words.say(by > 0 ? 'giveCard' : 'takeCard', { name: counter.name });
  return (
    <button
      className="card"
      aria-label={label}
      title={label}
      onClick={() => void onSet(counter, counter.value + by)}
    >
      <CardPicture card={counter.card!} />
      <Icon name={by > 0 ? 'plus' : 'minus'} />
    </button>
  );
}

/** A whole deck is slow to draw, so it waits until it is asked for. */
function SpareCards({ cards, onSet }: { cards: Count[] } & Pick<Props<Count>, 'onSet'>): ReactNode {
  const words = useUmpireWords();
  const [open, setOpen] = useState(false);
  const [sought, setSought] = useState('');
  const found = open ? cards.filter(({ name }) => folded(words.read(name)).includes(folded(sought))) : [];
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{words.say('addCard')}</summary>
      <input
        type="search"
        aria-label={words.say('findCard')}
        placeholder={words.say('findCard')}
        value={sought}
        onChange={({ target }) => setSought(target.value)}
      />
      <div className="cards">
        {found.map((counter) => (
          <CardButton key={counter.key} counter={counter} by={1} onSet={onSet} />
        ))}
      </div>
    </details>
  );
}

function isCard(counter: Counter<SystemGame>): counter is Count {
  return counter.kind === 'number' && counter.card !== undefined;
}

export function Counters({
  counters,
  onSet,
}: { counters: Counter<SystemGame>[] } & Pick<Props<Count>, 'onSet'>): ReactNode {
  const cards = counters.filter((counter) => isCard(counter));
  const held = cards.flatMap((counter) =>
    Array.from({ length: counter.value }, (_, copy) => (
      <CardButton key={`${counter.key}/${copy}`} counter={counter} by={-1} onSet={onSet} />
    )),
  );
  const spare = cards.filter(({ value, most }) => value < most);
  return (
    <>
      {counters
        .filter((counter) => !isCard(counter))
        .map((counter) => (
          <Field key={counter.key} counter={counter} onSet={onSet} />
        ))}
      {held.length > 0 && <div className="cards">{held}</div>}
      {spare.length > 0 && <SpareCards cards={spare} onSet={onSet} />}
    </>
  );
}
