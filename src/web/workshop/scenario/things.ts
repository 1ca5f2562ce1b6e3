import type { Scenario, Side } from '../../../content/pack.ts';
import type { Path } from '../../../content/source.ts';
import { pointOf, type ObjectiveEntry, type Spot, type TableEntry } from '../../../content/table.ts';
import type { ArmySheet, Change, Member } from '../../../contract/editing.ts';
import type { SceneTable } from '../../../contract/scene.ts';
import type { Point } from '../../../field/point.ts';
import type { WorkshopWords } from '../words.ts';

/** The keys that scenarios on a table share. */
export interface TableScenario extends Scenario {
  table?: TableEntry;
  objectives?: ObjectiveEntry[];
  sides: (Side & { zone?: Spot[] })[];
}

/** Where a thing is: one point for a piece or an objective, and its corners for an outline. */
export interface Position {
  points: readonly Point[];
  facing?: number | undefined;
}

/** Anything on the table that can be picked up. */
export type Thing = Position & {
  id: string;
  label: string;
  path: Path;
  put(position: Position): Change[];
  remove?: (() => Change[]) | undefined;
} & (
    | { kind: 'terrain'; index: number; closed: boolean }
    | { kind: 'zone'; colour: string; closed: true }
    | { kind: 'objective'; objective: ObjectiveEntry }
    | { kind: 'member'; member: Member; piece: NonNullable<Member['piece']>; colour: string }
  );

export function spotOf({ x, y }: Point, { unit }: SceneTable): Spot {
  const tidy = (length: number): number => Math.round((length / unit.length) * 100) / 100;
  return [tidy(x), tidy(y)];
}

/** "Width (cm)". A game may count in steps that have no symbol. */
export function withUnit(label: string, { symbol }: SceneTable['unit']): string {
  return symbol.trim() ? `${label} (${symbol.trim()})` : label;
}

export function memberId(seat: number, index: number): string {
  return `member-${seat}-${index}`;
}

/** An army keeps its last piece, since a side with none is no scenario. */
export function dismissal({ members }: ArmySheet, member: Member): (() => Change[]) | undefined {
  return members.length > 1 ? () => member.dismiss() : undefined;
}

/** From the lowest to the highest. */
export function thingsOn(
  table: SceneTable,
  scenario: TableScenario,
  root: Path,
  armies: readonly ArmySheet[],
  words: WorkshopWords,
): Thing[] {
  const spots = ({ points }: Position): Spot[] => points.map((point) => spotOf(point, table));
  const removal = (path: Path) => (): Change[] => [{ path, value: undefined }];

  const terrain = table.terrain.map(({ name, shape, points }, index): Thing => {
    const path = [...root, 'table', 'terrain', index];
    const put = (position: Position): Change[] => [{ path: [...path, shape], value: spots(position) }];
    return {
      kind: 'terrain',
      id: `terrain-${index}`,
      label: name,
      path,
      index,
      closed: shape === 'area',
      points,
      put,
      remove: removal(path),
    };
  });
  const zones = scenario.sides.flatMap(({ zone, name, colour }, seat): Thing[] => {
    const path = [...root, 'sides', seat, 'zone'];
    const points = zone?.map((spot) => pointOf(spot, table.unit.length));
    const put = (position: Position): Change[] => [{ path, value: spots(position) }];
    const label = words.say('zone.of', { side: name });
    return points
      ? [{ kind: 'zone', id: `zone-${seat}`, label, path, colour, closed: true, points, put }]
      : [];
  });
  const objectives = (scenario.objectives ?? []).map((objective, index): Thing => {
    const path = [...root, 'objectives', index];
    const points = [pointOf(objective.at, table.unit.length)];
    const put = (position: Position): Change[] => [{ path: [...path, 'at'], value: spots(position)[0] }];
    return {
      kind: 'objective',
      id: `objective-${index}`,
      label: words.read(objective.name),
      path,
      objective,
      points,
      put,
      remove: removal(path),
    };
  });
  const members = armies.flatMap((army, seat) =>
    army.members.flatMap((member, index): Thing[] => {
      const { piece, path, name } = member;
      if (!piece) return [];
      const { x, y, facing } = piece.body;
      const { colour } = scenario.sides[seat]!;
      return [
        {
          kind: 'member',
          id: memberId(seat, index),
          label: words.read(name),
          path,
          member,
          piece,
          colour,
          points: [{ x, y }],
          facing: 'single' in piece.figures && !piece.escort ? undefined : facing,
          put: (position) => member.place?.(spots(position)[0]!, position.facing ?? facing) ?? [],
          remove: dismissal(army, member),
        },
      ];
    }),
  );
  return [...terrain, ...zones, ...objectives, ...members];
}
