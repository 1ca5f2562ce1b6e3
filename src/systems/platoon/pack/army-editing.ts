import type { Path } from '../../../content/source.ts';
import { choiceOf, sidePath } from '../../../contract/decisions.ts';
import type { ArmySheet, Decision, Draft } from '../../../contract/editing.ts';
import { listChoice, listedForce, nameAmong } from '../../../contract/listed-force.ts';
import { sum } from '../../../dice/chance.ts';
import { textsFrom } from '../../../text/words.ts';
import { figuresOf } from '../faces/figures.ts';
import type { Settings } from '../settings/index.ts';
import { bodyOf, isInList, uniformOf } from './content.ts';
import type { Force, PlatoonPack, Posting } from './schema.ts';

const wording = textsFrom({
  aboard: { en: 'Transport', fr: 'Transport' },
  onFoot: { en: 'On foot', fr: 'À pied' },
  men: { en: 'Men', fr: 'Hommes' },
  squads: { en: 'Squads', fr: 'Groupes de combat' },
});

/** P10: men may start in any of their force's transports. */
function ridingChoices(pack: PlatoonPack, { units }: Force, posting: Posting, path: Path): Decision[] {
  const role = pack.units[posting.unit]?.role;
  const transports = units.flatMap(({ id, unit, name }) => {
    const entry = pack.units[unit];
    return entry && entry.seats > 0 ? [[id, name ?? entry.name] as const] : [];
  });
  if (posting.aboard === undefined && (role === 'vehicle' || role === 'gun' || transports.length === 0))
    return [];
  return [
    choiceOf(wording('aboard'), [...path, 'aboard'], posting.aboard ?? '', {
      '': wording('onFoot'),
      ...Object.fromEntries(transports),
    }),
  ];
}

export function army(draft: Draft<PlatoonPack>, seat: number): ArmySheet {
  const { pack } = draft;
  const { sides } = pack.scenarios[draft.scenario]!;
  const force = sides[seat]!;
  return listedForce(draft, seat, {
    kinds: pack.units,
    sides,
    mostPoints: (draft.settings as Settings).forcePoints,
    offer: (entry) =>
      isInList(pack, force.list, entry) ? nameAmong(pack.lists, force.list, entry) : undefined,
    decisionsFor: (posting, path) => ridingChoices(pack, force, posting, path),
    pieceOf: (entry, posting) =>
      posting.aboard === undefined
        ? { body: bodyOf(entry, posting), figures: figuresOf(pack, entry, uniformOf(pack, entry, force)) }
        : undefined,
    tallies: (fielded) => [
      { name: wording('squads'), count: fielded.filter(({ role }) => role === 'squad').length },
      { name: wording('men'), count: sum(fielded.map(({ role, men }) => (role === 'vehicle' ? 0 : men))) },
    ],
    decisions: [listChoice([...sidePath(draft, seat), 'list'], force.list, pack.lists)],
  });
}
