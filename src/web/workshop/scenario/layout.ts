import { createContext, use, useMemo } from 'react';
import type { Path } from '../../../content/source.ts';
import { fieldOf, type TableEntry } from '../../../content/table.ts';
import type { ArmySheet, Draft } from '../../../contract/editing.ts';
import { sceneTable } from '../../../contract/scene-table.ts';
import type { SceneTable } from '../../../contract/scene.ts';
import type { Point } from '../../../field/point.ts';
import type { Field } from '../../../field/terrain.ts';
import type { Language } from '../../../text/language.ts';
import type { TableScenario, Thing } from './things.ts';

export interface Ground {
  table: SceneTable;
  field: Field;
}

/** The scenario being laid out, as its panels and its table share it. */
export interface Layout {
  draft: Draft;
  scenario: TableScenario;
  /** The scenario's path. */
  root: Path;
  /** A game that is not played on a table has none. */
  ground: Ground | undefined;
  armies: readonly ArmySheet[];
  things: readonly Thing[];
  /** The id of the thing in hand. */
  held: string | undefined;
  hold: (id: string | undefined) => void;
  /** The point of the table under a point of the window, if there is one. */
  pointUnder: (x: number, y: number) => Point | undefined;
}

export const LayoutContext = createContext<Layout | null>(null);

export function useLayout(): Layout {
  return use(LayoutContext)!;
}

/** A table is slow to paint, so it stays the same object until it changes. */
export function useGround(
  entry: TableEntry | undefined,
  unit: SceneTable['unit'] | undefined,
  language: Language,
): Ground | undefined {
  const written = entry && JSON.stringify(entry);
  return useMemo(() => {
    if (!written || !unit) return undefined;
    const table = JSON.parse(written) as TableEntry;
    const field = fieldOf(table, unit.length);
    return { field, table: sceneTable(table, field, unit, language) };
  }, [written, unit, language]);
}
