import type { ReactNode } from 'react';
import { download } from '../frame/download.ts';
import { Icon } from '../frame/Icon.tsx';
import { Problems } from '../frame/Problems.tsx';
import { useTask } from '../frame/work.ts';
import { clerk } from './calculator.ts';
import { pngOf, svgOf } from './picture.tsx';
import { plottedOf } from './plot.ts';
import type { Mode } from './series.ts';
import { sheetOf } from './sheet.ts';
import { useOddsWords } from './words.ts';
import type { Answer } from './workings.ts';

interface Props {
  answers: readonly Answer[];
  mode: Mode;
  at: number;
  /** Whether every result is in. */
  complete: boolean;
}

export function Exports({ answers, mode, at, complete }: Props): ReactNode {
  const words = useOddsWords();
  const task = useTask();
  const plotted = plottedOf(answers).filter(({ stale }) => !stale);
  const formats = {
    async csv() {
      const rows = sheetOf(words, answers, at);
      return new Blob([await clerk.ask((remote) => remote.csv(rows))], { type: 'text/csv' });
    },
    png: () => pngOf(svgOf(plotted, mode)),
    svg: () => Promise.resolve(svgOf(plotted, mode)),
  };
  return (
    <div className="row odds-exports">
      {Object.entries(formats).map(([format, make]) => (
        <button
          key={format}
          aria-label={words.say('export', { format: format.toUpperCase() })}
          disabled={!complete || plotted.length === 0}
          onClick={() => task.run(async () => download(`${words.say('file')}.${format}`, await make()))}
        >
          <Icon name="download" />
          {format.toUpperCase()}
        </button>
      ))}
      <Problems title={words.say('failed.export')} problems={task.problems} />
    </div>
  );
}
