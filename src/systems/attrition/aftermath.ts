import type { Chance } from '../../dice/chance.ts';
import { inches } from '../../field/length.ts';
import { GREEN, SHADES, type Content, type Triple } from './pack/content.ts';
import { fallBack } from './falling-back.ts';
import { bonusAt, type Party } from './hands.ts';
import { absorb, cardsLost, hitsTaken, takeHits, type Blow } from './losses.ts';
import { tire } from './melee.ts';
import { judgeMorale, moraleNumber, nerveOf, type Nerve } from './morale.ts';
import { Rehearsal } from './rehearsal.ts';
import type { Settings } from './settings/index.ts';
import type { Chances } from './spread.ts';
import { colouredCards, findUnit, type Unit, type View } from './state.ts';

/** A unit that has taken a blow, or `null` if no coloured card is left of it. It has a `nerve` if it must test. */
type Struck = { lost: number; nerve?: Nerve } | null;

/** Every way that a blow can leave its victim. */
export class Toll {
  /** The cards lost by a victim that stays. */
  readonly lost: number;
  private readonly settings: Settings;
  private readonly ways: Chances<Struck>;
  private readonly flank: boolean;
  private readonly byNumber: number[] = [];

  constructor(settings: Settings, ways: Chances<Struck>, flank: boolean) {
    this.lost = ways[0]!.value?.lost ?? 0;
    this.settings = settings;
    this.ways = ways;
    this.flank = flank;
  }

  /** A22: the chance that it stays on the table. */
  stays(margin: number): number {
    return (this.byNumber[moraleNumber(this.settings, margin, this.flank)] ??= this.test(margin));
  }

  private test(margin: number): number {
    let staying = 0;
    let certain = true;
    for (const { value, chance } of this.ways) {
      if (value && !(value.nerve && judgeMorale(this.settings, value.nerve, margin, this.flank).routs))
        staying += chance;
      else certain = false;
    }
    return certain ? 1 : staying;
  }
}

/** Goes through the ways that the cards can be drawn: all of them, or a sample. */
export type Draws = <Value>(rule: (chance: Chance) => Value) => Chances<Value>;

/** A side after winning or tying, and whether that took its first unit's last card. */
export interface Tired {
  parties: Party[];
  spent: boolean;
}

/** What follows the dice of one attack, found by rehearsing the rules. Blows that must end alike are rehearsed once. */
export class Aftermath {
  private readonly content: Content;
  private readonly view: Pick<View, 'board'> & { hands: (readonly number[])[] };
  private readonly drawsFor: (victim: Unit) => Draws;
  private readonly known = new Map<string, Toll>();
  private readonly retreats = new Map<string, Unit>();
  /** Takes the steps whose result no draw changes. */
  private readonly plain: Rehearsal;

  /** `attacker` is the activating unit, where its moves leave it. */
  constructor(content: Content, { board, hands }: View, attacker: Unit, drawsFor: (victim: Unit) => Draws) {
    const units = board.units.map((unit) => (unit.id === attacker.id ? attacker : unit));
    this.content = content;
    this.view = { board: { ...board, units }, hands: hands.slice() };
    this.drawsFor = drawsFor;
    this.plain = new Rehearsal(content, this.view, []);
  }

  suppose(unit: Unit, cards: readonly number[]): void {
    this.view.hands[unit.slot] = cards;
  }

  /** A20. */
  tired(side: readonly Party[]): Tired {
    const rehearsal = new Rehearsal(
      this.content,
      this.view,
      side.map(({ unit }) => unit),
    );
    const parties = side.map((party) => rehearsal.party(party));
    tire(rehearsal, parties);
    return { parties, spent: colouredCards(parties[0]!.unit) === 0 };
  }

  /** A17 to A19, A21: the toll of a blow, for any number of hits. */
  tolls(blow: Omit<Blow, 'hits' | 'margin'>): (hits: number) => Toll {
    const { kind, victim, enemies, flank } = blow;
    const { unit } = victim;
    const cards = this.view.hands[unit.slot]!;
    const menace = enemies.map((enemy) => [bonusAt(enemy, 'enemyShields'), bonusAt(enemy, 'enemyMorale')]);
    const abilities = [unit.slot, bonusAt(victim, 'shields'), menace].join('/');
    const all = cards.join();
    const beyondGreens = cards.filter((number) => this.content.cards[number]!.shade !== GREEN).join();
    let last: { lost: Triple; gold: boolean; toll: Toll } | undefined;
    const tollOf = (hits: number): Toll => {
      const whole = { kind, victim, enemies, flank, hits, margin: 0 };
      const { lost, gold } = absorb(
        this.content.settings,
        unit.counts,
        hitsTaken(this.plain, whole) + unit.carried,
      );
      if (last && last.gold === gold && SHADES.every((shade) => last!.lost[shade] === lost[shade]))
        return last.toll;
      // Which cards it held of a colour that goes whole no longer matters, and the unseen command cards are all green.
      const left = lost[GREEN] < unit.counts[GREEN] ? all : beyondGreens;
      const key = gold ? 'gold' : `${abilities}/${lost.join()}/${left}`;
      let toll = this.known.get(key);
      if (!toll) {
        const ways = this.drawsFor(unit)((chance) => this.rehearse(whole, chance));
        this.known.set(key, (toll = new Toll(this.content.settings, ways, flank)));
      }
      last = { lost, gold, toll };
      return toll;
    };
    const byHits: Toll[] = [];
    return (hits) => (byHits[hits] ??= tollOf(hits));
  }

  private rehearse(original: Blow, chance: Chance): Struck {
    const rehearsal = new Rehearsal(this.content, this.view, [original.victim.unit], chance);
    const blow = { ...original, victim: rehearsal.party(original.victim) };
    const { unit } = blow.victim;
    const lost = cardsLost(takeHits(rehearsal, blow));
    if (colouredCards(unit) === 0) return null;
    if (lost === 0) return { lost };
    if (blow.kind === 'melee') {
      const { x, y } = this.retreat(original);
      unit.x = x;
      unit.y = y;
    }
    return { lost, nerve: nerveOf(rehearsal, blow) };
  }

  /** A21: a beaten unit tests its morale where it has fallen back to, which may be off an objective. */
  private retreat({ victim, enemies }: Blow): Unit {
    let unit = this.retreats.get(victim.unit.id);
    if (unit) return unit;
    const rehearsal = new Rehearsal(this.content, this.view, this.view.board.units);
    unit = findUnit(rehearsal.state.board, victim.unit.id)!;
    fallBack(rehearsal, unit, enemies[0]!.unit, inches(this.content.settings.fallBack));
    this.retreats.set(unit.id, unit);
    return unit;
  }
}
