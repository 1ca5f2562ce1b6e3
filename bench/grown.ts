import type { Setup } from 'sandtable';

type Spot = [number, number];

interface Posted {
  id?: string;
  at?: Spot;
  aboard?: string;
  division?: number;
  general?: boolean;
}

/** All the ways in which the systems' scenarios field a side. */
interface Army {
  zone: Spot[];
  units?: Posted[];
  divisions?: unknown[];
  /** Warband's is the id of a band, whose figures stand `at` these spots. Magelord's lists them. */
  band?: string | (Posted & { figure: string })[];
  at?: Spot[];
  faction?: string;
}

interface Tabled {
  table: { width: number; depth: number; terrain: { area?: Spot[]; wall?: Spot[] }[] };
  objectives?: { at: Spot }[];
  sides: Army[];
}

interface Mustered {
  musters: { figure: string; body: { x: number; y: number } }[][];
}

const INCH = 254;

/**
 * Copies of a scenario, laid side by side along the front to make one battle: the same density, and the same
 * distance between the armies. It is far over any points limit, so it is played without being checked.
 */
export function grown(setup: Setup, content: unknown, times: number): Setup {
  const pack = structuredClone(setup.pack);
  const scenario = pack.scenarios[setup.scenario] as unknown as Tabled;
  const { table, sides } = scenario;
  const across = sides[0]!.zone.map(([x]) => x);
  const along = Math.max(...across) - Math.min(...across) > table.width / 2 ? 0 : 1;
  const front = along === 0 ? table.width : table.depth;
  const shifted = (spot: Spot, copy: number): Spot => spot.with(along, spot[along] + copy * front) as Spot;
  const copies = <Item>(items: Item[], make: (item: Item, copy: number) => Item): Item[] =>
    Array.from({ length: times }, (_, copy) => items.map((item) => make(item, copy))).flat();

  function repost<Piece extends Posted>(piece: Piece, copy: number, divisions = 0): Piece {
    const { id, at, aboard, division, general } = piece;
    return {
      ...piece,
      ...(id && { id: `${id}-${copy}` }),
      ...(at && { at: shifted(at, copy) }),
      ...(aboard && { aboard: `${aboard}-${copy}` }),
      ...(division && { division: division + copy * divisions }),
      ...(general && { general: copy === 0 }),
    };
  }

  table[along === 0 ? 'width' : 'depth'] *= times;
  table.terrain = copies(table.terrain, (piece, copy) => {
    const outline = piece.area ? 'area' : 'wall';
    return { ...piece, [outline]: piece[outline]!.map((spot) => shifted(spot, copy)) };
  });
  scenario.objectives &&= copies(scenario.objectives, repost);
  for (const [seat, army] of sides.entries()) {
    army.zone = army.zone.map((spot) => shifted(spot, spot[along] > front / 2 ? times - 1 : 0));
    army.units &&= copies(army.units, (unit, copy) => repost(unit, copy, army.divisions?.length));
    army.divisions &&= copies(army.divisions, (name) => name);
    army.at &&= copies(army.at, shifted);
    if (army.faction) {
      const band = (content as Mustered).musters[seat]!.map(({ figure, body }) => ({
        figure,
        at: [body.x / INCH, body.y / INCH] as Spot,
      }));
      army.band = copies(band, repost);
    }
  }
  const { bands = {} } = pack as { bands?: Record<string, { figures: unknown[] }> };
  for (const band of Object.values(bands)) band.figures = copies(band.figures, (member) => member);
  return { ...setup, pack };
}
