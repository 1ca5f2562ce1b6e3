import type { Block, Cell, Report } from './model.ts';
import { WORDS } from './lexicon.ts';

/** Lines up rows of cells, those listed flush right. */
export type Aligner = (rows: readonly (readonly string[])[], right: readonly number[]) => string[];

const BAR_LENGTH = 24;
/** A grid wider than this would wrap, so only its first column of figures is shown. */
const WIDEST_GRID = 14;

function barOf({ bar }: Cell): string {
  return bar && bar.least === undefined
    ? '█'.repeat(Math.max(0, Math.round((bar.value / bar.most) * BAR_LENGTH)))
    : '';
}

function tableLines(
  head: readonly string[] | undefined,
  rows: readonly Cell[][],
  align: Aligner,
  ranges = true,
): string[] {
  const width = Math.max(...rows.map((row) => row.length));
  const ranged = Array.from(
    { length: width },
    (_, column) => ranges && rows.some((row) => row[column]?.range),
  );
  const spread = (cells: readonly Cell[]): string[] =>
    cells.flatMap(({ text, range = '', strong }, column) => {
      const marked = strong && /\d/.test(text) ? `* ${text}` : text;
      return ranged[column] ? [marked, range] : [marked];
    });
  const headed = rows.some((row) => row.length === 1);
  const lines = rows.map((row, index) => {
    if (row.length === 1) return [row[0]!.text];
    const [name, ...cells] = spread(row);
    const under = headed && rows.slice(0, index).some((above) => above.length === 1);
    return [under ? `  ${name}` : name!, ...cells, ...(head ? [] : [barOf(row.at(-1)!)])];
  });
  const all = head ? [spread(head.map((text) => ({ text }))), ...lines] : lines;
  const last = width + ranged.filter(Boolean).length - 1;
  return align(
    all,
    Array.from({ length: last }, (_, column) => column + 1),
  );
}

function blockLines(block: Block, align: Aligner): string[] {
  switch (block.kind) {
    case 'table':
      return tableLines(block.head, block.rows, align);
    case 'histogram':
      return tableLines(
        undefined,
        block.columns.map(({ name, cell }) => [{ text: name }, cell]),
        align,
      );
    case 'grid': {
      const narrow = block.head.length <= WIDEST_GRID;
      const kept = narrow ? undefined : 2;
      return tableLines(
        [block.corner, ...block.head].slice(0, kept),
        block.rows.map((row) => row.slice(0, kept)),
        align,
        !narrow,
      );
    }
    case 'battles':
      return align(
        block.battles.map(({ name, text }) => [name, text]),
        [],
      );
    case 'code':
      return block.text
        .trimEnd()
        .split('\n')
        .map((line) => `  ${line}`);
    default:
      return [];
  }
}

/** A report without its pictures, for a terminal. */
export function reportAsText(report: Report, align: Aligner): string[] {
  const findings = report.findings.flatMap(({ text, advice, warning }) => [
    `${warning ? '!' : '•'} ${text}`,
    ...(advice ? [`  ${advice}`] : []),
  ]);
  const sections = report.sections.flatMap(({ title, note, blocks }) => {
    const lines = blocks.flatMap((block) => blockLines(block, align));
    return lines.length === 0 && blocks.length > 0
      ? []
      : ['', title, ...(note ? [`  ${note}`] : []), ...lines];
  });
  return [
    `${report.title} · ${report.kind}`,
    report.about.join(' · '),
    ...(report.method ? [report.method] : []),
    '',
    ...findings,
    ...sections,
    '',
    WORDS[report.language].say('caveats'),
    `  ${report.caveats[0]}`,
  ];
}
