import type { EditorView } from '@codemirror/view';
import { useEffect, useRef, type ReactNode } from 'react';
import { FlawList } from '../Flaws.tsx';
import { useShop, useWorkshopWords } from '../shop.ts';
import { editorIn, goTo, showReading } from './editor.ts';

const PAUSE_MILLISECONDS = 500;

export function YamlTab(): ReactNode {
  const words = useWorkshopWords();
  const { bench, reading } = useShop();
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);

  useEffect(() => {
    let timer: number | undefined;
    const give = (): void => {
      if (timer === undefined) return;
      clearTimeout(timer);
      timer = undefined;
      bench.write(editor.state.doc.toString());
    };
    const editor = editorIn(host.current!, bench.work.get().reading.text, {
      label: words.say('yaml.label'),
      language: words.language,
      onType() {
        clearTimeout(timer);
        timer = window.setTimeout(give, PAUSE_MILLISECONDS);
      },
      onLeave: give,
      undo() {
        give();
        bench.undo();
      },
      redo() {
        give();
        bench.redo();
      },
    });
    view.current = editor;

    let shown: unknown;
    const follow = (): void => {
      const latest = bench.work.get().reading;
      if (latest === shown) return;
      shown = latest;
      // The editor may be in the middle of an update of its own.
      queueMicrotask(() => showReading(editor, latest, words.language));
    };
    const stop = bench.work.subscribe(follow);
    follow();
    return () => {
      stop();
      give();
      editor.destroy();
    };
  }, [bench, words]);

  return (
    <div className="yaml-tab">
      <div className="yaml-editor" ref={host} />
      <div className="shop-section">
        <p>{words.say('yaml.meaning')}</p>
        {reading.flaws.length === 0 && (
          <p role="status" className="quiet">
            {words.say('yaml.sound')}
          </p>
        )}
        <FlawList
          title={words.say('flaws', { count: reading.flaws.length })}
          flaws={reading.flaws}
          onGo={(flaw) => view.current && goTo(view.current, reading, flaw)}
        />
      </div>
    </div>
  );
}
