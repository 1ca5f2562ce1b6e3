import { Memo } from '../../../bots/memo.ts';
import { perContent } from '../../../bots/tables.ts';
import { sum } from '../../../dice/chance.ts';
import { probabilities } from '../../../dice/distribution.ts';
import { enumerate } from '../../../dice/enumerate.ts';
import type { Length } from '../../../field/length.ts';
import { SHADES, type Content, type Triple, type AttackKind } from '../pack/content.ts';
import { rollIcons } from '../dice.ts';
import { absorb, atLeastOne } from '../losses.ts';
import type { Settings } from '../settings/index.ts';
import type { Board } from '../state.ts';
import { contactDistance } from './contact.ts';
import { Muster } from './muster.ts';
import { Ratings, type HitOdds } from './ratings.ts';

/** In a table of losses, each number of hits has the share lost of each colour, and then what that does to morale. */
export const LOSS_ROW = 4;

const NEGLIGIBLE = 0.01;
/** Pools and hands are keyed in this base; nothing in a pack comes near it. */
const BASE = 1024;

function keyOf(counts: Readonly<Triple>, last: number): number {
  return ((last * BASE + counts[2]) * BASE + counts[1]) * BASE + counts[0];
}

/** Small keys hash fastest, and nearly every pool has one. */
function quickKeyOf(counts: Readonly<Triple>, last: number): number {
  const small = (counts[0] | counts[1] | counts[2] | last) >>> 6 === 0;
  return small
    ? -1 - ((((((last << 6) | counts[2]) << 6) | counts[1]) << 6) | counts[0])
    : keyOf(counts, last);
}

function middlingCommand({ deck, cards }: Content): number {
  const mean = (icon: 'shoot' | 'melee' | 'morale'): number =>
    sum(deck.map((number) => cards[number]![icon])) / deck.length;
  const [shoot, melee, morale] = [mean('shoot'), mean('melee'), mean('morale')];
  const oddity = (number: number): number => {
    const card = cards[number]!;
    return (
      Math.abs(card.shoot - shoot) +
      Math.abs(card.melee - melee) +
      Math.abs(card.morale - morale) +
      card.modifiers.length
    );
  };
  return deck.toSorted((a, b) => oddity(a) - oddity(b))[0] ?? 0;
}

/** What follows from the settings alone, and so serves battles between any armies. */
interface Results {
  hitOdds: Map<number, HitOdds>;
  losses: Map<number, Float64Array>;
}

const resultsUnder = perContent((): Results => ({ hitOdds: new Map(), losses: new Map() }));

/** What the rules' own functions give, remembered. The captain has no formula for a roll, so it follows any house rule. */
export class Tables {
  /** The plain command card nearest the deck's average, to stand in for one that is unseen. */
  readonly middlingCommand: number;
  readonly ratings: Ratings;
  readonly estimates = new Memo(15);
  /** The same battle on an empty table. */
  readonly openGround: Content;
  readonly settings: Settings;
  /** No two units in contact are judged to be further apart. */
  readonly widestContact: Length;
  private readonly hitOdds: Results['hitOdds'];
  private readonly losses: Results['losses'];
  private muster: Muster | undefined;

  constructor(content: Content) {
    this.settings = content.settings;
    this.openGround = { ...content, field: { ...content.field, terrain: [] }, objectives: [] };
    ({ hitOdds: this.hitOdds, losses: this.losses } = resultsUnder(content.pack.settings));
    this.widestContact = Math.max(...content.profiles.map(({ start }) => contactDistance(start, start)));
    this.middlingCommand = middlingCommand(content);
    const oneDie = (shade: number): Triple => SHADES.map((some) => (some === shade ? 1 : 0)) as Triple;
    const hitChance = SHADES.map((shade) => this.hits(oneDie(shade), 0).mean) as Triple;
    this.ratings = new Ratings(content, hitChance);
  }

  musterOf(board: Board): Muster {
    if (!this.muster?.isOf(board)) this.muster = new Muster(this.openGround, board);
    return this.muster;
  }

  hits(icons: Readonly<Triple>, shift: number): HitOdds {
    // Past six either way, every die hits or none does.
    const key = quickKeyOf(icons, Math.max(-6, Math.min(6, shift)) + 6);
    let odds = this.hitOdds.get(key);
    if (!odds) {
      const all = probabilities(enumerate((chance) => rollIcons(chance, this.settings, icons, shift)));
      const fewest = all.findIndex((chance) => chance > NEGLIGIBLE);
      const chances = all.slice(fewest, all.findLastIndex((chance) => chance > NEGLIGIBLE) + 1);
      let soFar = 0;
      const atMost = chances.map((chance) => (soFar += chance));
      odds = { fewest, chances, atMost, mean: all.reduce((mean, chance, hits) => mean + chance * hits, 0) };
      this.hitOdds.set(key, odds);
    }
    return odds;
  }

  /**
   * What a hand loses to each number of hits, up to the number that destroys it. Morale is untouched (0), or cannot
   * fail because no card is lost (infinity), or cannot hold because none is left (minus infinity).
   */
  lossesOf(counts: Readonly<Triple>, kind: AttackKind): Float64Array {
    const key = quickKeyOf(counts, kind === 'melee' ? 1 : 0);
    let losses = this.losses.get(key);
    if (!losses) {
      const rows: number[] = [];
      for (let hits = 0, destroyed = false; !destroyed; hits++) {
        const absorbed = absorb(this.settings, counts, hits);
        const lost = kind === 'melee' ? atLeastOne(counts, absorbed.lost) : absorbed.lost;
        destroyed = absorbed.gold;
        for (const shade of SHADES) rows.push(lost[shade] === 0 ? 0 : lost[shade] / counts[shade]);
        rows.push(destroyed || sum(lost) === sum(counts) ? -Infinity : sum(lost) === 0 ? Infinity : 0);
      }
      this.losses.set(key, (losses = Float64Array.from(rows)));
    }
    return losses;
  }
}

export const tablesFor = perContent((content: Content) => new Tables(content));
