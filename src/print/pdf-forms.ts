/** What PDFKit keeps of the page that it is drawing on. It has no call of its own for drawing elsewhere. */
interface Surface {
  page: Pick<PDFKit.PDFPage, 'width' | 'height' | 'write'> & Resources;
  _ctm: number[];
}

type Resources = Record<'fonts' | 'xobjects' | 'ext_gstates' | 'patterns', Record<string, unknown>>;

/** A drawing that is stored once in a PDF, however often it is shown. */
export interface Form {
  name: string;
  object: PDFKit.PDFKitReference;
}

/** Catches whatever `paint` draws within a size, in place of the current page. */
export function recordForm(
  document: PDFKit.PDFDocument,
  name: string,
  { width, height }: { width: number; height: number },
  paint: () => void,
): Form {
  const surface = document as unknown as Surface;
  const { page, _ctm: matrix } = surface;
  const used: Resources = { fonts: {}, xobjects: {}, ext_gstates: {}, patterns: {} };
  const commands: string[] = [];
  surface.page = { width, height, ...used, write: (command: string) => commands.push(command) };
  surface._ctm = [1, 0, 0, 1, 0, 0];
  paint();
  Object.assign(surface, { page, _ctm: matrix });

  const object = document.ref({
    Type: 'XObject',
    Subtype: 'Form',
    BBox: [0, 0, width, height],
    Resources: {
      Font: used.fonts,
      XObject: used.xobjects,
      ExtGState: used.ext_gstates,
      Pattern: used.patterns,
    },
  });
  object.end(commands.join('\n'));
  return { name, object };
}

export function showForm(document: PDFKit.PDFDocument, { name, object }: Form): void {
  (document as unknown as Surface).page.xobjects[name] = object;
  document.addContent(`/${name} Do`);
}
