import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { FONT_FILES, type Supplies } from '../print/supplies.ts';

/** The fonts and the rasteriser, from the installed package. */
export const printSupplies: Supplies = {
  font: (style) => readFile(new URL(`../../fonts/${FONT_FILES[style]}`, import.meta.url)),
  rasteriser: () => readFile(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')),
};
