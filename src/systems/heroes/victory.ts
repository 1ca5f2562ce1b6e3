import { ALLIES, CAMPS, ENEMY, other, type Army, type Camp, type Umpire } from './state.ts';

type Downfall = 'destroyed' | 'broken' | 'fled';

function downfallOf({ size, morale }: Army, fled: boolean): Downfall | null {
  if (size === 0) return 'destroyed';
  if (morale === 0) return 'broken';
  return fled ? 'fled' : null;
}

function finish(umpire: Umpire, winner: Camp | null, reason: string): void {
  const { sides, armies } = umpire.content;
  if (winner === null) {
    umpire.finish({ winner, reason, rule: 'H3' });
    return;
  }
  umpire.finish({ winner: sides[winner], reason, about: { army: armies[other(winner)].name }, rule: 'H3' });
}

export function declareEnd(umpire: Umpire, winner: Camp | null): void {
  umpire.state.exploit = null;
  finish(umpire, winner, 'declared');
}

/** H3: ends the battle if an army is beaten or the last turn is over, and says whether it did. */
export function judge(umpire: Umpire, { fled, last }: { fled: readonly boolean[]; last: boolean }): boolean {
  const { state, content } = umpire;
  const [allies, enemy] = CAMPS.map((camp) => downfallOf(state.armies[camp], fled[camp]!));
  if (allies && enemy) finish(umpire, null, 'bothBeaten');
  else if (allies) finish(umpire, ENEMY, allies);
  else if (enemy) finish(umpire, ALLIES, enemy);
  else if (!last) return false;
  else {
    const kept = (camp: Camp): number => state.armies[camp].size * content.armies[other(camp)].size;
    const lead = kept(ALLIES) - kept(ENEMY);
    if (lead === 0) finish(umpire, null, 'spent');
    else finish(umpire, lead > 0 ? ALLIES : ENEMY, 'outlasted');
  }
  return true;
}
