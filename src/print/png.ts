import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { draw, toSvg } from '../contract/drawing.ts';
import type { Picture } from './pictures.ts';
import { fontsFrom, type PrintedFile, type Progress, type Supplies } from './supplies.ts';

/** The rasteriser can be started only once. */
let started: Promise<void> | undefined;

function start(supplies: Supplies): Promise<void> {
  started ??= supplies
    .rasteriser()
    .then((bytes) => initWasm(bytes))
    .catch((error: unknown) => {
      // In a browser the file may fail to arrive once and come the next time.
      started = undefined;
      throw error;
    });
  return started;
}

function checksum(bytes: Uint8Array): number {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}

const HEADER_BYTES = 33;
const INCHES_A_METRE = 1000 / 25.4;

/** Adds the chunk by which other programs know a picture's true size. */
function withResolution(png: Uint8Array, dpi: number): Uint8Array {
  const chunk = new Uint8Array(21);
  const view = new DataView(chunk.buffer);
  view.setUint32(0, 9);
  chunk.set(new TextEncoder().encode('pHYs'), 4);
  for (const place of [8, 12]) view.setUint32(place, Math.round(dpi * INCHES_A_METRE));
  view.setUint8(16, 1);
  view.setUint32(17, checksum(chunk.subarray(4, 17)));
  const whole = new Uint8Array(png.length + chunk.length);
  whole.set(png.subarray(0, HEADER_BYTES));
  whole.set(chunk, HEADER_BYTES);
  whole.set(png.subarray(HEADER_BYTES), HEADER_BYTES + chunk.length);
  return whole;
}

export async function writePngs(
  pictures: readonly Picture[],
  supplies: Supplies,
  progress?: Progress,
): Promise<PrintedFile[]> {
  const [fonts] = await Promise.all([fontsFrom(supplies), start(supplies)]);
  const font = { fontBuffers: Object.values(fonts), defaultFontFamily: 'Alegreya' };
  return pictures.map((picture, index) => {
    const { name, width, height, dpi } = picture;
    const { attributes, children } = picture.drawing();
    const svg = draw('svg', { ...attributes, width, height, preserveAspectRatio: 'none' }, ...children);
    const painter = new Resvg(toSvg(svg), { font });
    const image = painter.render();
    const png = image.asPng();
    image.free();
    painter.free();
    progress?.(index + 1, pictures.length);
    return { name, bytes: dpi ? withResolution(png, dpi) : png };
  });
}
