/** One way to play a piece: what it should bring, and the chance that the turn ends with it. */
export interface Stake {
  gain: number;
  risk: number;
}

export interface Gamble {
  /** From the most careful to the boldest. */
  stakes: readonly Stake[];
  /** The index of the stake to play, which `planTurn` fills in. */
  chosen: number;
}

/** Stands in for no risk at all, so that safe stakes can be ranked among themselves by their gain. */
const LEAST_RISK = 1e-6;

function urgency({ gain, risk }: Stake): number {
  return gain / Math.max(LEAST_RISK, risk);
}

function byBoldest(a: Gamble, b: Gamble): number {
  return urgency(b.stakes.at(-1)!) - urgency(a.stakes.at(-1)!);
}

function byChosen(a: Gamble, b: Gamble): number {
  return urgency(b.stakes[b.chosen]!) - urgency(a.stakes[a.chosen]!);
}

/** Chooses the stake that does best when `rest` is still to be won, and gives what the two are worth together. */
export function stakeAgainst(gamble: Gamble, rest: number): number {
  let most = -Infinity;
  for (let index = 0; index < gamble.stakes.length; index++) {
    const { gain, risk } = gamble.stakes[index]!;
    const worth = gain + (1 - risk) * rest;
    if (worth <= most) continue;
    most = worth;
    gamble.chosen = index;
  }
  return most;
}

/**
 * Sorts the gambles of a turn that any of them may end, and chooses their stakes. For given stakes the best
 * order is by gain over risk; the stakes are chosen from the last gamble back, since the last has nothing to lose.
 * Gives what the turn is worth.
 */
export function planTurn(gambles: Gamble[]): number {
  gambles.sort(byBoldest);
  let rest = 0;
  for (let index = gambles.length - 1; index >= 0; index--) rest = stakeAgainst(gambles[index]!, rest);
  gambles.sort(byChosen);
  return rest;
}
