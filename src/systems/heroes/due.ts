import type { Content } from './pack/content.ts';
import type { Handful } from './dice.ts';
import type { Entry } from './entries.ts';
import type { Term } from './events.ts';
import { available, searchTest } from './heroic.ts';
import { artOfWar } from './orders.ts';
import { retreatTest } from './placement.ts';
import { CAMPS, type View } from './state.ts';
import { canHeal, coverTest, exposed, healingDice, perilFor, sheltered } from './wounds.ts';

/** A roll that an entry will make, unless its total is called out. */
export interface Due {
  /** A character's place in the party; for Art of War, an army. */
  who: number;
  what: 'artOfWar' | 'sense' | 'damage' | 'healing';
  handful: Handful;
  /** Added to the roll; for damage, what makes up the dice. */
  terms: Term[];
  difficulty?: number;
}

/** The checker and the screen both read this, so that a field is shown exactly where a total is accepted. */
export function rollsDue(content: Content, view: View, entry: Entry): Due[] {
  const tests = (heroes: readonly number[], test: typeof coverTest): Due[] =>
    heroes.map((who) => ({ who, what: 'sense', ...test(content, view, who) }));
  switch (entry.type) {
    case 'orders':
      return CAMPS.map((who) => ({ who, what: 'artOfWar', ...artOfWar(content, view, who) }));
    case 'individual': {
      const handful = healingDice(content);
      const hurt = (who: number): boolean => canHeal(content, view.party[who]!);
      const healing = sheltered(view).filter(
        (who) => hurt(who) && handful.dice > 0 && !entry.busy?.includes(who),
      );
      return [
        ...tests(exposed(view), coverTest),
        ...healing.map((who): Due => ({ who, what: 'healing', handful, terms: [] })),
      ];
    }
    case 'damage':
      return exposed(view)
        .map((who): Due => ({ who, what: 'damage', ...perilFor(content, view, who) }))
        .filter(({ handful }) => handful.dice > 0);
    case 'heroic': {
      const carriers = content.settings.carryingCosts ? Object.values(entry.carriers ?? {}) : [];
      const seekers = content.settings.opportunities ? available(view) : [];
      return tests(
        seekers.filter((who) => !carriers.includes(who)),
        searchTest,
      );
    }
    case 'placement':
      return tests(
        (entry.moving ?? []).filter((who) => view.party[who]?.place === 'melee'),
        retreatTest,
      );
    default:
      return [];
  }
}
