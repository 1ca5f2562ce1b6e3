import { useMemo, useState, type ReactNode } from 'react';
import type { Option } from '../../engine/questions.ts';
import { folded } from '../../text/fold.ts';
import { useWords } from '../frame/words.ts';
import { Cards } from '../panel/Cards.tsx';
import { usePresenter } from './lookup.ts';

export function CardBrowser({ faces }: { faces: readonly Option[] }): ReactNode {
  const words = useWords();
  const presenter = usePresenter();
  const [sought, setSought] = useState('');
  const index = useMemo(
    () => faces.map((face) => ({ face, text: folded(`${face} ${presenter.card?.({ face }).description}`) })),
    [faces, presenter],
  );
  const found = index.filter(({ text }) => text.includes(folded(sought.trim())));
  return (
    <section className="card-browser">
      <h2>{words.say('rules.cards')}</h2>
      <div className="row">
        <label className="field">
          <span>{words.say('rules.find')}</span>
          <input type="search" value={sought} onChange={({ target }) => setSought(target.value)} />
        </label>
        <span className="quiet" role="status">
          {words.say('rules.found', { count: found.length })}
        </span>
      </div>
      <Cards cards={found} />
    </section>
  );
}
