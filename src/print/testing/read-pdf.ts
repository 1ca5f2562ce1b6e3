import { inflateSync } from 'node:zlib';

const MILLIMETRES_A_POINT = 25.4 / 72;

export interface ReadPdf {
  /** Every object, without its stream. */
  dictionaries: string;
  /** Unpacked: Node and browsers pack the same stream differently. */
  streams: string[];
  /** In millimetres: each page, and the box in which each card on it is painted. */
  pages: { size: number[]; grounds: number[][] }[];
  /** Each run of text, as a reader would copy it. */
  texts: string[];
}

const numbersIn = (text: string): number[] => text.split(' ').map(Number);
const inMillimetres = (points: number): number => Math.round(points * MILLIMETRES_A_POINT * 100) / 100;

/** Reads back as much of a PDF of ours as the tests ask about. */
export function readPdf(bytes: Uint8Array): ReadPdf {
  const file = Buffer.from(bytes);
  const objects = new Map<string, { head: string; stream: string }>();
  const found = file.toString('latin1').matchAll(/^(\d+) 0 obj\n(.*?)\n(?:stream|endobj)\n/gms);
  for (const { 0: whole, 1: id, 2: head = '', index } of found) {
    const start = index + whole.length;
    const packed = file.subarray(start, start + Number(/\/Length (\d+)/.exec(head)?.[1]));
    objects.set(id!, {
      head,
      stream: head.includes('FlateDecode') ? inflateSync(packed).toString('latin1') : '',
    });
  }
  const dictionaries = [...objects.values()].map(({ head }) => head).join('\n');
  const named = (head: string, key: string): { head: string; stream: string } =>
    objects.get(new RegExp(`/${key} (\\d+) 0 R`).exec(head)![1]!)!;

  function charactersOf(font: string): string[] {
    const { stream } = named(named(dictionaries, font).head, 'ToUnicode');
    return [...stream.matchAll(/\[(.*)\]/g)]
      .flatMap(([, listed]) => listed!.match(/<.*?>/g)!)
      .map((codes) => String.fromCharCode(...codes.match(/\w{4}/g)!.map((code) => parseInt(code, 16))));
  }

  const fonts = new Map(
    [...new Set(dictionaries.match(/(?<=\/)F\d+/g))].map((font) => [font, charactersOf(font)]),
  );
  const texts = [...objects.values()].flatMap(({ stream }) =>
    [...stream.matchAll(/^BT\n.*?\/(F\d+) (.*?)^ET$/gms)].map(([, font, run]) =>
      (
        run!
          .match(/(?<=<)\w+/g)
          ?.join('')
          .match(/\w{4}/g) ?? []
      )
        .map((glyph) => fonts.get(font!)![parseInt(glyph, 16)])
        .join(''),
    ),
  );
  const pages = [...objects.values()]
    .filter(({ head }) => head.includes('/Type /Page\n'))
    .map(({ head }) => {
      const { stream } = named(head, 'Contents');
      const scale = Number(/cm\n([\d.]+) 0 0 \1 0 0 cm/.exec(stream)![1]);
      return {
        size: numbersIn(/MediaBox \[0 0 (.*)\]/.exec(head)![1]!).map(inMillimetres),
        grounds: [...stream.matchAll(/^q\n(.*) re\n\/DeviceRGB/gm)].map(([, box]) =>
          numbersIn(box!).map((length) => inMillimetres(length * scale)),
        ),
      };
    });
  return { dictionaries, streams: [...objects.values()].map(({ stream }) => stream), pages, texts };
}
