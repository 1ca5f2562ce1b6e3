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
/** The first pass supposes that the turn reaches every gamble, and the second knows better. */
const PASSES = 2;

/** What boldness adds, for the risk that it runs. */
function temptation({ stakes }: Gamble): number {
  const { gain, risk } = stakes[stakes.length - 1]!;
  return (gain - stakes[0]!.gain) / Math.max(LEAST_RISK, risk);
}

function urgency({ stakes, chosen }: Gamble): number {
  const { gain, risk } = stakes[chosen]!;
  return gain / Math.max(LEAST_RISK, risk);
}

/** The greatest first. For a dozen gambles this is several times faster than `sort`. */
function rank(gambles: Gamble[], measure: (gamble: Gamble) => number): void {
  const measures: number[] = [];
  for (let index = 0; index < gambles.length; index++) {
    const gamble = gambles[index]!;
    const value = measure(gamble);
    let place = index;
    for (; place > 0 && measures[place - 1]! < value; place--) {
      gambles[place] = gambles[place - 1]!;
      measures[place] = measures[place - 1]!;
    }
    gambles[place] = gamble;
    measures[place] = value;
  }
}

/**
 * Chooses the stake that does best when `rest` is still to be won after it. The turn gets this far with the
 * chance `reached`, but a safe stake is sure of its gain, since it can be played before any risk.
 */
export function stakeAgainst(gamble: Gamble, rest: number, reached = 1): void {
  let most = -Infinity;
  for (let index = 0; index < gamble.stakes.length; index++) {
    const { gain, risk } = gamble.stakes[index]!;
    const worth = risk === 0 ? gain : reached * (gain - risk * rest);
    if (worth <= most) continue;
    most = worth;
    gamble.chosen = index;
  }
}

function chooseStakes(gambles: readonly Gamble[], reached: number[]): void {
  let rest = 0;
  for (let index = gambles.length - 1; index >= 0; index--) {
    const gamble = gambles[index]!;
    stakeAgainst(gamble, rest, reached[index] ?? 1);
    const { gain, risk } = gamble.stakes[gamble.chosen]!;
    if (risk > 0) rest = gain + (1 - risk) * rest;
  }
  for (let index = 0, chance = 1; index < gambles.length; index++) {
    const { stakes, chosen } = gambles[index]!;
    reached[index] = chance;
    chance *= 1 - stakes[chosen]!.risk;
  }
}

/**
 * Chooses the stakes for a turn that any gamble may end, and sorts the gambles by gain over risk, which is the
 * best order for those stakes. Gives what the turn is worth.
 */
export function planTurn(gambles: Gamble[]): number {
  rank(gambles, temptation);
  const reached: number[] = [];
  for (let pass = 0; pass < PASSES; pass++) chooseStakes(gambles, reached);
  rank(gambles, urgency);
  let worth = 0;
  for (let index = gambles.length - 1; index >= 0; index--) {
    const { stakes, chosen } = gambles[index]!;
    worth = stakes[chosen]!.gain + (1 - stakes[chosen]!.risk) * worth;
  }
  return worth;
}
