import { freshId } from '../../../content/fresh-id.ts';
import { fieldOf, type Spot } from '../../../content/table.ts';
import { choiceOf, sidePath } from '../../../contract/decisions.ts';
import type { ArmySheet, Change, Draft, Member, Tally } from '../../../contract/editing.ts';
import { TALLY_NAMES } from '../../../contract/listed-army.ts';
import { CENTIMETRE } from '../../../field/length.ts';
import { inEveryLanguage } from '../../../text/language.ts';
import { costOf, personalityLimit, priceOf, specialRulesOf } from '../bands.ts';
import { musterOf } from '../muster.ts';
import type { Settings } from '../settings/index.ts';
import type { BandEntry, BandMember, WarbandPack } from './schema.ts';

const NAMES = {
  band: { en: 'Band', fr: 'Bande' },
  pool: { en: 'Summoning pool', fr: 'Réserve d’invocation' },
  list: { en: 'Spell list', fr: 'Liste de sorts' },
  free: { en: 'The player’s choice', fr: 'Au choix du joueur' },
  personalities: { en: 'Personalities', fr: 'Personnalités' },
};

const MOST_POOL = 1000;

/** One figure of a band, and where it stands if it has found room. */
interface Standing {
  member: Omit<BandMember, 'count'>;
  spot: Spot | undefined;
}

/** Figures that are alike share a line of the band, and the spots follow the lines' order. */
function inLines(figures: readonly Standing[]): { lines: BandMember[]; spots: Spot[] } {
  const groups = new Map<string, Standing[]>();
  for (const standing of figures) {
    const { figure, list, spells } = standing.member;
    const kind = JSON.stringify([figure, list, spells]);
    groups.set(kind, [...(groups.get(kind) ?? []), standing]);
  }
  const spots = [...groups.values()].flat().map(({ spot }) => spot);
  const unplaced = spots.indexOf(undefined);
  return {
    lines: [...groups.values()].map((group) => ({ ...group[0]!.member, count: group.length })),
    spots: (unplaced < 0 ? spots : spots.slice(0, unplaced)) as Spot[],
  };
}

/** A band that is also fielded elsewhere is copied first, so that no other scenario changes. */
function rewriteBand(
  { pack, scenario }: Draft<WarbandPack>,
  seat: number,
  parts: Partial<BandEntry>,
): Change[] {
  const { name: battle, sides } = pack.scenarios[scenario]!;
  const id = sides[seat]!.band;
  const band = { ...pack.bands[id]!, ...parts };
  const fielded = Object.values(pack.scenarios).flatMap((other) =>
    other.sides.filter((side) => side.band === id),
  );
  if (fielded.length === 1) return [{ path: ['bands', id], value: band }];
  const copy = freshId(`${band.name.en} ${battle.en}`, Object.keys(pack.bands));
  const name = inEveryLanguage((language) => `${band.name[language]} (${battle[language]})`);
  return [
    { path: ['bands', copy], value: { ...band, name } },
    { path: ['scenarios', scenario, 'sides', seat, 'band'], value: copy },
  ];
}

function isSound({ figures, abilities }: WarbandPack, figure: string): boolean {
  return figures[figure]?.rules.every((rule) => abilities[rule]) ?? false;
}

/** W1. A band with a name that leads nowhere has no price. */
export function talliesOf(pack: WarbandPack, settings: Settings, band: BandEntry | undefined): Tally[] {
  if (!band?.figures.every(({ figure }) => isSound(pack, figure))) return [];
  const price = priceOf(pack, settings, band);
  return [
    { name: TALLY_NAMES.points, count: price.cost, most: settings.bandPoints },
    { name: NAMES.personalities, count: price.personalities, most: personalityLimit(settings) },
    { name: TALLY_NAMES.figures, count: price.figures },
  ];
}

export function army(draft: Draft<WarbandPack>, seat: number): ArmySheet {
  const { pack } = draft;
  const settings = draft.settings as Settings;
  const { table, sides } = pack.scenarios[draft.scenario]!;
  const side = sides[seat]!;
  const path = sidePath(draft, seat);
  const bandChoice = {
    ...choiceOf(NAMES.band, [], side.band, pack.bands),
    set: (band: string) => [
      { path: [...path, 'band'], value: band },
      { path: [...path, 'at'], value: undefined },
    ],
  };
  const band = pack.bands[side.band];
  if (!band?.figures.every(({ figure }) => isSound(pack, figure)))
    return { troops: [], members: [], tallies: [], decisions: [bandChoice] };

  const { recruits } = musterOf(pack, fieldOf(table, CENTIMETRE), side);
  const figures = recruits.map(({ figure, list, spells, body }): Standing => ({
    member: { figure, list, spells },
    spot: body ? [body.x / CENTIMETRE, body.y / CENTIMETRE] : undefined,
  }));
  const muster = (next: readonly Standing[]): Change[] => {
    const { lines, spots } = inLines(next);
    return [...rewriteBand(draft, seat, { figures: lines }), { path: [...path, 'at'], value: spots }];
  };

  const members = recruits.map(({ figure, list, body }, index): Member => {
    const entry = pack.figures[figure]!;
    const { spot } = figures[index]!;
    const studies = {
      ...choiceOf(NAMES.list, [], list ?? '', { '': NAMES.free, ...pack.lists }),
      set: (chosen: string) =>
        muster(figures.with(index, { member: { figure, list: chosen || undefined }, spot })),
    };
    return {
      name: entry.name,
      cost: costOf(pack, settings, entry),
      path: [...path, 'at', index],
      decisions: specialRulesOf(pack, entry).some((rule) => rule.studies) ? [studies] : [],
      ...(body && { piece: { body, figures: { single: entry.look } } }),
      place: (at) => [
        {
          path: [...path, 'at'],
          value: figures.map((other, rank) => (rank === index ? at : (other.spot ?? at))),
        },
      ],
      dismiss: () => muster(figures.toSpliced(index, 1)),
    };
  });

  return {
    members,
    troops: Object.entries(pack.figures)
      .filter(([id]) => isSound(pack, id))
      .sort(([, a], [, b]) => Number(a.summoned) - Number(b.summoned))
      .map(([id, entry]) => ({
        id,
        name: entry.name,
        cost: costOf(pack, settings, entry),
        enlist: (spot) => muster([...figures, { member: { figure: id }, spot }]),
      })),
    tallies: talliesOf(pack, settings, band),
    decisions: [
      bandChoice,
      {
        name: NAMES.pool,
        value: band.pool,
        least: 0,
        most: MOST_POOL,
        set: (pool: number) => rewriteBand(draft, seat, { pool }),
      },
    ],
  };
}
