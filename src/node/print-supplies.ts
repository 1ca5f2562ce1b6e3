import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { FONT_FILES, type Supplies } from '../print/supplies.ts';
import { installed } from './installed.ts';

/** The fonts and the rasteriser, from the installed package. */
export const printSupplies: Supplies = {
  font: (style) => readFile(installed(`fonts/${FONT_FILES[style]}`)),
  rasteriser: () => readFile(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')),
};
