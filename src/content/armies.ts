import type { Text } from '../text/language.ts';
import { InputError } from '../text/problem.ts';
import { withSuggestion } from '../text/suggest.ts';
import { textsFrom } from '../text/words.ts';

/** Where a pack keeps ready armies, any of which a side may field in place of its scenario's. */
export interface Armies {
  /** For the set-up page: "Factions". */
  name: Text;
  /** The pack's table of them. */
  table: string;
  /** The key by which a side names its own. */
  key: string;
  /** A side's keys that only suit the army that it was written with. */
  own: readonly string[];
}

/** As much of a scenario as matters here. */
interface Contest<Side> {
  lesson: boolean;
  sides: readonly Side[];
}

interface Army {
  name: Text;
  summary?: Text | undefined;
}

/** What set-up can offer in one scenario. */
export interface ArmyOffer {
  name: Text;
  options: (Army & { id: string })[];
  /** In the order of the sides. */
  fielded: string[];
}

const complaint = textsFrom({
  none: { en: 'This game has no armies to pick from.', fr: 'Ce jeu ne propose pas d’armées au choix.' },
  count: {
    en: 'Give one army for each of the {sides} sides, not {found}.',
    fr: 'Indiquez une armée pour chacun des {sides} camps, et non {found}.',
  },
  unknown: { en: 'No army is called “{name}”.', fr: 'Aucune armée ne s’appelle « {name} ».' },
});

function entriesOf(pack: object, { table }: Armies): Record<string, Army> {
  return Reflect.get(pack, table) as Record<string, Army>;
}

/** A lesson's hints are about its own armies, so it offers no others. */
export function armyOffer(
  armies: Armies | undefined,
  pack: object,
  scenario: Contest<object>,
): ArmyOffer | undefined {
  if (!armies || scenario.lesson) return undefined;
  return {
    name: armies.name,
    options: Object.entries(entriesOf(pack, armies)).map(([id, { name, summary }]) => ({
      id,
      name,
      summary,
    })),
    fielded: scenario.sides.map((side) => String(Reflect.get(side, armies.key))),
  };
}

/** The sides of a scenario, each with the army picked for it. */
export function sidesFielding<Side extends object>(
  armies: Armies | undefined,
  pack: object,
  { sides }: Contest<Side>,
  picked: readonly string[],
): Side[] {
  if (!armies) throw InputError.of(complaint('none'));
  if (picked.length !== sides.length)
    throw InputError.of(complaint('count', { sides: sides.length, found: picked.length }));
  const known = Object.keys(entriesOf(pack, armies));
  return sides.map((side, seat) => {
    const name = picked[seat]!;
    if (!known.includes(name))
      throw InputError.of(withSuggestion(complaint('unknown', { name }), name, known));
    if (Reflect.get(side, armies.key) === name) return side;
    const changed = { ...side, [armies.key]: name };
    for (const key of armies.own) Reflect.deleteProperty(changed, key);
    return changed;
  });
}
