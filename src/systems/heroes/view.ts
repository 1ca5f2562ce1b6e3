import { scenarioOf, type Setup } from '../../content/pack.ts';
import type { Content } from './pack/content.ts';
import type { HeroesPack } from './pack/schema.ts';
import { ENEMY, type Army, type Exploit, type State, type View } from './state.ts';

function enemyAsSeen({ size, morale, difficulty, walls, battered, denied }: Army): Army {
  return { size, morale, difficulty, walls, battered, denied, artOfWar: 0, bonus: 0, supplies: null };
}

function exploitAsSeen({ opportunity, leader, friends, round }: Exploit): Exploit {
  const { name, genre, scene, objective, score, rounds, burden, onSuccess } = opportunity;
  return {
    opportunity: { name, genre, scene, objective, score, rounds, burden, onSuccess, onFailure: 'none' },
    leader,
    friends,
    round,
  };
}

/**
 * Either side is the game master. The players watch as spectators, and know neither the enemy general's
 * worth, nor the enemy's supplies, nor what awaits them in an opportunity.
 */
export function viewOf(_: Content, state: State, side: string | null): View {
  if (side !== null) return state;
  const { turn, unrested, armies, party, clash, exploit, played } = state;
  return {
    turn,
    unrested,
    armies: [armies[0], enemyAsSeen(armies[ENEMY])],
    party,
    clash,
    exploit: exploit && exploitAsSeen(exploit),
    played,
  };
}

/** Nor do the players know the enemy general's temper, or what opportunities are in store. */
export function conceal(setup: Setup<HeroesPack>, side: string | null): Setup<HeroesPack> {
  if (side !== null) return setup;
  const { sides, ...rest } = scenarioOf(setup);
  const { artOfWar: _skill, supplies: _days, ...enemy } = sides[ENEMY]!;
  const scenario = {
    ...rest,
    sides: [sides[0]!, { ...enemy, temper: 'steady' as const }],
    opportunities: [],
  };
  return { ...setup, pack: { ...setup.pack, opportunities: {}, scenarios: { [setup.scenario]: scenario } } };
}

/** A view is a whole state already: one with its secrets blanked is as likely as any other. */
export function imagine(_: Content, view: View): State {
  return structuredClone(view);
}
