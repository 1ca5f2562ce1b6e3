import type { Text } from '../text/language.ts';
import { figureId, numbered } from './single-figures.ts';

interface Mustered {
  figure: string;
  /** Among those of its profile in its band, from 1. */
  number: number;
}

/** The names of the figures that start a battle, by id. `bands` are in the order of `sides`. */
export function musterRoll(
  figures: Readonly<Record<string, { name: Text }>>,
  sides: readonly string[],
  bands: readonly (readonly Mustered[])[],
): Map<string, Text> {
  const names = bands.flatMap((band, seat) =>
    band.map(({ figure, number }) => {
      const alone = band.filter((other) => other.figure === figure).length === 1;
      return [
        figureId(sides[seat]!, figure, number),
        numbered(figures[figure]!.name, number, alone),
      ] as const;
    }),
  );
  return new Map(names);
}
