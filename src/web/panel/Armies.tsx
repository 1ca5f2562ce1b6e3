import type { ReactNode } from 'react';
import type { SceneSide, SceneStore } from '../../contract/scene.ts';
import { Icon } from '../frame/Icon.tsx';
import { Swatch } from '../frame/Swatch.tsx';
import { useWords } from '../frame/words.ts';
import { useLookup } from '../rules/lookup.ts';
import { CardPicture } from './Cards.tsx';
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

function Pile({ store }: { store: SceneStore }): ReactNode {
  const { name, look, cards = [] } = store;
  const lookUp = useLookup();
  const contents = (
    <>
      <Icon name={look} />
      <span className="pile-name">{name}</span> <Holdings store={store} />
    </>
  );
  return cards.some((card) => 'face' in card) ? (
    <button className="pile" title={name} onClick={() => lookUp({ kind: 'cards', title: name, cards })}>
      {contents}
    </button>
  ) : (
    <span className="pile" title={name}>
      {contents}
    </span>
  );
}

interface Props {
  sides: readonly SceneSide[];
  /** The side that the person at the screen commands. */
  yours: string | null;
}

/** Each side's hands, decks and losses, along the table's edge. */
export function Armies({ sides, yours }: Props): ReactNode {
  const words = useWords();
  return (
    <div className="armies">
      {sides.map(({ id, name, colour, stores, lost }) => (
        <div className="army" key={id} role="group" aria-label={name}>
          <strong className="army-name">
            <Swatch colour={colour} /> {name}{' '}
            {id === yours && <span className="army-yours">{words.say('panel.yours')}</span>}
          </strong>
          {stores.map((store) => (
            <Pile key={store.name} store={store} />
          ))}
          {lost.length > 0 && (
            <span className="pile" title={words.list(lost)}>
              {words.say('panel.lost', { count: lost.length })}
            </span>
          )}
        </div>
      ))}
    </div>
  );
}
