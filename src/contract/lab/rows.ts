import type { Text } from '../../text/language.ts';
import type { MeasuredUnit } from '../measures.ts';

/** A row of a report for each unit. */
export function unitRows({
  profiles,
  sides,
}: {
  profiles: readonly { id: string; seat: number; name: Text }[];
  sides: readonly string[];
}): MeasuredUnit[] {
  return profiles.map(({ id, seat, name }) => ({ id, side: sides[seat]!, name }));
}

/** Figures of one profile in one band share a row. */
export function figureRows(
  side: string,
  band: readonly { figure: string }[],
  profiles: Readonly<Record<string, { name: Text }>>,
): MeasuredUnit[] {
  const figures = band.map(({ figure }) => figure);
  return [...new Set(figures)].map((figure) => ({
    id: `${side}.${figure}`,
    side,
    name: profiles[figure]!.name,
    count: figures.filter((other) => other === figure).length,
  }));
}

/** Only the figures that were mustered have a row, and not those that are summoned. */
export function rowOfFigure(mustered: ReadonlyMap<string, unknown>, id: string | null): string | null {
  return id !== null && mustered.has(id) ? id.slice(0, id.lastIndexOf('.')) : null;
}

/** For a system whose rules tell of each ability that changes a number by an event `ability`. */
export function abilityUsed(event: { type: string; ability?: string }): string | undefined {
  return event.type === 'ability' ? event.ability : undefined;
}
