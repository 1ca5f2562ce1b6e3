export const FONT_FILES = {
  regular: 'alegreya-regular.ttf',
  bold: 'alegreya-bold.ttf',
  italic: 'alegreya-italic.ttf',
} as const;

export type FontStyle = keyof typeof FONT_FILES;

/** The files that printing needs. Node reads them from the disk, and a browser fetches them. */
export interface Supplies {
  font(style: FontStyle): Promise<Uint8Array>;
  /** `index_bg.wasm` of `@resvg/resvg-wasm`. Only pictures need it. */
  rasteriser(): Promise<Uint8Array>;
}

export async function fontsFrom(supplies: Supplies): Promise<Record<FontStyle, Uint8Array>> {
  const [regular, bold, italic] = await Promise.all([
    supplies.font('regular'),
    supplies.font('bold'),
    supplies.font('italic'),
  ]);
  return { regular, bold, italic };
}

export interface PrintedFile {
  name: string;
  bytes: Uint8Array;
}

/** Told after each page or picture. */
export type Progress = (done: number, total: number) => void;
