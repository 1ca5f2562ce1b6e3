import './armies.css';
import { useState, type CSSProperties, type ReactNode } from 'react';
import type { SceneSide, SceneStore } from '../../contract/scene.ts';
import { sum } from '../../dice/chance.ts';
import { Dialog } from '../frame/Dialog.tsx';
import { Icon } from '../frame/Icon.tsx';
import { Swatch } from '../frame/Swatch.tsx';
import { useWords } from '../frame/words.ts';
import { useLookup } from '../rules/lookup.ts';
import { CardPicture } from './Cards.tsx';
import { Losses } from './Losses.tsx';
import { Unrolled } from './Unrolled.tsx';

function Holdings({ store: { count, cards = [], dice, spread } }: { store: SceneStore }): ReactNode {
  if (dice) return <Unrolled dice={dice} />;
  if (!spread) return <strong>{count}</strong>;
  return (
    <span className="spread">
      {count === 0 && <strong>0</strong>}
      {cards.map((card, index) => (
        <CardPicture key={index} card={card} />
      ))}
    </span>
  );
}

function Pile({ store, onAccount }: { store: SceneStore; onAccount: () => void }): ReactNode {
  const { name, look, cards = [] } = store;
  const lookUp = useLookup();
  const faceUp = cards.some((card) => 'face' in card);
  return (
    <button
      className={faceUp ? 'pile face-up' : 'pile'}
      title={name}
      onClick={faceUp ? () => lookUp({ kind: 'cards', title: name, cards }) : onAccount}
    >
      <Icon name={look} />
      <span className="pile-name">{name}</span> <Holdings store={store} />
    </button>
  );
}

/** All that the row has no room to spell out. */
function Account({ side, onClose }: { side: SceneSide; onClose: () => void }): ReactNode {
  return (
    <Dialog title={side.name} onClose={onClose}>
      <div className="account">
        {side.stores.map((store) => (
          <p className="field" key={store.name}>
            <span>
              <Icon name={store.look} /> {store.name}
            </span>
            <span>
              <Holdings store={store} />
            </span>
          </p>
        ))}
        <Losses side={side} />
      </div>
    </Dialog>
  );
}

/** About what each part of the row measures, in rems. A side's margin holds its shield and its losses. */
const REMS = { side: 5.5, capital: 0.55, pile: 2.4, letter: 0.4, die: 2, spread: 8 };

function remsFor({ name, stores }: SceneSide): number {
  const piles = stores.map(
    ({ name, dice = [], spread }) =>
      REMS.pile + name.length * REMS.letter + dice.length * REMS.die + (spread ? REMS.spread : 0),
  );
  return REMS.side + name.length * REMS.capital + sum(piles);
}

interface Props {
  sides: readonly SceneSide[];
  /** The side that the person at the screen commands. */
  yours: string | null;
}

/** Each side's hands, decks and losses, along the table's edge. */
export function Armies({ sides, yours }: Props): ReactNode {
  const words = useWords();
  const [opened, open] = useState<string>();
  const accounted = sides.find(({ id }) => id === opened);
  return (
    <div className="armies" style={{ '--wanted': `${sum(sides.map(remsFor))}rem` } as CSSProperties}>
      {sides.map(({ id, name, colour, stores, lost }) => (
        <div className="army" key={id} role="group" aria-label={name}>
          <strong className="army-name">
            <Swatch colour={colour} /> {name}{' '}
            {id === yours && <span className="army-yours">{words.say('panel.yours')}</span>}
          </strong>
          {stores.map((store) => (
            <Pile key={store.name} store={store} onAccount={() => open(id)} />
          ))}
          {lost.length > 0 && (
            <button className="pile" onClick={() => open(id)}>
              {words.say('panel.lost', { count: lost.length })}
            </button>
          )}
        </div>
      ))}
      {accounted && <Account side={accounted} onClose={() => open(undefined)} />}
    </div>
  );
}
