import { useId, type ReactNode } from 'react';
import { Hatching, Marker, Stroke, type Inks } from './looks.tsx';
import { decimal, roughPercent, share } from './numbers.ts';
import type { Plot, Plotted } from './plot.ts';
import { thinned, type Mode } from './series.ts';
import { nameOf, useOddsWords } from './words.ts';

const WIDEST_BAR = 90;
const LABELLED_BAR = 15;
const MOST_MARKERS = 40;
const LETTERS_AN_EM = 2.1;
const STALE = 0.45;

interface Props {
  plot: Plot;
  plotted: readonly Plotted[];
  mode: Mode;
  inks: Inks;
}

function Axes({ plot, plotted, inks }: Props): ReactNode {
  const words = useOddsWords();
  const all = plotted.map(({ series }) => series);
  const names = plot.ticks.map((value) => nameOf(words, value, all));
  const room = (plot.right - plot.left) / names.length;
  const size = Math.max(9, Math.min(15, ...names.map(({ length }) => (LETTERS_AN_EM * room) / length)));
  return (
    <g fontSize={14} style={{ fill: inks.quiet }}>
      {plot.levels.map((level) => (
        <g key={level} transform={`translate(0 ${plot.y(level)})`}>
          <path
            d={`M${plot.left} 0H${plot.right}`}
            style={{ stroke: level === 0 ? inks.quiet : inks.rule }}
          />
          <text x={plot.left - 6} y={4} textAnchor="end">
            {share(level, words.language)}
          </text>
        </g>
      ))}
      {plot.ticks.map((value, index) => (
        <text
          key={value}
          x={plot.x(value)}
          y={plot.bottom + 20}
          textAnchor="middle"
          fontSize={size}
          style={{ fill: inks.ink }}
        >
          {names[index]}
        </text>
      ))}
    </g>
  );
}

function Bars({ plot, plotted, mode, inks, one }: Props & { one: Plotted }): ReactNode {
  const { language } = useOddsWords();
  const id = useId();
  const width = Math.min(WIDEST_BAR, (0.82 * plot.slot) / plotted.length);
  const shift = (plotted.indexOf(one) - (plotted.length - 1) / 2) * width;
  const label = (chance: number): string =>
    width > 2 * LABELLED_BAR ? roughPercent(chance, language) : decimal(100 * chance, language, 0);
  return (
    <>
      <Hatching index={one.index} inks={inks} id={id} />
      {plot.values.map((value) => {
        const chance = one.series.chanceOf(value, mode);
        if (chance === 0) return null;
        const [x, height] = [plot.x(value) + shift, Math.max(1, plot.bottom - plot.y(chance))];
        return (
          <g key={value} transform={`translate(${x} ${plot.bottom - height})`}>
            <rect x={0.5 - width / 2} width={Math.max(1, width - 1)} height={height} fill={`url(#${id})`} />
            {width >= LABELLED_BAR && chance >= 0.005 && (
              <text
                y={-5}
                textAnchor="middle"
                fontSize={13}
                strokeWidth={3}
                paintOrder="stroke"
                style={{ fill: inks.quiet, stroke: inks.paper }}
              >
                {label(chance)}
              </text>
            )}
          </g>
        );
      })}
    </>
  );
}

function Curve({ plot, mode, inks, one }: Props & { one: Plotted }): ReactNode {
  const { outcomes } = one.series.table;
  const [least, most] = [outcomes[0]!.value, outcomes.at(-1)!.value];
  const points = plot.values
    .map((value) => ({ value, chance: one.series.chanceOf(value, mode) }))
    .filter(({ value, chance }) => chance > 0 || (value > least && value < most))
    .map(({ value, chance }) => ({ x: plot.x(value), y: plot.y(chance) }));
  const path = points.map(({ x, y }, index) => `${index === 0 ? 'M' : 'L'}${x.toFixed(1)} ${y.toFixed(1)}`);
  const markers = points.length > MOST_MARKERS || plot.slot < 10 ? MOST_MARKERS / 4 : MOST_MARKERS;
  return (
    <>
      <Stroke index={one.index} inks={inks} path={path.join('')} />
      {thinned(points, markers).map(({ x, y }) => (
        <Marker key={x} index={one.index} inks={inks} x={x} y={y} />
      ))}
    </>
  );
}

/** The chart itself, for the screen or for a picture. */
export function Marks(props: Props): ReactNode {
  const Kind = props.plot.kind === 'bars' ? Bars : Curve;
  return (
    <>
      <Axes {...props} />
      {props.plotted.map((one) => (
        <g key={one.index} className="odds-series" opacity={one.stale ? STALE : 1}>
          <Kind {...props} one={one} />
        </g>
      ))}
    </>
  );
}
