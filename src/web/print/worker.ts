import rasteriser from '@resvg/resvg-wasm/index_bg.wasm?url';
import { expose, transfer } from 'comlink';
import bold from '../../../fonts/alegreya-bold.ttf?url';
import italic from '../../../fonts/alegreya-italic.ttf?url';
import regular from '../../../fonts/alegreya-regular.ttf?url';
import type { Drawing } from '../../contract/drawing.ts';
import { readOptions, type PrintOptions } from '../../print/options.ts';
import { pageDrawing } from '../../print/page.ts';
import { fileName } from '../../print/pictures.ts';
import { layOut, print, printAlignmentTest, zipped } from '../../print/print.ts';
import type { Subject } from '../../print/subject.ts';
import type { PrintedFile, Progress, Supplies } from '../../print/supplies.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { catalogueWith, type OwnFile } from '../worker/catalogue.ts';
import { carryProblems } from '../worker/errors.ts';
import { isScenario } from './address.ts';
import { printMessages } from './messages.ts';

export interface Job {
  scenario: string;
  houseRules: readonly string[];
  files: OwnFile[];
  options: PrintOptions;
}

/** What a job will make. */
export interface Outline {
  title: string;
  cards: number;
  kind: 'pdf' | 'png' | 'tts';
  /** The title of each page or picture. */
  leaves: string[];
  warnings: Problem[];
}

async function fetched(url: string): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw InputError.of(printMessages.notLoaded);
  return new Uint8Array(await response.arrayBuffer());
}

const FONTS = { regular, bold, italic };
const supplies: Supplies = { font: (style) => fetched(FONTS[style]), rasteriser: () => fetched(rasteriser) };

function subjectOf({ scenario, houseRules, files }: Job): Promise<Subject> {
  const catalogue = catalogueWith(files);
  return isScenario(scenario) ? catalogue.loadSetup({ scenario, houseRules }) : catalogue.loadPack(scenario);
}

/** The page shows no names of options or tables: each message says enough by itself. */
function unplaced(problems: readonly Problem[]): Problem[] {
  return problems.map(({ message }) => ({ place: {}, message }));
}

function laidOut(subject: Subject, options: PrintOptions): ReturnType<typeof layOut> {
  try {
    return layOut(subject, readOptions(options));
  } catch (error) {
    throw error instanceof InputError ? new InputError(unplaced(error.problems)) : error;
  }
}

/** Those of the last job that was outlined. */
let drawers: (() => Drawing)[] = [];

const press = {
  async outline(job: Job): Promise<Outline> {
    const layout = laidOut(await subjectOf(job), job.options);
    const leaves =
      'pages' in layout
        ? layout.pages.map((page) => ({ name: page.title, drawing: () => pageDrawing(page) }))
        : layout.pictures;
    drawers = leaves.map(({ drawing }) => drawing);
    const { title, cards, warnings } = layout;
    const kind = job.options.format ?? 'pdf';
    return { title, cards, kind, leaves: leaves.map(({ name }) => name), warnings: unplaced(warnings) };
  },

  drawings: (from: number, count: number): Drawing[] =>
    drawers.slice(from, from + count).map((drawer) => drawer()),

  async make(job: Job, progress: Progress): Promise<PrintedFile> {
    const { title, files, pages } = await print(await subjectOf(job), job.options, supplies, progress);
    const file = pages > 0 ? files[0]! : { name: `${fileName(title)}.zip`, bytes: await zipped(files) };
    return transfer(file, [file.bytes.buffer as ArrayBuffer]);
  },

  alignmentTest: async ({ paper, backs, language }: PrintOptions): Promise<PrintedFile> =>
    (await printAlignmentTest({ paper, backs, language }, supplies)).files[0]!,
};

export type Press = typeof press;

carryProblems();
expose(press);
