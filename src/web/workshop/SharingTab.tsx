import { useMemo, useRef, useState, type ReactNode } from 'react';
import { FileButton } from '../frame/FileButton.tsx';
import { Problems } from '../frame/Problems.tsx';
import { useTask } from '../frame/work.ts';
import { exportProject, exportTable, exportWorkbook, linkTo } from './exports.ts';
import { TextBox } from './fields/TextBox.tsx';
import { WordingField } from './fields/WordingField.tsx';
import { wordIn } from './model/cells.ts';
import { PACK_FILES, SPREADSHEETS } from './model/opening.ts';
import { useShop, useWorkshopWords } from './shop.ts';

/** Some mail and chat programs cut a link at about this length. */
const LONG_LINK = 8000;

function Link({ label, scenario }: { label: string; scenario?: string }): ReactNode {
  const words = useWorkshopWords();
  const { bench, reading } = useShop();
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const link = useMemo(() => linkTo(bench.base, reading, scenario), [bench, reading, scenario]);
  // A page served over plain HTTP has no clipboard, so the link is left selected for its reader to copy.
  const copy = (): void => {
    box.current?.select();
    if (isSecureContext)
      navigator.clipboard.writeText(link).then(
        () => setCopied(link),
        () => undefined,
      );
  };
  return (
    <div className="link-box">
      <label className="shop-field">
        <span>{label}</span>
        <input ref={box} type="text" readOnly value={link} onFocus={({ target }) => target.select()} />
      </label>
      <button onClick={copy}>
        {words.say(copied === link ? 'share.copied' : isSecureContext ? 'share.copy' : 'share.select')}
      </button>
      {link.length > LONG_LINK && <small className="flaw">{words.say('share.long')}</small>}
    </div>
  );
}

export function SharingTab({ onFile }: { onFile: (file: File) => void }): ReactNode {
  const words = useWorkshopWords();
  const shop = useShop();
  const { bench, system, project, reading, scenario } = shop;
  const { language } = words;
  const writing = useTask();
  const { own } = reading;
  const played = reading.pack.scenarios[scenario];
  const sheets = Object.entries(system.format.sheets ?? {});
  const set =
    (key: string) =>
    (value: unknown): void =>
      bench.edit([{ path: [key], value }]);

  return (
    <div className="shop-halves">
      {own && (
        <div className="shop-column">
          <section className="shop-section">
            <h2>{words.say('share.about')}</h2>
            <div className="shop-fields">
              <WordingField label={words.say('name')} value={own.name} required onChange={set('name')} />
              <WordingField
                label={words.say('share.summary')}
                value={own.summary}
                lines={2}
                onChange={set('summary')}
              />
              <label className="shop-field">
                <span>{words.say('share.version')}</span>
                <TextBox
                  value={wordIn(own.version)}
                  onCommit={(text) => set('version')(text.trim() || undefined)}
                />
              </label>
            </div>
          </section>
          <section className="shop-section">
            <h2>{words.say('share.links')}</h2>
            <p>{words.say('share.linksMeaning')}</p>
            <Link label={words.say('share.ruleLink')} />
            {played && (
              <Link label={words.say('share.scenarioLink', { scenario: played.name })} scenario={scenario} />
            )}
          </section>
        </div>
      )}
      <div className="shop-column">
        <section className="shop-section">
          <h2>{words.say('share.file')}</h2>
          <p>{words.say('share.fileMeaning')}</p>
          <p className="row">
            <button className="primary" onClick={() => exportProject(project, language)}>
              {words.say('share.export')}
            </button>
            <FileButton label={words.say('share.open')} accept={PACK_FILES} onFile={onFile} />
          </p>
        </section>
        {own && sheets.length > 0 && (
          <section className="shop-section">
            <h2>{words.say('share.sheets')}</h2>
            <p>{words.say('share.sheetsMeaning')}</p>
            <p className="row">
              <button onClick={() => writing.run(() => exportWorkbook(shop, language))}>
                {words.say('share.workbook')}
              </button>
              <FileButton label={words.say('grid.open')} accept={SPREADSHEETS} onFile={onFile} />
            </p>
            <p className="row">
              <span className="quiet">{words.say('share.csv')}</span>
              {sheets.map(([table, { name }]) => (
                <button
                  key={table}
                  className="plain"
                  onClick={() => writing.run(() => exportTable(shop, table, language))}
                >
                  {words.read(name)}
                </button>
              ))}
            </p>
            <Problems title={words.say('failed')} problems={writing.problems} />
          </section>
        )}
      </div>
    </div>
  );
}
