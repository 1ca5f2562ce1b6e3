import type { Problem } from '../text/problem.ts';
import { alignmentPlan } from './alignment.ts';
import { deckOf } from './deck.ts';
import { readOptions, type Choices, type PrintOptions } from './options.ts';
import { cardPictures, deckSheets, fileName, type Picture } from './pictures.ts';
import { nothingToPrint, planPages, type Plan } from './plan.ts';
import { nameOf, type Subject } from './subject.ts';
import type { PrintedFile, Progress, Supplies } from './supplies.ts';

/** Pictures before they are made. */
export interface Album {
  title: string;
  pictures: Picture[];
  /** What Tabletop Simulator asks about each sheet. */
  notes?: string;
  cards: number;
  warnings: Problem[];
}

export interface Printout {
  title: string;
  /** One PDF, or many pictures. */
  files: PrintedFile[];
  cards: number;
  /** 0 for pictures. */
  pages: number;
  /** Text that did not fit, and characters that the font lacks. The files are made all the same. */
  warnings: Problem[];
}

/** All that will be made, as drawings. A preview shows these, and the files are made from nothing else. */
export function layOut(subject: Subject, choices: Choices): Plan | Album {
  if (choices.format === 'pdf') return planPages(subject, choices);
  const deck = deckOf(subject, choices);
  if (deck.cards.length === 0) throw nothingToPrint(subject, choices);
  const made =
    choices.format === 'png' ? { pictures: cardPictures(deck, choices) } : deckSheets(deck, choices);
  return {
    title: nameOf(subject, choices.language),
    ...made,
    cards: deck.cards.length,
    warnings: deck.warnings,
  };
}

async function make(
  layout: Plan | Album,
  choices: Choices,
  supplies: Supplies,
  progress?: Progress,
): Promise<Printout> {
  const { title, cards } = layout;
  if ('pages' in layout) {
    const { writePdf } = await import('./pdf.ts');
    const { bytes, warnings } = await writePdf(layout, choices, supplies, progress);
    const files = [{ name: `${fileName(title)}.pdf`, bytes }];
    return { title, files, cards, pages: layout.pages.length, warnings: [...layout.warnings, ...warnings] };
  }
  const { writePngs } = await import('./png.ts');
  const files = await writePngs(layout.pictures, supplies, progress);
  if (layout.notes) files.push({ name: 'deck.txt', bytes: new TextEncoder().encode(layout.notes) });
  return { title, files, cards, pages: 0, warnings: layout.warnings };
}

/** Prints a whole pack or one scenario. Under Node, `sandtable/node` has the supplies. */
export async function print(
  subject: Subject,
  options: PrintOptions,
  supplies: Supplies,
  progress?: Progress,
): Promise<Printout> {
  const choices = readOptions(options);
  return make(layOut(subject, choices), choices, supplies, progress);
}

/** One sheet that shows what offset a printer needs. */
export async function printAlignmentTest(options: PrintOptions, supplies: Supplies): Promise<Printout> {
  const choices = readOptions(options);
  return make(alignmentPlan(choices), choices, supplies);
}

/** Many files as one. The same files always make the same archive. */
export async function zipped(files: readonly PrintedFile[]): Promise<Uint8Array> {
  const { zipSync } = await import('fflate');
  const entries = Object.fromEntries(files.map(({ name, bytes }) => [name, bytes]));
  return zipSync(entries, { level: 0, mtime: new Date(2000, 0, 1) });
}
