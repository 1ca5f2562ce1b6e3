import { useId, type ReactNode } from 'react';

/** A line of the box is known by a colour, a dash, a marker and a hatching, so that any one of them is enough. */
interface Look {
  light: string;
  dark: string;
  dash?: string;
  marker: string;
  /** Drawn in the paper's colour over a tile of six by six. */
  hatch?: string;
}

const LOOKS: readonly Look[] = [
  { light: '#9c3a22', dark: '#ee9b78', marker: 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0' },
  {
    light: '#2a5d8f',
    dark: '#85b6e6',
    dash: '8 4',
    marker: 'M-3.5-3.5h7v7h-7z',
    hatch: 'M0 6L6 0M-1 1l2-2M5 7l2-2',
  },
  { light: '#3b7040', dark: '#92c98f', dash: '2 4', marker: 'M0-5L5 4H-5z', hatch: 'M2 3h2M3 2v2' },
  { light: '#8f6508', dark: '#e3c067', dash: '10 4 2 4', marker: 'M0-5l5 5-5 5-5-5z', hatch: 'M0 3h6' },
  {
    light: '#6f4690',
    dark: '#c6a4e6',
    dash: '14 4',
    marker: 'M0 5L5-4H-5z',
    hatch: 'M0 0l6 6M5-1l2 2M-1 5l2 2',
  },
  {
    light: '#17706f',
    dark: '#6fcbc5',
    dash: '4 4',
    marker: 'M-2-5h4v3h3v4h-3v3h-4v-3h-3v-4h3z',
    hatch: 'M0 0l6 6M0 6l6-6',
  },
  { light: '#a33669', dark: '#f09ac0', dash: '8 4 2 4 2 4', marker: 'M5 0L-4 5V-5z', hatch: 'M3 0v6' },
  { light: '#4a443b', dark: '#cfc6b5', dash: '2 8', marker: 'M-5 0L4 5V-5z', hatch: 'M0 3h6M3 0v6' },
];

/** An exported picture has no style sheet to take its colours from. */
export interface Inks {
  paper: string;
  ink: string;
  quiet: string;
  rule: string;
  of: (index: number) => string;
}

export const SCREEN: Inks = {
  paper: 'var(--sheet)',
  ink: 'var(--ink)',
  quiet: 'var(--quiet)',
  rule: 'var(--rule)',
  of: (index) => `light-dark(${LOOKS[index]!.light}, ${LOOKS[index]!.dark})`,
};

export const PRINT: Inks = {
  paper: '#ffffff',
  ink: '#2b2118',
  quiet: '#62543f',
  rule: '#e2d9c4',
  of: (index) => LOOKS[index]!.light,
};

interface Props {
  index: number;
  inks: Inks;
}

export function Hatching({ index, inks, id }: Props & { id: string }): ReactNode {
  return (
    <pattern id={id} width={6} height={6} patternUnits="userSpaceOnUse">
      <rect width={6} height={6} style={{ fill: inks.of(index) }} />
      <path d={LOOKS[index]!.hatch} strokeWidth={1.1} style={{ stroke: inks.paper }} />
    </pattern>
  );
}

export function Stroke({ index, inks, path }: Props & { path: string }): ReactNode {
  const { dash } = LOOKS[index]!;
  const style = { stroke: inks.of(index) };
  return (
    <path
      d={path}
      fill="none"
      strokeWidth={2.4}
      strokeLinejoin="round"
      strokeDasharray={dash}
      style={style}
    />
  );
}

export function Marker({ index, inks, x, y }: Props & { x: number; y: number }): ReactNode {
  const style = { fill: inks.of(index), stroke: inks.paper };
  return <path d={LOOKS[index]!.marker} transform={`translate(${x} ${y})`} strokeWidth={0.8} style={style} />;
}

export const KEY_WIDTH = 50;

/** The hatching, then the stroke and its marker, along y = 0. */
export function KeyMarks({ index, inks, id }: Props & { id: string }): ReactNode {
  return (
    <>
      <Hatching index={index} inks={inks} id={id} />
      <rect y={-7} width={14} height={14} rx={2} fill={`url(#${id})`} />
      <Stroke index={index} inks={inks} path={`M18 0H${KEY_WIDTH}`} />
      <Marker index={index} inks={inks} x={34} y={0} />
    </>
  );
}

export function Key({ index }: { index: number }): ReactNode {
  return (
    <svg
      className="odds-key"
      viewBox={`0 -8 ${KEY_WIDTH} 16`}
      width={KEY_WIDTH}
      height={16}
      aria-hidden="true"
    >
      <KeyMarks index={index} inks={SCREEN} id={useId()} />
    </svg>
  );
}
