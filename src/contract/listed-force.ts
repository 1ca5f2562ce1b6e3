import type { Force, Posting } from '../content/forces.ts';
import type { Path } from '../content/source.ts';
import type { Text } from '../text/language.ts';
import { textsFrom } from '../text/words.ts';
import { choiceOf } from './decisions.ts';
import type { ArmySheet, Decision, Draft, Member, Tally } from './editing.ts';
import { listedArmy } from './listed-army.ts';

const wording = textsFrom({
  list: { en: 'List', fr: 'Liste' },
  anyUnit: { en: 'Any unit', fr: 'Toutes les unités' },
  unknown: { en: 'Unknown unit', fr: 'Unité inconnue' },
  ofList: { en: '{name} ({list})', fr: '{name} ({list})' },
});

type Lists = Readonly<Record<string, { name: Text }>>;

/** What a system says of its forces. A posting's kind may be missing, since a draft has not been checked. */
export interface Roster<Kind, Entry extends Posting> {
  kinds: Readonly<Record<string, Kind>>;
  sides: readonly Force<Entry>[];
  mostPoints: number;
  /** The name under which the force may take a kind, if it may. */
  offer(kind: Kind): Text | undefined;
  decisionsFor(posting: Entry, path: Path): Decision[];
  pieceOf(kind: Kind, posting: Entry): Member['piece'];
  /** Beside those of points and units, from the kind of each of the force's units. */
  tallies(fielded: Kind[]): Tally[];
  decisions: Decision[];
}

/** The army of a system whose scenarios are engagements. */
export function listedForce<Kind extends { name: Text; cost: number }, Entry extends Posting>(
  draft: Draft,
  seat: number,
  roster: Roster<Kind, Entry>,
): ArmySheet {
  const { kinds, sides, mostPoints, decisions } = roster;
  return listedArmy<Entry>(draft, seat, {
    sides,
    mostPoints,
    decisions,
    troops: Object.entries(kinds).flatMap(([id, kind]) => {
      const name = roster.offer(kind);
      return name ? { id, name, cost: kind.cost, entry: { unit: id } as Partial<Entry> } : [];
    }),
    describe(posting, path) {
      const kind = kinds[posting.unit];
      return {
        name: posting.name ?? kind?.name ?? wording('unknown'),
        cost: kind?.cost,
        decisions: roster.decisionsFor(posting, path),
        piece: kind && roster.pieceOf(kind, posting),
      };
    },
    tallies: roster.tallies(sides[seat]!.units.flatMap(({ unit }) => kinds[unit] ?? [])),
  });
}

/** The list that a force draws on, written at a path. With none, it may take any unit. */
export function listChoice(
  path: Path,
  chosen: string | undefined,
  lists: Lists,
  name = wording('list'),
): Decision {
  return choiceOf(name, path, chosen ?? '', { '': wording('anyUnit'), ...lists });
}

/** A kind's name for a force of some list. One from any other says which. */
export function nameAmong(
  lists: Lists,
  own: string | undefined,
  { name, list }: { name: Text; list: string },
): Text {
  return list === own ? name : wording('ofList', { name, list: lists[list]?.name ?? list });
}
