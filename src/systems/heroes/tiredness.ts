import type { Content } from './pack/content.ts';
import { trialOf, type Test } from './dice.ts';
import type { Term } from './events.ts';
import { ALLIES, type Camp, type View } from './state.ts';

/** H1: it grows with each turn beyond the fresh ones. */
export function tiredness({ settings, armies }: Content, { unrested }: View, camp: Camp): number {
  return armies[camp].tireless ? 0 : Math.max(0, unrested - settings.freshTurns) * settings.tiredness;
}

/** Any test of Battle Sense. The characters tire with their army. */
export function senseTest(
  content: Content,
  view: View,
  hero: number,
  difficulty: number,
  ...more: Term[]
): Test {
  const { sense, modifier } = view.party[hero]!;
  const { handful, terms } = trialOf(content.settings, { why: 'sense', add: sense }, [
    ...more,
    { why: 'tired', add: content.settings.charactersTire ? -tiredness(content, view, ALLIES) : 0 },
    { why: 'modifier', add: modifier },
  ]);
  return { handful, terms, difficulty };
}
