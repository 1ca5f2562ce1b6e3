import { BACKS, CARD_SIZES, PAPERS, PARTS, type Part, type PrintOptions } from '../../print/options.ts';
import type { Language } from '../../text/language.ts';
import { recall, remember } from '../frame/memory.ts';
import { Store } from '../frame/store.ts';
import type { Product } from './address.ts';

export const SIZES = [...(Object.keys(CARD_SIZES) as (keyof typeof CARD_SIZES)[]), 'other'] as const;
export const PAPER_NAMES = Object.keys(PAPERS) as (keyof typeof PAPERS)[];

/** How this person prints, as the form holds it: a number is text while it is typed. */
export interface Habits {
  size: (typeof SIZES)[number];
  width: string;
  height: string;
  paper: keyof typeof PAPERS;
  backs: (typeof BACKS)[number];
  right: string;
  down: string;
  margin: string;
  dpi: string;
  marks: boolean;
  bleed: boolean;
  inkSaving: boolean;
}

const FORMAT = 1;
const KEY = 'printing';
const WORDS: Partial<Record<keyof Habits, readonly unknown[]>> = {
  size: SIZES,
  paper: PAPER_NAMES,
  backs: BACKS,
};

const USUAL_HABITS: Habits = {
  size: 'mini-euro',
  width: '50',
  height: '80',
  paper: 'a4',
  backs: 'long',
  right: '0',
  down: '0',
  margin: '6.35',
  dpi: '300',
  marks: true,
  bleed: false,
  inkSaving: false,
};

/** Whatever of them the browser has kept and is still good. */
function recalled(): Habits {
  const kept = recall('localStorage', KEY) as Record<string, unknown> | null | undefined;
  if (kept?.format !== FORMAT) return USUAL_HABITS;
  const good = (Object.keys(USUAL_HABITS) as (keyof Habits)[]).filter(
    (name) => WORDS[name]?.includes(kept[name]) ?? typeof kept[name] === typeof USUAL_HABITS[name],
  );
  return { ...USUAL_HABITS, ...Object.fromEntries(good.map((name) => [name, kept[name]])) };
}

export const habits = new Store(recalled());

export function changeHabits(change: Partial<Habits>): void {
  habits.set({ ...habits.get(), ...change });
  remember('localStorage', KEY, { format: FORMAT, ...habits.get() });
}

/** What is left out this once. */
export interface Selection {
  parts: readonly Part[];
  only: string;
}

export const EVERYTHING: Selection = { parts: PARTS, only: '' };

export function flips({ backs }: Habits): boolean {
  return backs === 'long' || backs === 'short';
}

/** A field that is not on the screen has no say. */
export function optionsFor(
  product: Product,
  chosen: Habits,
  { parts, only }: Selection,
  language: Language,
): PrintOptions {
  const { size, width, height, paper, backs, right, down, margin, dpi, marks, bleed, inkSaving } = chosen;
  const cards = {
    size: size === 'other' ? `${width} × ${height}` : size,
    inkSaving,
    bleed,
    only: only.split(','),
    language,
  };
  if (product === 'png' || product === 'tts') return { ...cards, format: product, dpi };
  const offset = flips(chosen) ? `${right || 0}; ${down || 0}` : undefined;
  return { ...cards, kit: product === 'kit' && parts, paper, backs, offset, margin, marks };
}
