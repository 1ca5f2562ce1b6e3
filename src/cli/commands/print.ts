import { extname, join } from 'node:path';
import { placeIn, type Source } from '../../content/source.ts';
import { isFolder, writeFile } from '../../node/disk.ts';
import { printSupplies } from '../../node/print-supplies.ts';
import { readOptions, type Part, type PrintOptions } from '../../print/options.ts';
import { print as printSubject, printAlignmentTest, zipped, type Printout } from '../../print/print.ts';
import type { PrintedFile } from '../../print/supplies.ts';
import type { Language } from '../../text/language.ts';
import { describeProblem, InputError, type Problem } from '../../text/problem.ts';
import { textsFrom } from '../../text/words.ts';
import { findSubject, type SubjectOptions } from '../print-subject.ts';
import { startProgress, type Progress } from '../progress.ts';
import { EXIT, print, printJson, warnOf, type ExitCode } from '../terminal.ts';

interface Flags extends SubjectOptions, Omit<PrintOptions, 'only' | 'kit'> {
  pack?: string;
  out?: string;
  kit?: boolean;
  parts?: string;
  only?: string;
  alignmentTest?: boolean;
}

const text = textsFrom({
  noSubject: {
    en: 'Name a pack or a scenario to print, such as attrition or attrition/ford.',
    fr: 'Nommez un paquet ou un scénario à imprimer, comme attrition ou attrition/ford.',
  },
  noFile: {
    en: 'Name what to write: a file ending in .pdf, .png or .zip, or a folder with --format png or tts.',
    fr: 'Nommez la sortie : un fichier terminé par .pdf, .png ou .zip, ou un dossier avec --format png ou tts.',
  },
  mismatch: {
    en: '{format, select, pdf {A PDF needs a name that ends in .pdf} other {Pictures need a .png, a .zip or a folder}}, not “{out}”.',
    fr: '{format, select, pdf {Un PDF demande un nom terminé par .pdf} other {Des images demandent un .png, un .zip ou un dossier}}, et non « {out} ».',
  },
  printing: { en: 'Printing', fr: 'Impression' },
  wrotePdf: {
    en: 'Wrote {out}: “{title}”, {cards, plural, =0 {} one {# card, } other {# cards, }}{pages, plural, one {# page} other {# pages}}. Print it at actual size.',
    fr: 'Fichier écrit : {out}. « {title} », {cards, plural, =0 {} one {# carte, } other {# cartes, }}{pages, plural, one {# page} other {# pages}}. Imprimez-le en taille réelle.',
  },
  wrotePictures: {
    en: 'Wrote {out}: “{title}”, {cards, plural, one {# card} other {# cards}} in {files, plural, one {# file} other {# files}}.',
    fr: 'Écrit : {out}. « {title} », {cards, plural, one {# carte} other {# cartes}} en {files, plural, one {# fichier} other {# fichiers}}.',
  },
});

function optionsFrom(flags: Flags, out: string, language: Language): PrintOptions {
  const ending = extname(out).toLowerCase();
  const isPictures =
    ending === '.png' || ending === '.zip' || (out !== '' && (ending === '' || isFolder(out)));
  if (!out || (ending !== '.pdf' && (!isPictures || (ending === '' && !flags.format))))
    throw InputError.of(text('noFile'), { path: '--out' });
  const options = {
    ...flags,
    format: flags.format ?? (isPictures ? 'png' : 'pdf'),
    kit: (flags.parts?.split(',') as Part[] | undefined) ?? flags.kit,
    only: flags.only?.split(','),
    language,
  };
  const { format } = readOptions(options);
  if ((format === 'pdf') === isPictures || (flags.alignmentTest && isPictures))
    throw InputError.of(text('mismatch', { format: isPictures ? 'pdf' : format, out }), { path: '--out' });
  return options;
}

/** `cards.png` stands for `cards-001-levy.png` and the rest, unless there is only one. */
async function write(out: string, files: readonly PrintedFile[]): Promise<string[]> {
  const ending = extname(out).toLowerCase();
  const pathOf = (name: string): string => {
    if (ending !== '.png' && ending !== '.pdf') return join(out, name);
    return files.length === 1 ? out : `${out.slice(0, -ending.length)}-${name}`;
  };
  const written =
    ending === '.zip'
      ? [{ name: out, bytes: await zipped(files) }]
      : files.map(({ name, bytes }) => ({ name: pathOf(name), bytes }));
  for (const { name, bytes } of written) await writeFile(name, bytes);
  return written.map(({ name }) => name);
}

function located({ place, message }: Problem, sources: readonly Source[]): Problem {
  return { place: place.path ? placeIn(sources, place.path.split('.')) : place, message };
}

async function printed(flags: Flags, options: PrintOptions, language: Language): Promise<Printout> {
  if (flags.alignmentTest) return printAlignmentTest(options, printSupplies);
  if (flags.pack === undefined) throw InputError.of(text('noSubject'));
  const { subject, sources, own } = await findSubject(flags.pack, flags, Boolean(options.kit));
  let bar: Progress | undefined;
  try {
    const printout = await printSubject(
      subject,
      { ...options, only: options.only ?? own },
      printSupplies,
      (done, total) => {
        bar ??= startProgress(text('printing')[language], total, language);
        bar.update(done);
      },
    );
    return { ...printout, warnings: printout.warnings.map((warning) => located(warning, sources)) };
  } finally {
    bar?.stop();
  }
}

/** The library names an option as its own callers write it. */
function inFlags(error: unknown, flags: Flags): unknown {
  if (!(error instanceof InputError)) return error;
  const flagOf = (path: string): string =>
    path === 'kit' && flags.parts !== undefined ? '--parts' : `--${path}`;
  return new InputError(
    error.problems.map(({ place, message }) =>
      !place.file && /^[a-z]+$/.test(place.path ?? '')
        ? { place: { path: flagOf(place.path!) }, message }
        : { place, message },
    ),
  );
}

export async function run(flags: Flags, language: Language): Promise<ExitCode> {
  const { out = '' } = flags;
  try {
    const { title, files, cards, pages, warnings } = await printed(
      flags,
      optionsFrom(flags, out, language),
      language,
    );
    const paths = await write(out, files);
    warnOf(warnings, language);
    const shown = paths.length > 1 && /\.png$/i.test(out) ? out.replace(/\.png$/i, '-*') : out;
    if (flags.json)
      printJson({
        files: paths,
        cards,
        pages,
        warnings: warnings.map((each) => describeProblem(each, language)),
      });
    else
      print([
        text(pages > 0 ? 'wrotePdf' : 'wrotePictures', {
          out: shown,
          title,
          cards,
          pages,
          files: files.length,
        })[language],
      ]);
    return EXIT.success;
  } catch (error) {
    throw inFlags(error, flags);
  }
}
