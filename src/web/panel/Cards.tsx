import './cards.css';
import { useMemo, type ReactNode } from 'react';
import type { CardFace } from '../../contract/presenter.ts';
import type { SceneCard } from '../../contract/scene.ts';
import { DrawingView } from '../art/DrawingView.tsx';
import { useLookup, usePresenter } from '../rules/lookup.ts';

function useFace(card: SceneCard): CardFace | undefined {
  const presenter = usePresenter();
  const face = 'face' in card ? card.face : undefined;
  const back = 'back' in card ? card.back : '';
  // Each scene makes new card objects, so the drawing is kept by their values.
  return useMemo(() => presenter.card?.(face === undefined ? { back } : { face }), [presenter, face, back]);
}

export function CardPicture({ card }: { card: SceneCard }): ReactNode {
  const face = useFace(card);
  return (
    face && (
      <DrawingView drawing={face.drawing} className="card-picture" role="img" aria-label={face.description} />
    )
  );
}

export function LargeCard({ card }: { card: SceneCard }): ReactNode {
  const face = useFace(card);
  return (
    face && (
      <figure className="large-card">
        <DrawingView drawing={face.drawing} className="card-picture" role="img" aria-label={face.name} />
        <figcaption>{face.description}</figcaption>
      </figure>
    )
  );
}

function CardButton({ card }: { card: SceneCard }): ReactNode {
  const lookUp = useLookup();
  const title = useFace(card)?.name ?? '';
  return (
    <button className="card" onClick={() => lookUp({ kind: 'cards', title, cards: [card] })}>
      <CardPicture card={card} />
    </button>
  );
}

/** Small cards. A tap enlarges one that is face up. */
export function Cards({ cards }: { cards: readonly SceneCard[] }): ReactNode {
  return (
    <div className="cards">
      {cards.map((card, index) =>
        'face' in card ? (
          <CardButton key={index} card={card} />
        ) : (
          <span key={index} className="card back">
            <CardPicture card={card} />
          </span>
        ),
      )}
    </div>
  );
}
