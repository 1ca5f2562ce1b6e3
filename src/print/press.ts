// The app’s type check reaches this file without the declarations that lie beside it.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference
/// <reference path="./pdf-libraries.d.ts" />
import drawSvg from 'svg-to-pdfkit';
import { draw, toSvg, type Drawing } from '../contract/drawing.ts';
import type { FittedFace } from '../contract/printing.ts';
import type { Size } from './options.ts';
import { canvas, uprightSize, type Page } from './page.ts';
import { recordForm, showForm, type Form } from './pdf-forms.ts';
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

/** In characters of SVG. A smaller part is as quick to draw again as to store. */
const WORTH_STORING = 300;

/** A face as layers that can be drawn one after another, with each large part on its own. */
function layersOf({ tag, attributes, children }: Drawing): string[] {
  const layers: (Drawing | string)[][] = [[]];
  for (const child of children) {
    if (toSvg(child).length < WORTH_STORING) layers.at(-1)!.push(child);
    else layers.push([child], []);
  }
  const svgs = layers
    .filter((layer) => layer.length > 0)
    .map((layer) => toSvg(draw(tag, attributes, ...layer)));
  // A part that refers to another must stay with it.
  return svgs.some((svg) => svg.includes(' id="')) ? [toSvg({ tag, attributes, children })] : svgs;
}

/** Draws pages in their own unit. Turning SVG into PDF is slow, so what cards have in common is turned once. */
export class Press {
  readonly complaints = new Set<string>();
  private readonly document: PDFKit.PDFDocument;
  private readonly faces = new Map<FittedFace, Form[]>();
  private readonly layers = new Map<string, Form>();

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
      const forms = this.formsOf(face, { width, height });
      document.save().rect(painted.x, painted.y, painted.width, painted.height).fill(face.ground);
      document.translate(trim.x + trim.width / 2, trim.y + trim.height / 2).rotate(turn);
      document.translate(-width / 2, -height / 2);
      for (const form of forms) showForm(document, form);
      document.restore();
    }
    this.draw(toSvg(withDots(canvas(size, ...drawings))), size);
  }

  private formsOf(face: FittedFace, size: Size): Form[] {
    const forms =
      this.faces.get(face) ?? layersOf(withDots(face.drawing)).map((svg) => this.formOf(svg, size));
    this.faces.set(face, forms);
    return forms;
  }

  private formOf(svg: string, size: Size): Form {
    const form =
      this.layers.get(svg) ??
      recordForm(this.document, `L${this.layers.size}`, size, () => this.draw(svg, size));
    this.layers.set(svg, form);
    return form;
  }

  private draw(svg: string, { width, height }: Size): void {
    drawSvg(this.document, svg, 0, 0, {
      width,
      height,
      assumePt: true,
      preserveAspectRatio: 'none',
      fontCallback: (_, bold, italic) => (bold ? 'bold' : italic ? 'italic' : 'regular'),
      warningCallback: (warning) => this.complaints.add(warning),
    });
  }
}
