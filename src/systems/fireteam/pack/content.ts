import { scenarioOf, type Setup } from '../../../content/pack.ts';
import { fieldOf, pointOf } from '../../../content/table.ts';
import type { Seat } from '../../../engine/seats.ts';
import { bodyAt, type Body } from '../../../field/body.ts';
import { INCH, inches, type Length } from '../../../field/length.ts';
import type { Point } from '../../../field/point.ts';
import type { Polygon } from '../../../field/polygon.ts';
import type { Field, Terrain } from '../../../field/terrain.ts';
import { intern } from '../../../text/intern.ts';
import { inEveryLanguage, type Text } from '../../../text/language.ts';
import { ordersOf } from '../actions.ts';
import { ranksAhead } from '../formation.ts';
import { footprintOf, kindOf, type Kind } from '../kinds.ts';
import type { FireteamPack, FireteamScenario, Force, Posting, UnitEntry } from './schema.ts';
import { poolOf, type Handicap, type Pool } from '../pools.ts';
import type { Settings } from '../settings/index.ts';

/** All that never changes about one unit. */
export interface Profile {
  id: string;
  /** Its place in `Content.profiles`. */
  slot: number;
  seat: Seat;
  name: Text;
  posting: Posting;
  kind: Kind;
  /** Its figures, by place. The leader has the unit's own id. */
  ids: readonly string[];
  starts: readonly Body[];
}

const BONUSES = ['lightCover', 'heavyCover', 'chargeBonus', 'supportBonus', 'unreadyPenalty'] as const;

export interface Content {
  pack: FireteamPack;
  scenario: FireteamScenario;
  settings: Settings;
  field: Field;
  /** The same table, with only the terrain that each rule looks for. */
  ground: Readonly<Record<'barriers' | 'rough' | 'screens' | 'covers', Field>>;
  sides: readonly string[];
  zones: readonly (Polygon | null)[];
  objectives: readonly Point[];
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

/** Units that would share a name are numbered. */
function nameOf(pack: FireteamPack, { units }: Force, posting: Posting): Text {
  if (posting.name) return posting.name;
  const { name } = pack.units[posting.unit]!;
  const alike = units.filter((other) => !other.name && other.unit === posting.unit);
  return alike.length > 1
    ? inEveryLanguage((language) => `${name[language]} ${alike.indexOf(posting) + 1}`)
    : name;
}

export function contentOf(pack: FireteamPack, scenario: FireteamScenario, settings: Settings): Content {
  const profiles = scenario.sides
    .flatMap((force, seat) => force.units.map((posting) => ({ force, seat: seat as Seat, posting })))
    .map(({ force, seat, posting }, slot): Profile => {
      const entry = pack.units[posting.unit]!;
      const starts = bodiesOf(entry, posting);
      return {
        id: intern(posting.id),
        slot,
        seat,
        name: nameOf(pack, force, posting),
        posting,
        kind: kindOf(pack, settings, entry),
        ids: starts.map((_, place) => intern(place === 0 ? posting.id : `${posting.id}.${place}`)),
        starts,
      };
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
    sides: scenario.sides.map(({ id }) => intern(id)),
    zones: scenario.sides.map(({ zone }) => zone?.map((spot) => pointOf(spot, INCH)) ?? null),
    objectives: scenario.objectives.map(({ at }) => pointOf(at, INCH)),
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

export function seatOf({ sides }: Content, side: string): Seat {
  return sides[0] === side ? 0 : 1;
}
