import { yaml } from '@codemirror/lang-yaml';
import { lintGutter, setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { Annotation, EditorState, Prec, type Text as Lines } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { basicSetup } from 'codemirror';
import { readYaml, type Source } from '../../../content/source.ts';
import type { Language } from '../../../text/language.ts';
import type { Place } from '../../../text/problem.ts';
import type { Flaw, Reading } from '../model/reading.ts';
import { colouring, FRENCH_PHRASES } from './look.ts';

/** Marks a change that came from the project, such as an undo, and not from typing. */
const given = Annotation.define<true>();

interface Hooks {
  label: string;
  language: Language;
  onType: () => void;
  onLeave: () => void;
  undo: () => void;
  redo: () => void;
}

/** Undo is the project's, so that there is one history whichever tab made a change. */
export function editorIn(parent: HTMLElement, text: string, hooks: Hooks): EditorView {
  const key = (name: string, run: () => void): { key: string; run: () => true } => ({
    key: name,
    run: () => (run(), true),
  });
  return new EditorView({
    parent,
    doc: text,
    extensions: [
      Prec.highest(
        keymap.of([key('Mod-z', hooks.undo), key('Mod-Shift-z', hooks.redo), key('Mod-y', hooks.redo)]),
      ),
      basicSetup,
      yaml(),
      colouring,
      lintGutter(),
      EditorView.lineWrapping,
      EditorState.phrases.of(hooks.language === 'fr' ? FRENCH_PHRASES : {}),
      EditorView.contentAttributes.of({ 'aria-label': hooks.label, tabindex: '0' }),
      EditorView.domEventHandlers({ blur: () => hooks.onLeave() }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged && !transactions.some((transaction) => transaction.annotation(given))) hooks.onType();
      }),
    ],
  });
}

/** From a place to the end of its key or value. */
function rangeOf(lines: Lines, { line = 1, column = 1 }: Place): { from: number; to: number } {
  const { from: start, to: end, text } = lines.line(Math.min(line, lines.lines));
  const rest = text.slice(column - 1);
  const length = /^[^,}#]*/.exec(rest)![0].trimEnd().length || rest.length;
  return length > 0
    ? { from: start + column - 1, to: start + column - 1 + length }
    : { from: start, to: end };
}

function sourceOf({ own, text }: Reading): Source | undefined {
  return own && readYaml('', text);
}

function placeOf(source: Source | undefined, { path, place }: Flaw): Place {
  return place ?? source?.locate(path).place ?? {};
}

/** Shows a reading: its text, if that is not there yet, and a line under each of its problems. */
export function showReading(view: EditorView, reading: Reading, language: Language): void {
  const [shown, { text }] = [view.state.doc.toString(), reading];
  if (shown !== text) {
    let from = 0;
    while (from < text.length && shown[from] === text[from]) from++;
    const changes = { from, to: shown.length, insert: text.slice(from) };
    view.dispatch({ changes, selection: { anchor: from }, annotations: given.of(true) });
  }
  const source = reading.flaws.length > 0 ? sourceOf(reading) : undefined;
  const diagnostics = reading.flaws.map((flaw): Diagnostic => ({
    ...rangeOf(view.state.doc, placeOf(source, flaw)),
    severity: 'error',
    message: flaw.message[language],
  }));
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

export function goTo(view: EditorView, reading: Reading, flaw: Flaw): void {
  const { from, to } = rangeOf(view.state.doc, placeOf(sourceOf(reading), flaw));
  view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  view.focus();
}
