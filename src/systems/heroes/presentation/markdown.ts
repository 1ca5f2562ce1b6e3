import type { Chronicle, Table } from './chronicle.ts';

/** A user's words stay words: nothing in them may open a link, a tag, a list or a cell. */
function plain(text: string): string {
  return text
    .replace(/\s*[\r\n]\s*/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>|#~&]|^[-+=]/g, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

function tableText({ title, columns, rows }: Table): string {
  const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const rule = columns.map((_, column) => (column === 0 ? '---' : '---:'));
  return [
    `## ${plain(title)}\n`,
    row(columns.map(plain)),
    row(rule),
    ...rows.map((cells) => row(cells.map(plain))),
  ].join('\n');
}

export function toMarkdown({ title, verdict, summary, party, armies, turns }: Chronicle): string {
  const blocks = [
    `# ${plain(title)}`,
    `**${plain(verdict)}** ${plain(summary)}`,
    tableText(party),
    tableText(armies),
    ...turns.flatMap((turn) => [
      `## ${plain(turn.title)}`,
      turn.lines.map((line) => `- ${plain(line)}`).join('\n'),
    ]),
  ];
  return `${blocks.join('\n\n')}\n`;
}
