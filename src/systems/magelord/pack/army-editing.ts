import { fieldOf, type Spot } from '../../../content/table.ts';
import { choiceOf, sidePath } from '../../../contract/decisions.ts';
import type { ArmySheet, Change, Draft, Member, Tally } from '../../../contract/editing.ts';
import { TALLY_NAMES } from '../../../contract/listed-army.ts';
import { INCH } from '../../../field/length.ts';
import { bandOf, costOf, countOf } from '../bands.ts';
import { musterOf } from '../muster.ts';
import type { Settings } from '../settings/index.ts';
import type { MagelordPack, Posting } from './schema.ts';

const FACTION = { en: 'Faction', fr: 'Faction' };
const MAGES = { en: 'Mages', fr: 'Mages' };

/** A draft has not been checked, so a name in it may lead nowhere. */
function isSound({ figures }: MagelordPack, band: readonly Posting[]): boolean {
  return band.every(({ figure }) => Object.hasOwn(figures, figure));
}

/** M2. */
export function talliesOf(pack: MagelordPack, settings: Settings, band: readonly Posting[]): Tally[] {
  if (!isSound(pack, band)) return [];
  return [
    { name: TALLY_NAMES.points, count: costOf(pack, band), most: settings.bandPoints },
    { name: MAGES, count: countOf(pack, band, 'mage'), most: 1 },
    { name: TALLY_NAMES.commanders, count: countOf(pack, band, 'commander'), most: settings.mostCommanders },
    { name: TALLY_NAMES.figures, count: band.length },
  ];
}

function toHundredth(length: number): number {
  return Math.round((100 * length) / INCH) / 100;
}

/** The first change gives the side a band of its own, standing where it stood, so that no other scenario changes. */
export function army(draft: Draft<MagelordPack>, seat: number): ArmySheet {
  const { pack } = draft;
  const settings = draft.settings as Settings;
  const { table, sides } = pack.scenarios[draft.scenario]!;
  const side = sides[seat]!;
  const root = sidePath(draft, seat);
  const rewrite = (band: readonly Posting[] | undefined): Change[] => [
    { path: [...root, 'band'], value: band },
  ];
  const decisions = [
    {
      ...choiceOf(FACTION, [], side.faction, pack.factions),
      set: (faction: string) => [{ path: [...root, 'faction'], value: faction }, ...rewrite(undefined)],
    },
  ];
  if (!(side.band ?? Object.hasOwn(pack.factions, side.faction)) || !isSound(pack, bandOf(pack, side)))
    return { troops: [], members: [], tallies: [], decisions };

  const recruits = musterOf(pack, fieldOf(table, INCH), side);
  const band = recruits.map(({ figure, body }): Posting => ({
    figure,
    ...(body && { at: [toHundredth(body.x), toHundredth(body.y)] }),
  }));
  const members = recruits.map(({ figure, body }, index): Member => {
    const { name, cost, look } = pack.figures[figure]!;
    return {
      name,
      cost,
      path: [...root, 'band', index],
      decisions: [],
      ...(body && { piece: { body, figures: { single: look } } }),
      place: (at) => rewrite(band.with(index, { figure, at })),
      dismiss: () => rewrite(band.toSpliced(index, 1)),
    };
  });
  const troops = Object.entries(pack.figures)
    .filter(([, { faction }]) => settings.mixedBands || faction === side.faction)
    .map(([id, { name, cost }]) => ({
      id,
      name,
      cost,
      enlist: (at: Spot) => rewrite([...band, { figure: id, at }]),
    }));
  return { members, troops, tallies: talliesOf(pack, settings, band), decisions };
}
