import './chronicle.css';
import { useState, type ReactNode } from 'react';
import { download } from '../../../../web/frame/download.ts';
import { Icon } from '../../../../web/frame/Icon.tsx';
import { chronicleOf, type Chronicle, type Table } from '../../presentation/chronicle.ts';
import { toMarkdown } from '../../presentation/markdown.ts';
import { useHeroesWords } from '../words.ts';
import { useStage } from './Stage.tsx';

function useChronicle(): Chronicle {
  const words = useHeroesWords();
  const stage = useStage();
  return chronicleOf(stage.content, words, stage);
}

function Roll({ table: { title, columns, rows } }: { table: Table }): ReactNode {
  return (
    <table aria-label={title}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Who won, and what each character takes away. */
export function Verdict(): ReactNode {
  const { verdict, summary, party } = useChronicle();
  return (
    <section className="h-verdict">
      <h2>{verdict}</h2>
      <p>{summary}</p>
      <Roll table={party} />
    </section>
  );
}

export function Story(): ReactNode {
  return (
    <div className="h-story">
      {useChronicle().turns.map(({ title, lines }) => (
        <section key={title}>
          <h3>{title}</h3>
          {lines.map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </section>
      ))}
    </div>
  );
}

export function ChronicleButtons(): ReactNode {
  const words = useHeroesWords();
  const chronicle = useChronicle();
  const [copied, setCopied] = useState<boolean>();
  const name = `${chronicle.title.replace(/[^\p{L}\p{N}]+/gu, '-').toLowerCase()}.md`;
  const save = (): void => download(name, new Blob([toMarkdown(chronicle)], { type: 'text/markdown' }));
  const copy = (): void =>
    void navigator.clipboard.writeText(toMarkdown(chronicle)).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  return (
    <>
      <button className="primary" onClick={save}>
        <Icon name="download" /> {words.say('chronicle.save')}
      </button>
      {/* There is no clipboard over plain HTTP. */}
      {'clipboard' in navigator && (
        <button aria-live="polite" onClick={copy}>
          {words.say('chronicle.copy', { copied: String(copied) })}
        </button>
      )}
    </>
  );
}
