import { memo, useCallback, useState, type ReactNode } from 'react';
import type { Drawing } from '../../contract/drawing.ts';
import { DrawingView } from '../art/DrawingView.tsx';
import { IconButton } from '../frame/Icon.tsx';
import { useLoaded } from '../frame/work.ts';
import { previewer } from './printer.ts';
import { usePrintWords } from './words.ts';
import type { Outline } from './worker.ts';

/** How many are shown at once: a front beside its back, or a few rows of pictures. */
const AT_ONCE = { pdf: 2, png: 12, tts: 2 };

const Proof = memo(function Proof({ drawing, title }: { drawing: Drawing; title: string }): ReactNode {
  return (
    <figure className="print-proof">
      <div className="picture" role="img" aria-label={title}>
        <DrawingView drawing={drawing} aria-hidden="true" />
      </div>
      <figcaption>{title}</figcaption>
    </figure>
  );
});

/** The very drawings that the files are made from, a few at a time. */
export function Proofs({ outline, stale }: { outline: Outline; stale: boolean }): ReactNode {
  const words = usePrintWords();
  const { kind, leaves } = outline;
  const [wanted, setWanted] = useState(0);
  const [large, setLarge] = useState(false);
  const [grey, setGrey] = useState(false);
  const count = AT_ONCE[kind];
  const at = Math.min(wanted, leaves.length - 1);
  const from = at - (at % count);
  const load = useCallback(async () => {
    const drawings = await previewer.ask((press) => press.drawings(from, count));
    return (drawings ?? []).map((drawing, index) => ({
      drawing,
      number: from + index + 1,
      title: leaves[from + index] ?? '',
    }));
  }, [from, count, leaves]);
  const { value: shown = [] } = useLoaded(load);

  return (
    <section className="print-preview" aria-label={words.say('preview')} aria-busy={stale}>
      <div className="row">
        <IconButton
          icon="back"
          label={words.say('earlier')}
          disabled={from === 0}
          onClick={() => setWanted(from - count)}
        />
        <select
          aria-label={words.say('goTo')}
          value={at}
          onChange={({ target }) => setWanted(Number(target.value))}
        >
          {leaves.map((title, index) => (
            <option key={index} value={index}>
              {words.say('leaf', { number: index + 1, title })}
            </option>
          ))}
        </select>
        <IconButton
          icon="forward"
          label={words.say('later')}
          disabled={from + count >= leaves.length}
          onClick={() => setWanted(from + count)}
        />
        <button type="button" aria-pressed={grey} onClick={() => setGrey(!grey)}>
          {words.say('grey')}
        </button>
        <IconButton
          icon="magnify"
          label={words.say('enlarge')}
          pressed={large}
          onClick={() => setLarge(!large)}
        />
      </div>
      <div className="print-proofs" data-kind={kind} data-large={large} data-grey={grey}>
        {shown.map(({ drawing, number, title }, index) => (
          <Proof
            key={index}
            drawing={drawing}
            title={kind === 'pdf' ? words.say('leaf', { number, title }) : title}
          />
        ))}
      </div>
    </section>
  );
}
