import { choiceOf, sidePath } from '../../../contract/decisions.ts';
import type { ArmySheet, Draft } from '../../../contract/editing.ts';
import { TALLY_NAMES } from '../../../contract/listed-army.ts';
import { listChoice, listedForce } from '../../../contract/listed-force.ts';
import { sum } from '../../../dice/chance.ts';
import { figureOf } from '../faces/figures.ts';
import type { Settings } from '../settings/index.ts';
import { bodiesOf } from './content.ts';
import type { FireteamPack } from './schema.ts';

const ARMY = { en: 'Army', fr: 'Armée' };
const STARTS = { en: 'Starts', fr: 'Commence' };

const STANCES = {
  '': { en: 'Ready to act', fr: 'Prête à agir' },
  reserve: { en: 'In reserve', fr: 'En réserve' },
  alert: { en: 'On alert', fr: 'En alerte' },
};

export function army(draft: Draft<FireteamPack>, seat: number): ArmySheet {
  const { pack } = draft;
  const { sides } = pack.scenarios[draft.scenario]!;
  const force = sides[seat]!;
  return listedForce(draft, seat, {
    kinds: pack.units,
    sides,
    mostPoints: (draft.settings as Settings).forcePoints,
    offer: (entry) => (force.army === undefined || entry.army === force.army ? entry.name : undefined),
    decisionsFor: ({ starts = '' }, path) => [choiceOf(STARTS, [...path, 'starts'], starts, STANCES)],
    pieceOf(entry, posting) {
      const [leader, ...escort] = bodiesOf(entry, posting).map((body, place) => ({
        body,
        figures: figureOf(pack, entry, place),
      }));
      return { ...leader!, escort };
    },
    tallies: (fielded) => [{ name: TALLY_NAMES.figures, count: sum(fielded.map(({ figures }) => figures)) }],
    decisions: [listChoice([...sidePath(draft, seat), 'army'], force.army, pack.armies, ARMY)],
  });
}
