import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

/** In the page's own colours, so that it follows light and dark. */
export const colouring = [
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: 'var(--accent)' },
      { tag: tags.comment, color: 'var(--quiet)', fontStyle: 'italic' },
      { tag: tags.punctuation, color: 'var(--quiet)' },
    ]),
  ),
  EditorView.theme({
    '&': { height: '100%', background: 'var(--sheet)', fontSize: '0.92rem' },
    '.cm-scroller': { lineHeight: '1.5' },
    '.cm-gutters': { background: 'var(--paper)', color: 'var(--quiet)', borderColor: 'var(--rule)' },
    '.cm-activeLine, .cm-activeLineGutter': { background: 'rgb(200 130 60 / 9%)' },
    '.cm-cursor': { borderLeftColor: 'var(--ink)' },
    '.cm-selectionBackground': { background: 'rgb(200 130 60 / 30%) !important' },
    '.cm-tooltip, .cm-panels': {
      background: 'var(--sheet)',
      color: 'var(--ink)',
      borderColor: 'var(--edge)',
    },
    '.cm-diagnostic': { fontFamily: 'var(--sans)', fontSize: '1rem' },
  }),
];

export const FRENCH_PHRASES = {
  Find: 'Chercher',
  Replace: 'Remplacer',
  next: 'suivant',
  previous: 'précédent',
  all: 'tous',
  'match case': 'respecter la casse',
  regexp: 'expression régulière',
  'by word': 'mot entier',
  replace: 'remplacer',
  'replace all': 'tout remplacer',
  close: 'fermer',
  'Fold line': 'Replier',
  'Unfold line': 'Déplier',
  'Go to line': 'Aller à la ligne',
  go: 'aller',
  Diagnostics: 'Problèmes',
  'No diagnostics': 'Aucun problème',
};
