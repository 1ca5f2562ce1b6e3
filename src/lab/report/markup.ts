import { draw, type Drawing } from '../../contract/drawing.ts';
import type { Words } from '../../text/words.ts';
import { reachOf } from './cells.ts';
import { barOf, pillarOf, swatch } from './gauges.ts';
import { WORDS, type ReportKey } from './lexicon.ts';
import type { Battles, Block, Cell, Finding, Grid, Histogram, Report, Section, Table } from './model.ts';

export interface MarkupOptions {
  /** Figures are buttons, each with `data-variant` and `data-tag` or `data-battle`, for a page to act on. */
  buttons?: boolean;
  /** Something to put under a notable battle's name. */
  film?: (variant: number, battle: number) => Drawing;
  /** The level of the title's heading. */
  level?: number;
}

const DEEPEST_TINT = 0.55;

/** A report as HTML. Users' text in it stays text. */
export class Markup {
  private readonly report: Report;
  private readonly options: MarkupOptions;
  private readonly words: Words<ReportKey>;

  constructor(report: Report, options: MarkupOptions = {}) {
    this.report = report;
    this.options = options;
    this.words = WORDS[report.language];
  }

  head(): Drawing {
    const { kind, title, about, method } = this.report;
    return draw(
      'div',
      { class: 'report-head' },
      draw('p', { class: 'report-kind' }, kind),
      this.heading(0, title),
      ...(method ? [draw('p', { class: 'report-method' }, method)] : []),
      draw('ul', { class: 'report-about' }, ...about.map((line) => draw('li', {}, line))),
    );
  }

  findings(): Drawing {
    const item = ({ text, advice, warning }: Finding, index: number): Drawing => {
      const classes = [index === 0 && !this.report.method && 'answer', warning && 'warning']
        .filter(Boolean)
        .join(' ');
      return draw(
        'li',
        { class: classes },
        draw('p', {}, text),
        ...(advice ? [draw('p', { class: 'counsel' }, advice)] : []),
      );
    };
    const list = draw('ul', { class: 'findings' }, ...this.report.findings.map(item));
    return draw(
      'section',
      { class: 'wide', 'data-section': 'findings' },
      this.heading(1, this.words.say('findings')),
      list,
    );
  }

  section({ id, title, note, wide, blocks }: Section): Drawing {
    const pictures = blocks.filter(({ kind }) => kind === 'picture').map((block) => this.block(block, title));
    const others = (keys: boolean): Drawing[] =>
      blocks
        .filter(({ kind }) => kind !== 'picture' && (kind === 'key') === keys)
        .map((block) => this.block(block, title));
    return draw(
      'section',
      { class: wide ? 'wide' : '', 'data-section': id },
      this.heading(1, title),
      ...(note ? [draw('p', { class: 'remark' }, note)] : []),
      ...others(true),
      ...(pictures.length > 0 ? [draw('div', { class: 'plates' }, ...pictures)] : []),
      ...others(false),
    );
  }

  caveats(): Drawing {
    const lines = this.report.caveats.map((line) => draw('p', {}, line));
    return draw(
      'section',
      { class: 'wide caveats', 'data-section': 'caveats' },
      this.heading(1, this.words.say('caveats')),
      ...lines,
    );
  }

  private heading(depth: number, text: string): Drawing {
    return draw(
      `h${(this.options.level ?? 1) + depth}`,
      { class: depth === 0 ? 'report-title' : 'report-heading' },
      text,
    );
  }

  private block(block: Block, title: string): Drawing {
    // What scrolls must be within reach of the keyboard.
    const scroller = (inside: Drawing): Drawing =>
      draw('div', { class: 'scroller', tabindex: 0, role: 'group', 'aria-label': title }, inside);
    switch (block.kind) {
      case 'table':
        return scroller(this.table(block));
      case 'grid':
        return scroller(this.grid(block));
      case 'histogram':
        return this.histogram(block);
      case 'picture':
        return draw(
          'figure',
          {},
          block.draw(),
          ...(block.caption ? [draw('figcaption', {}, block.caption)] : []),
        );
      case 'key':
        return draw(
          'ul',
          { class: 'colour-key' },
          ...block.entries.map(({ name, colour }) => draw('li', {}, swatch(colour), name)),
        );
      case 'battles':
        return this.battles(block);
      case 'code':
        return scroller(draw('pre', {}, block.text));
    }
  }

  private value({ text, watch, strong, label }: Cell): Drawing {
    const attributes = { class: strong ? 'value strong' : 'value', ...(label && { title: label }) };
    if (!watch || !this.options.buttons) return draw('span', attributes, text);
    const title = label ?? this.words.say('watchThese');
    return draw(
      'button',
      { ...attributes, type: 'button', title, 'data-variant': watch.variant, 'data-tag': watch.tag },
      text,
    );
  }

  private figure(cell: Cell): Drawing[] {
    return [this.value(cell), ...(cell.range ? [draw('span', { class: 'range' }, cell.range)] : [])];
  }

  private table({ head, rows }: Table): Drawing {
    const width = Math.max(...rows.map((row) => row.length));
    const barred = (column: number): boolean => rows.some((row) => row[column]?.bar);
    const ranged = (column: number): boolean => rows.some((row) => row[column]?.range);
    const kindOf = (column: number): string =>
      [barred(column) && 'barred', ranged(column) && 'ranged'].filter(Boolean).join(' ');
    // Every figure of a column gets the room of its longest, so that the bars start together.
    const longest = (column: number, part: 'text' | 'range'): number =>
      Math.max(...rows.map((row) => row[column]?.[part]?.length ?? 0));
    const rooms = Array.from(
      { length: width },
      (_, column) => `--value:${longest(column, 'text')};--range:${longest(column, 'range')}`,
    );
    const rowOf = ([name, ...cells]: Cell[]): Drawing => {
      const { text, colour, strong } = name!;
      const label = [...(colour ? [swatch(colour)] : []), strong ? draw('strong', {}, text) : text];
      if (cells.length === 0)
        return draw('tr', { class: 'subject' }, draw('th', { colspan: width }, ...label));
      const data = cells.map((cell, index) =>
        draw(
          'td',
          { class: kindOf(index + 1), style: rooms[index + 1]! },
          draw('div', {}, ...this.figure(cell), ...(cell.bar ? [barOf(cell.bar, cell.colour)] : [])),
        ),
      );
      return draw('tr', {}, draw('th', { scope: 'row' }, ...label), ...data);
    };
    const titles = head?.map((text, column) =>
      text ? draw('th', { scope: 'col', class: kindOf(column) }, text) : draw('td'),
    );
    return draw(
      'table',
      { class: 'ledger' },
      ...(titles ? [draw('thead', {}, draw('tr', {}, ...titles))] : []),
      draw('tbody', {}, ...rows.map(rowOf)),
    );
  }

  private grid({ corner, head, rows, colours }: Grid): Drawing {
    const square = (cell: Cell): Drawing => {
      if (cell.lean === undefined) return draw('td', { class: 'sum' }, ...this.figure(cell));
      const alpha = Math.round(255 * DEEPEST_TINT * Math.min(1, Math.abs(cell.lean)));
      const style = `background:${colours[cell.lean < 0 ? 0 : 1]}${alpha.toString(16).padStart(2, '0')}`;
      return draw('td', { style, class: cell.strong ? 'even' : '' }, ...this.figure(cell));
    };
    return draw(
      'table',
      { class: 'squares' },
      draw(
        'thead',
        {},
        draw('tr', {}, ...[corner, ...head].map((text) => draw('th', { scope: 'col' }, text))),
      ),
      draw(
        'tbody',
        {},
        ...rows.map(([name, ...cells]) =>
          draw('tr', {}, draw('th', { scope: 'row' }, name!.text), ...cells.map(square)),
        ),
      ),
    );
  }

  private histogram({ axis, columns }: Histogram): Drawing {
    const most = reachOf(columns.map(({ cell }) => cell.bar!));
    const items = columns.map(({ name, cell }) => {
      const { value } = cell.bar!;
      const text = value > 0 && value < 0.005 ? '<1' : String(Math.round(100 * value));
      const label = `${axis} ${name} · ${cell.text}${cell.range ? ` (${cell.range})` : ''}`;
      return draw(
        'li',
        { title: label },
        draw('span', { class: 'tick' }, name),
        pillarOf(cell.bar!, most),
        this.value({ ...cell, text, label }),
      );
    });
    return draw(
      'figure',
      {},
      draw('ol', { class: 'pillars' }, ...items),
      draw('figcaption', {}, this.words.say('histogram', { axis })),
    );
  }

  private battles({ battles }: Battles): Drawing {
    const { film, buttons } = this.options;
    const items = battles.map(({ variant, battle, name, text }, index) => {
      const title = [draw('strong', {}, name), draw('span', {}, text)];
      if (film)
        return draw(
          'li',
          {},
          draw(
            'details',
            index === 0 ? { open: '' } : {},
            draw('summary', {}, ...title),
            film(variant, battle),
          ),
        );
      const watch = {
        type: 'button',
        'data-variant': variant,
        'data-battle': battle,
        'aria-label': `${this.words.say('watch')}: ${name}`,
      };
      return draw(
        'li',
        {},
        draw('p', {}, ...title),
        ...(buttons ? [draw('button', watch, this.words.say('watch'))] : []),
      );
    });
    return draw('ul', { class: film ? 'films' : 'notable' }, ...items);
  }
}
