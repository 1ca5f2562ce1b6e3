import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { KEY_WIDTH, KeyMarks, PRINT } from './looks.tsx';
import { Marks } from './Marks.tsx';
import { decimal } from './numbers.ts';
import { plotOf, type Plotted } from './plot.ts';
import type { Mode } from './series.ts';
import { useOddsWords } from './words.ts';

const WIDTH = 960;
const CHART_HEIGHT = 460;
const EDGE = 24;
const HEADING = 44;
const ROW = 26;
const LONGEST_TITLE = 90;
const PNG_SCALE = 2;

/** The chart as it is shared: dark on white, with its own heading and key. */
function Picture({ plotted, mode }: { plotted: readonly Plotted[]; mode: Mode }): ReactNode {
  const words = useOddsWords();
  const plot = plotOf(plotted, mode, WIDTH - 2 * EDGE, CHART_HEIGHT);
  const height = HEADING + CHART_HEIGHT + plotted.length * ROW + EDGE;
  return (
    <svg
      width={WIDTH}
      height={height}
      viewBox={`0 0 ${WIDTH} ${height}`}
      fontFamily="sans-serif"
      fill={PRINT.ink}
    >
      <rect width={WIDTH} height={height} fill={PRINT.paper} />
      <text x={EDGE} y={HEADING - 8} fontSize={20} fontWeight={700}>
        {words.say(`heading.${mode}`)}
      </text>
      <g transform={`translate(${EDGE} ${HEADING})`}>
        <Marks plot={plot} plotted={plotted} mode={mode} inks={PRINT} />
      </g>
      {plotted.map(({ index, title, series }, row) => {
        const { mean, exact } = series.table;
        const notes = [
          title.length > LONGEST_TITLE ? `${title.slice(0, LONGEST_TITLE)}…` : title,
          mean && `${words.say('mean')} ${decimal(mean.value, words.language)}`,
          !exact && words.say('estimate'),
        ];
        return (
          <g
            key={index}
            transform={`translate(${EDGE + plot.left} ${HEADING + CHART_HEIGHT + (row + 0.6) * ROW})`}
          >
            <KeyMarks index={index} inks={PRINT} id={`key-${index}`} />
            <text x={KEY_WIDTH + 10} y={5} fontSize={15}>
              {notes.filter(Boolean).join(' · ')}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

export function svgOf(plotted: readonly Plotted[], mode: Mode): Blob {
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() => root.render(<Picture plotted={plotted} mode={mode} />));
  const text = new XMLSerializer().serializeToString(holder.firstElementChild!);
  root.unmount();
  return new Blob([text], { type: 'image/svg+xml' });
}

export async function pngOf(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
