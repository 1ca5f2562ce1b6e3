import { layoutOf, postedUnits, type Layout, type Posted } from '../../../content/forces.ts';
import { scenarioOf, type Setup } from '../../../content/pack.ts';
import { fieldOf, pointOf } from '../../../content/table.ts';
import { bodyAt, type Body } from '../../../field/body.ts';
import { INCH, inches, type Length } from '../../../field/length.ts';
import type { Field, Terrain } from '../../../field/terrain.ts';
import { intern } from '../../../text/intern.ts';
import { ordersOf } from '../actions.ts';
import { ranksAhead } from '../formation.ts';
import { footprintOf, kindOf, type Kind } from '../kinds.ts';
import { poolOf, type Handicap, type Pool } from '../pools.ts';
import type { Settings } from '../settings/index.ts';
import type { FireteamPack, FireteamScenario, Posting, UnitEntry } from './schema.ts';

export { seatOf } from '../../../content/sides.ts';

/** All that never changes about one unit. */
export interface Profile extends Posted<Posting> {
  kind: Kind;
  /** Its figures, by place. The leader has the unit's own id. */
  ids: readonly string[];
  starts: readonly Body[];
}

const BONUSES = ['lightCover', 'heavyCover', 'chargeBonus', 'supportBonus', 'unreadyPenalty'] as const;

export interface Content extends Layout {
  pack: FireteamPack;
  scenario: FireteamScenario;
  settings: Settings;
  field: Field;
  /** The same table, with only the terrain that each rule looks for. */
  ground: Readonly<Record<'barriers' | 'rough' | 'screens' | 'covers', Field>>;
  profiles: readonly Profile[];
  /** Each profile's, by slot. */
  kinds: readonly Kind[];
  bonuses: Readonly<Record<(typeof BONUSES)[number], Pool>>;
  meleeReach: Length;
  /** The actions of this edition. */
  orders: readonly string[];
}

/** F5, F10. */
export function handicapOf({ uncontrolled, edition }: Pick<Settings, 'uncontrolled' | 'edition'>): Handicap {
  if (uncontrolled !== 'edition') return uncontrolled;
  return edition === 2 ? 'fives' : 'negative';
}

export function bodiesOf(entry: UnitEntry, { at, facing }: Pick<Posting, 'at' | 'facing'>): Body[] {
  const leader = pointOf(at, INCH);
  const footprint = footprintOf(entry);
  return [leader, ...ranksAhead(leader, facing, entry.figures - 1, footprint)].map((point) =>
    bodyAt(footprint, point, facing),
  );
}

export function contentOf(pack: FireteamPack, scenario: FireteamScenario, settings: Settings): Content {
  const profiles = postedUnits(pack.units, scenario.sides).map((unit): Profile => {
    const entry = pack.units[unit.posting.unit]!;
    const starts = bodiesOf(entry, unit.posting);
    const ids = starts.map((_, place) => intern(place === 0 ? unit.id : `${unit.id}.${place}`));
    return { kind: kindOf(pack, settings, entry), ids, starts, ...unit };
  });
  const field = fieldOf(scenario.table, INCH);
  const only = (test: (piece: Terrain) => boolean): Field => ({
    ...field,
    terrain: field.terrain.filter(test),
  });
  return {
    pack,
    scenario,
    settings,
    field,
    ground: {
      barriers: only(({ impassable }) => impassable),
      rough: only(({ rough }) => rough),
      screens: only(({ blocksSight }) => blocksSight),
      covers: only(({ cover }) => cover !== 'none'),
    },
    ...layoutOf(scenario, INCH),
    profiles,
    kinds: profiles.map(({ kind }) => kind),
    bonuses: Object.fromEntries(BONUSES.map((name) => [name, poolOf(settings[name])])) as Content['bonuses'],
    meleeReach: inches(settings.meleeReach),
    orders: ordersOf(settings),
  };
}

export function prepare(setup: Setup<FireteamPack>): Content {
  return contentOf(setup.pack, scenarioOf(setup), { ...(setup.pack.settings as Settings) });
}
