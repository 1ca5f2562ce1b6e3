import { useCallback, useMemo, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { Key, SCREEN } from './looks.tsx';
import { Marks } from './Marks.tsx';
import { percent } from './numbers.ts';
import { plotOf, type Plotted } from './plot.ts';
import type { Mode, Value } from './series.ts';
import { nameOf, useOddsWords } from './words.ts';

const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

const NARROWEST = 240;

function useWidth(): [number, (element: HTMLElement) => () => void] {
  const [width, setWidth] = useState(600);
  const measure = useCallback((element: HTMLElement) => {
    const observer = new ResizeObserver(() => setWidth(Math.max(NARROWEST, element.clientWidth)));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [width, measure];
}

/** The chart, with a cursor that a pointer or the arrow keys move, and the chances under it. */
export function Chart({ plotted, mode }: { plotted: readonly Plotted[]; mode: Mode }): ReactNode {
  const words = useOddsWords();
  const [width, measure] = useWidth();
  const [pointed, setPointed] = useState<Value>();
  const height = Math.round(Math.min(400, Math.max(250, width * 0.52)));
  const plot = useMemo(() => plotOf(plotted, mode, width, height), [plotted, mode, width, height]);
  const marks = useMemo(
    () => <Marks plot={plot} plotted={plotted} mode={mode} inks={SCREEN} />,
    [plot, plotted, mode],
  );

  const { values } = plot;
  const middle = plotted[0]!.series.valueAt(0.5);
  const chosen = pointed === undefined ? -1 : values.indexOf(pointed);
  const index =
    chosen >= 0
      ? chosen
      : Math.max(
          0,
          values.findIndex((value) => value === middle || Number(value) > Number(middle)),
        );
  const cursor = values[index]!;
  const value = nameOf(
    words,
    cursor,
    plotted.map(({ series }) => series),
  );
  const heading = words.say(`cursor.${mode}`, { value });
  const chances = plotted.map(({ series }) =>
    percent(series.chanceOf(cursor, mode), words.language, series.digits),
  );
  const meanings = [...new Set(plotted.map(({ series }) => words.read(series.table.meaning)))];
  const thin = plot.kind === 'curves';
  const band = thin ? 1.5 : plot.slot;

  const point = ({ clientX, currentTarget }: PointerEvent): void => {
    const x = clientX - currentTarget.getBoundingClientRect().left;
    const away = (some: Value): number => Math.abs(plot.x(some) - x);
    setPointed(values.reduce((best, some) => (away(some) < away(best) ? some : best)));
  };
  const step = (event: KeyboardEvent): void => {
    const by = STEPS[event.key];
    if (by === undefined || event.altKey) return;
    event.preventDefault();
    setPointed(values[Math.max(0, Math.min(values.length - 1, index + by))]);
  };
  return (
    <figure className="odds-chart" ref={measure}>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        role="slider"
        tabIndex={0}
        aria-label={words.say('chart.label')}
        aria-valuemin={0}
        aria-valuemax={values.length - 1}
        aria-valuenow={index}
        aria-valuetext={[heading, ...plotted.map(({ title }, at) => `${title}: ${chances[at]!}`)].join('; ')}
        onPointerDown={point}
        onPointerMove={point}
        onKeyDown={step}
      >
        <rect
          className="odds-cursor"
          data-thin={thin}
          x={plot.x(cursor) - band / 2}
          y={0}
          width={band}
          height={thin ? plot.bottom : height}
          rx={4}
        />
        {marks}
      </svg>
      <figcaption>
        {meanings.length === 1 && <small className="odds-axis">{meanings[0]}</small>}
        <strong>{heading}</strong>
        <ul>
          {plotted.map((one, at) => (
            <li key={one.index}>
              <Key index={one.index} />
              <span>{one.title}</span>
              <strong>{chances[at]}</strong>
            </li>
          ))}
        </ul>
        {plot.trimmed && <small>{words.say('chart.trimmed')}</small>}
      </figcaption>
    </figure>
  );
}
