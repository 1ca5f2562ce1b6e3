import PDFDocument from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import type { Problem } from '../text/problem.ts';
import { trouble } from './messages.ts';
import type { Choices } from './options.ts';
import type { Plan } from './plan.ts';
import { Press } from './press.ts';
import { fontsFrom, type Progress, type Supplies } from './supplies.ts';

export async function writePdf(
  { title, pages }: Plan,
  { backs, language }: Choices,
  supplies: Supplies,
  progress?: Progress,
): Promise<{ bytes: Uint8Array; warnings: Problem[] }> {
  const fonts = await fontsFrom(supplies);
  const document = new PDFDocument({
    autoFirstPage: false,
    // No font to start with: the usual one would not be embedded.
    font: '',
    pdfVersion: '1.7',
    lang: language,
    displayTitle: true,
    // With a fixed date, the same cards always make the same file.
    info: { Title: title, Creator: 'Sandtable', CreationDate: new Date(0) },
  });
  for (const [style, bytes] of Object.entries(fonts)) document.registerFont(style, bytes);
  askPrinter(document, backs);
  const written = toBytes(document);

  const press = new Press(document);
  for (const [index, page] of pages.entries()) {
    press.print(page);
    const before = pages[index - 1];
    if (page.part === 'cards' ? page.cards.length > 0 && !before?.cards.length : page.title !== before?.title)
      document.outline.addItem(page.title);
    progress?.(index + 1, pages.length);
  }
  document.end();
  const warnings = [...press.complaints].map((cause) => ({
    place: {},
    message: trouble('undrawn', { cause }),
  }));
  return { bytes: await written, warnings };
}

const DUPLEX = { long: 'DuplexFlipLongEdge', short: 'DuplexFlipShortEdge', fold: 'Simplex', none: 'Simplex' };

/** Readers that heed it open their print dialogue at actual size, with the right flip. */
function askPrinter(document: PDFKit.PDFDocument, backs: Choices['backs']): void {
  const root = (document as unknown as { _root: { data: { ViewerPreferences: { data: object } } } })._root;
  Object.assign(root.data.ViewerPreferences.data, { PrintScaling: 'None', Duplex: DUPLEX[backs] });
}
