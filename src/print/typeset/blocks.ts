import { stroke, transformed } from '../../contract/art/pigments.ts';
import type { Block } from '../../contract/printing.ts';
import type { PageWords } from '../messages.ts';
import { QUIET, rounded, RUBRIC } from '../page.ts';
import { wrapped, written, type Run } from './lines.ts';
import { LEADING, type Slab } from './slab.ts';
import { tableSlabs } from './table.ts';

export interface KeyItem {
  tag: string;
  text: string;
  aside: string;
}

/** The kit's own pages also have a lesser heading, and the key to a map. */
export type Passage =
  | Block
  | { kind: 'subheading'; label: string; text: string }
  | { kind: 'key'; items: readonly KeyItem[]; across: number };

export interface Measure {
  /** Of the text. */
  size: number;
  width: number;
  /** The tallest that a picture may be. */
  height: number;
  words: PageWords;
}

const WRITING_LINE = 80;

/** A paragraph's first line and its last are never left alone in a column. */
export function prose(runs: readonly Run[], size: number, width: number, indent = 0): Slab[] {
  const lines = wrapped(runs, size, width - indent);
  return lines.map((line, index) => ({
    drawings: [written(line, indent, size * 0.92, size)],
    height: LEADING * size,
    keepWithNext: index < lines.length - 1 && (index === 0 || index === lines.length - 2),
  }));
}

function spaced(gap: number, slabs: Slab[]): Slab[] {
  return slabs.map((slab, index) => (index === 0 ? { ...slab, gap } : slab));
}

function kept(slabs: Slab[]): Slab[] {
  return slabs.map((slab) => ({ ...slab, keepWithNext: true }));
}

function ruledLine(width: number, height: number, colour: string, weight: number): Slab {
  return { drawings: [stroke(`M0 ${rounded(height)}H${rounded(width)}`, colour, weight)], height };
}

function step(text: string, number: number, { size, width }: Measure): Slab[] {
  const numeral = written(
    [{ text: `${number}.`, bold: true, colour: RUBRIC }],
    size * 1.1,
    size * 0.92,
    size,
    'end',
  );
  const slabs = prose([{ text }], size, width, size * 1.5);
  return spaced(
    size * 0.25,
    slabs.map((slab, index) => (index > 0 ? slab : { ...slab, drawings: [numeral, ...slab.drawings] })),
  );
}

/** Items side by side, each after its tag. */
function keyRow(items: readonly KeyItem[], size: number, width: number): Slab[] {
  const cells = items.map(({ tag, text, aside }) =>
    wrapped(
      [{ text: tag, bold: true, colour: RUBRIC }, { text }, { text: aside, colour: QUIET }],
      size,
      width - 1.5 * size,
    ),
  );
  return Array.from({ length: Math.max(...cells.map((lines) => lines.length)) }, (_, line) => ({
    drawings: cells.flatMap((lines, index) =>
      lines[line] ? [written(lines[line], index * width + (line > 0 ? size : 0), size * 0.92, size)] : [],
    ),
    height: LEADING * size,
  }));
}

/** 1 if it fits at its true size. */
export function scaleOf(picture: Block & { kind: 'picture' }, { width, height }: Measure): number {
  return Math.min(1, width / picture.width, height / picture.height);
}

export function slabsOf(passage: Passage, measure: Measure): Slab[] {
  const { size, width, words } = measure;
  switch (passage.kind) {
    case 'heading': {
      const title = prose([{ text: passage.text, bold: true, colour: RUBRIC }], size * 1.3, width);
      return spaced(size, kept([...title, ruledLine(width, 0, RUBRIC, 1.6)]));
    }
    case 'subheading': {
      const runs = [
        { text: passage.label, bold: true, colour: RUBRIC },
        { text: passage.text, bold: true },
      ];
      return spaced(size * 0.7, kept(prose(runs, size * 1.05, width)));
    }
    case 'paragraph': {
      const { lead, text, rule } = passage;
      const runs = [
        { text: !lead || /[.:!?]$/.test(lead) ? (lead ?? '') : words.say('lead', { lead }), bold: true },
        { text },
        { text: rule ? `(${rule.replaceAll(' ', '\u00a0')})` : '', italic: true, colour: QUIET },
      ];
      return spaced(size * 0.35, prose(runs, size, width));
    }
    case 'key': {
      const { items, across } = passage;
      return Array.from({ length: Math.ceil(items.length / across) }, (_, row) =>
        keyRow(items.slice(row * across, (row + 1) * across), size * 0.95, width / across),
      ).flat();
    }
    case 'steps':
      return passage.items.flatMap((text, index) => step(text, index + 1, measure));
    case 'table': {
      const slabs = tableSlabs(passage.columns, passage.rows, size * 0.95, width);
      return [...spaced(size * 0.6, slabs), { drawings: [], height: 0, gap: size * 0.25 }];
    }
    case 'lines':
      return Array.from({ length: passage.count }, () => ruledLine(width, WRITING_LINE, '#9b9184', 1));
    case 'picture': {
      const scale = scaleOf(passage, measure);
      const drawing = transformed(`scale(${scale})`, passage.drawing);
      return [{ drawings: [drawing], height: passage.height * scale, gap: size }];
    }
  }
}
