import { Memo } from '../../../bots/memo.ts';
import { probabilities, probability } from '../../../dice/distribution.ts';
import { enumerate } from '../../../dice/enumerate.ts';
import { fateOf, rollDie, rollQuality, spellWorks, type Fighter } from '../dice.ts';
import type { Fate } from '../events.ts';
import type { Settings } from '../settings/index.ts';
import { CAPTAINS_TEMPER, type Temper } from './temper.ts';

/** The share of a figure's worth that each fate takes. */
export const TOLL: Readonly<Record<Fate, number>> = {
  none: 0,
  recoils: 0.03,
  falls: CAPTAINS_TEMPER.fall,
  drained: 0.22,
  killed: 1,
  gruesome: 1.3,
};

const MEMO_BITS = 12;

function keyOf({ score, armour, helpless, strikesOn, slays, savage, drains }: Fighter): number {
  const traits = (helpless ? 1 : 0) | (slays ? 2 : 0) | (savage ? 4 : 0) | (drains ? 8 : 0);
  return ((score * 256 + armour) * 16 + strikesOn) * 16 + traits;
}

/** The odds of the rules' own dice functions, each worked out once. */
export class Odds {
  private readonly settings: Settings;
  private readonly shares: typeof TOLL;
  private readonly pools = new Map<number, Float64Array>();
  private readonly tolls = new Memo(MEMO_BITS);

  constructor(settings: Settings, { fall }: Temper) {
    this.shares = { ...TOLL, falls: fall };
    this.settings = settings;
  }

  /** The chance of each number of successes on Quality dice, from none. */
  successes(need: number, dice: number): Float64Array {
    const key = need * 16 + dice;
    let chances = this.pools.get(key);
    if (!chances) {
      chances = probabilities(enumerate((chance) => rollQuality(chance, need, dice)));
      this.pools.set(key, chances);
    }
    return chances;
  }

  /** The chance that a control spell works. */
  control(need: number, power: number): number {
    const chances = this.successes(need, power);
    let works = 0;
    for (let successes = 0; successes <= power; successes++) {
      if (spellWorks('control', power - successes)) works += chances[successes]!;
    }
    return works;
  }

  /** The share of its worth that `victim` can expect to lose in one opposed roll. */
  toll(striker: Fighter, victim: Fighter, tough: boolean): number {
    const known = this.tolls.get(keyOf(striker), keyOf(victim), Number(tough));
    if (!Number.isNaN(known)) return known;
    return this.tolls.set(keyOf(striker), keyOf(victim), Number(tough), this.reckon(striker, victim, tough));
  }

  /** The chance that `victim` must recoil. It is seldom asked, and so is not remembered. */
  recoil(striker: Fighter, victim: Fighter): number {
    const { outcomes, total } = enumerate((chance) =>
      fateOf(this.settings, striker, rollDie(chance), victim, rollDie(chance)),
    );
    const recoils = outcomes.find(({ value }) => value === 'recoils');
    return recoils ? probability(recoils.weight, total) : 0;
  }

  private reckon(striker: Fighter, victim: Fighter, tough: boolean): number {
    const { outcomes, total } = enumerate((chance) =>
      fateOf(this.settings, striker, rollDie(chance), victim, rollDie(chance)),
    );
    let toll = 0;
    for (const { value: fate, weight } of outcomes) {
      const deadly = fate === 'killed' || fate === 'gruesome';
      toll += probability(weight, total) * this.shares[deadly && tough ? 'falls' : fate];
    }
    return toll;
  }
}
