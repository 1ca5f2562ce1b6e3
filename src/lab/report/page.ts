import { draw, toSvg, type Drawing } from '../../contract/drawing.ts';
import type { System } from '../../contract/system.ts';
import { recordBattle } from '../record.ts';
import { FilmStudio } from './film.ts';
import { WORDS } from './lexicon.ts';
import { Markup } from './markup.ts';
import type { Report } from './model.ts';
import { PAGE_STYLE, REPORT_STYLE } from './style.ts';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

export interface PageOptions {
  /** The command that makes it again. */
  command?: string | undefined;
  /** Files to carry, without which the page takes fonts of the reader's: Alegreya, and Alegreya Sans for its tables. */
  fonts?: (Faces & { sans?: Faces }) | undefined;
}

interface Faces {
  regular: Uint8Array;
  bold: Uint8Array;
}

function fontFaces(family: string, format: string, faces: Faces | undefined): string {
  const face = (bytes: Uint8Array, weight: number): string => {
    const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
    return `@font-face{font-family:'${family}';font-weight:${weight};src:url(data:font/${format};base64,${data})}`;
  };
  return faces ? face(faces.regular, 400) + face(faces.bold, 700) : '';
}

/** One HTML file that loads nothing and runs no script. Its notable battles are fought again, to be drawn turn by turn. */
export function reportAsHtml(system: System, report: Report, { command, fonts }: PageOptions = {}): string {
  const { language, title, kind, variants } = report;
  const studio = new FilmStudio(system, language);
  const film = (variant: number, battle: number): Drawing =>
    studio.film(recordBattle(system, variants[variant]!.plan, battle));
  const markup = new Markup(report, { film });
  const sections = report.sections.map((section) => markup.section(section));
  const body = draw(
    'body',
    {},
    draw('main', { class: 'report' }, markup.head(), markup.findings(), ...sections, markup.caveats()),
    draw('footer', {}, WORDS[language].say('madeWith'), ...(command ? [draw('code', {}, command)] : [])),
    studio.props(),
  );
  return [
    `<!doctype html><html lang="${language}"><head><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    toSvg(draw('title', {}, `${title} · ${kind}`)),
    `<style>${PAGE_STYLE}${REPORT_STYLE}${fontFaces('Alegreya', 'ttf', fonts)}${fontFaces('Alegreya Sans', 'woff2', fonts?.sans)}</style></head>`,
    toSvg(body).replaceAll('</input>', ''),
    '</html>\n',
  ].join('\n');
}
