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
  /** TrueType files to carry for its headings and findings, which otherwise take a font of the reader's. */
  fonts?: { regular: Uint8Array; bold: Uint8Array } | undefined;
}

function fontFace(bytes: Uint8Array, weight: number): string {
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `@font-face{font-family:Alegreya;font-weight:${weight};src:url(data:font/ttf;base64,${data})}`;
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
    `<style>${PAGE_STYLE}${REPORT_STYLE}${fonts ? fontFace(fonts.regular, 400) + fontFace(fonts.bold, 700) : ''}</style></head>`,
    toSvg(body).replaceAll('</input>', ''),
    '</html>\n',
  ].join('\n');
}
