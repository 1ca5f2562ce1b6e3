import PDFDocument from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import drawSvg from 'svg-to-pdfkit';
import { toSvg, type Drawing } from '../contract/drawing.ts';
import type { FittedFace } from '../contract/printing.ts';
import type { Problem } from '../text/problem.ts';
import { trouble } from './messages.ts';
import type { Choices, Size } from './options.ts';
import { canvas, uprightSize, type Page } from './page.ts';
import { recordForm, showForm, type Form } from './pdf-forms.ts';
import type { Plan } from './plan.ts';
import { fontsFrom, type Progress, type Supplies } from './supplies.ts';
import { POINT } from './typeset/pages.ts';

/** A dash of no length is a dot in SVG, and an error to PDFKit. */
function withDots(drawing: Drawing): Drawing {
  const dashes = drawing.attributes['stroke-dasharray'];
  const dots = dashes !== undefined && {
    'stroke-dasharray': String(dashes).replace(/(?<![\d.])0(?![\d.])/g, '0.01'),
  };
  const children = drawing.children.map((child) => (typeof child === 'string' ? child : withDots(child)));
  return { ...drawing, attributes: { ...drawing.attributes, ...dots }, children };
}

/** Draws pages in their own unit, and each face of a card only once. */
class Press {
  readonly complaints = new Set<string>();
  private readonly document: PDFKit.PDFDocument;
  private readonly forms = new Map<FittedFace, Form>();

  constructor(document: PDFKit.PDFDocument) {
    this.document = document;
  }

  print({ size, cards, drawings }: Page): void {
    const { document } = this;
    document.addPage({ size: [size.width / POINT, size.height / POINT], margin: 0 });
    document.scale(1 / POINT);
    for (const card of cards) {
      const { trim, painted, turn, face } = card;
      const { width, height } = uprightSize(card);
      const form = this.formOf(face, { width, height });
      document.save().rect(painted.x, painted.y, painted.width, painted.height).fill(face.ground);
      document.translate(trim.x + trim.width / 2, trim.y + trim.height / 2).rotate(turn);
      document.translate(-width / 2, -height / 2);
      showForm(document, form);
      document.restore();
    }
    this.draw(canvas(size, ...drawings), size);
  }

  private formOf(face: FittedFace, size: Size): Form {
    const form =
      this.forms.get(face) ??
      recordForm(this.document, `Face${this.forms.size}`, size, () => this.draw(face.drawing, size));
    this.forms.set(face, form);
    return form;
  }

  private draw(drawing: Drawing, { width, height }: Size): void {
    drawSvg(this.document, toSvg(withDots(drawing)), 0, 0, {
      width,
      height,
      assumePt: true,
      preserveAspectRatio: 'none',
      fontCallback: (_, bold, italic) => (bold ? 'bold' : italic ? 'italic' : 'regular'),
      warningCallback: (warning) => this.complaints.add(warning),
    });
  }
}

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
