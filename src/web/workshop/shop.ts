import { createContext, use } from 'react';
import type { Path } from '../../content/source.ts';
import type { System } from '../../contract/system.ts';
import { useWords } from '../frame/words.ts';
import type { Bench } from './model/bench.ts';
import type { Reading } from './model/reading.ts';
import type { Project } from './projects.ts';
import { WORDS, type WorkshopWords } from './words.ts';

/** What every tab of an open project works with. */
export interface Shop {
  bench: Bench;
  system: System;
  project: Project;
  reading: Reading;
  /** The id of the scenario that is edited, played and tested. */
  scenario: string;
  /** By table, the key of the entry in hand. */
  chosen: Readonly<Record<string, string>>;
  choose: (table: string, key: string) => void;
  /** Opens the tab that edits a path, at its entry. */
  show: (path: Path) => void;
  /** Goes to another page, once the project is stored. */
  leave: (address: string) => void;
}

export const ShopContext = createContext<Shop | null>(null);

export function useShop(): Shop {
  return use(ShopContext)!;
}

export function useWorkshopWords(): WorkshopWords {
  return WORDS[useWords().language];
}
