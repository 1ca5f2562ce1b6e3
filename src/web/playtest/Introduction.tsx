import { useCallback, type ReactNode } from 'react';
import { TablePicture } from '../art/TablePicture.tsx';
import { useWords } from '../frame/words.ts';
import { useLoaded } from '../frame/work.ts';
import { desk } from '../worker/connect.ts';
import { filesFor } from '../workshop/own-content.ts';
import type { Errand } from './address.ts';
import { useLabWords } from './messages.ts';
import type { Outfit } from './worker/outfit.ts';

function Battlefield({ scenario }: { scenario: string }): ReactNode {
  const words = useWords();
  const { language } = words;
  const { value: preview } = useLoaded(
    useCallback(
      async () => desk.preview({ scenario }, await filesFor([scenario]), language),
      [scenario, language],
    ),
  );
  if (!preview) return null;
  const { name, summary, scene } = preview;
  return (
    <figure className="lab-field">
      {scene && (
        <span className="picture">
          <TablePicture scene={scene} label={words.say('picture', { scenario: name })} />
        </span>
      )}
      <figcaption>
        <strong>{words.read(name)}</strong> {summary && words.read(summary)}
      </figcaption>
    </figure>
  );
}

interface Props {
  errand: Errand;
  outfit: Outfit;
  onStudy: (study: string) => void;
}

/** What a tool will do, where its report will be. */
export function Introduction({ errand: { tool, run }, outfit, onStudy }: Props): ReactNode {
  const words = useLabWords();
  const { studies, priced, scenario } = outfit;
  if (tool === 'price' && !priced) return <p className="lead">{words.say('none.price')}</p>;
  if (tool === 'study' && studies.length === 0) return <p className="lead">{words.say('none.study')}</p>;
  return (
    <section className="lab-introduction">
      <h2>{words.say(`asks.${tool}`)}</h2>
      <p className="lead">{words.say(`about.${tool}`)}</p>
      {tool === 'study' ? (
        <ul className="lab-studies">
          {studies.map(({ id, question, method, battles }) => (
            <li key={id}>
              <button type="button" onClick={() => onStudy(id)}>
                <strong>{words.read(question)}</strong> <span>{words.read(method)}</span>{' '}
                <small>{words.say('study.battles', { battles })}</small>
              </button>
            </li>
          ))}
        </ul>
      ) : (
        // Painting the table would only delay a run that is about to take its place.
        !run && <Battlefield scenario={scenario} />
      )}
    </section>
  );
}
