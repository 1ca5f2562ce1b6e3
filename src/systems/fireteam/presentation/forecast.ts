import type { Note, Odds, Plan } from '../../../contract/presenter.ts';
import { shortOfCertain } from '../../../contract/telling/plans.ts';
import type { SceneArea } from '../../../contract/scene.ts';
import { sum } from '../../../dice/chance.ts';
import type { Term } from '../events.ts';
import { chanceToBeat, contestOf, killOdds, perilsOf } from '../odds.ts';
import { poolText } from '../pools.ts';
import { darknessAt } from '../powers.ts';
import type { Board } from '../state.ts';
import { attackPool, coverAgainst, defencePool, factsOf } from '../sums.ts';
import { volleyOf, type Attack, type Intent } from '../volleys.ts';
import type { Phrases } from './phrases.ts';

const NEGLIGIBLE = 1e-12;

/** What an attack or a power should come to, for a plan or a reaction. */
export class Forecast {
  readonly attacks: readonly Attack[];
  private readonly phrases: Phrases;
  private readonly board: Board;
  private readonly intent: Intent;

  constructor(phrases: Phrases, board: Board, intent: Intent) {
    this.phrases = phrases;
    this.board = board;
    this.intent = intent;
    this.attacks = volleyOf(phrases.content, board, intent);
  }

  get effect(): Attack['arm']['effect'] {
    return this.attacks[0]?.arm.effect ?? 'bolt';
  }

  /** The enemy figures that should fall. */
  get kills(): number {
    return sum(Array.from(this.perils(), ([{ slot }, peril]) => (this.isFriend(slot) ? 0 : peril)));
  }

  get struck(): Plan['struck'] {
    return Array.from(this.perils().keys(), ({ id }) => id);
  }

  get templates(): SceneArea[] {
    return this.attacks
      .filter(({ arm }) => arm.radius > 0 && arm.effect !== 'link')
      .map((attack) => {
        const dark = attack.arm.effect === 'darkness';
        const { x, y } = dark ? darknessAt(this.board, this.intent, attack) : attack.target;
        return { look: dark ? 'darkness' : 'blast', about: { x, y }, radius: attack.arm.radius };
      });
  }

  /** Like attacks are told together: "2 × 3k3 against 2k2 (support): 78% each". */
  notes(): Note[] {
    const { words } = this.phrases;
    if (this.effect !== 'bolt') return [];
    const described = this.attacks.map((attack) => this.describe(attack));
    const keys = described.map((told) => JSON.stringify(told));
    const friends = [...this.perils().keys()].filter(({ slot }) => this.isFriend(slot)).length;
    const idle =
      this.intent.unit.figures.length - sum(this.attacks.map(({ supporters }) => 1 + supporters.length));
    return [
      ...[...new Set(keys)].map((key) => {
        const told = described[keys.indexOf(key)]!;
        return {
          text: words.say('note.attacks', { ...told, count: keys.filter((other) => other === key).length }),
          rule: told.rule,
        };
      }),
      ...(friends > 0 ? [{ text: words.say('note.friends', { count: friends }), rule: 'F14' }] : []),
      ...(idle > 0 && this.intent.action !== 'cast'
        ? [{ text: words.say('note.idle', { count: idle }) }]
        : []),
    ];
  }

  odds(): Odds {
    const { content, words } = this.phrases;
    const results = killOdds(content, this.board, this.intent, this.attacks).map((chance, kills) => ({
      label: words.say('odds.kills', { kills }),
      chance,
      tone: kills === 0 ? ('bad' as const) : ('good' as const),
    }));
    return { results: results.filter(({ chance }) => chance > NEGLIGIBLE).toReversed() };
  }

  private isFriend(slot: number): boolean {
    return this.phrases.content.profiles[slot]!.seat === this.intent.unit.seat;
  }

  private perils(): ReturnType<typeof perilsOf> {
    return perilsOf(this.phrases.content, this.board, this.intent, this.attacks);
  }

  private describe(attack: Attack): {
    attack: string;
    defence: string;
    chance: number;
    rule: string;
  } {
    const { phrases } = this;
    const { content, words } = phrases;
    const { handicap } = contestOf(content, this.board, this.intent, attack);
    const cover = coverAgainst(content, attack, attack.target);
    const facts = factsOf(attack.arm, cover, this.intent);
    const [ours, theirs]: [Term[], Term[]] = [[], []];
    const pool = attackPool(content, attack, attack.supporters.length, facts, ours);
    const defence = defencePool(content, attack.target, cover, facts, theirs);
    const why = (terms: readonly Term[], more: string[] = []): string => {
      const causes = terms
        .filter((term) => !('cause' in term) || (term.cause !== 'weapon' && term.cause !== 'defence'))
        .map((term) => phrases.cause(term))
        .concat(more);
      return causes.length > 0 ? ` (${causes.join(', ')})` : '';
    };
    return {
      attack: poolText(pool) + why(ours, handicap === 'none' ? [] : [words.say('note.uncontrolled')]),
      defence: poolText(defence) + why(theirs),
      chance: shortOfCertain(chanceToBeat(pool, handicap, defence)),
      rule: attack.supporters.length > 0 ? 'F4' : 'F2',
    };
  }
}
