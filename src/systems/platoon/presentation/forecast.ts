import type { Odds } from '../../../contract/presenter.ts';
import type { Stage } from '../../../dice/chance.ts';
import { probability } from '../../../dice/distribution.ts';
import { enumerate } from '../../../dice/enumerate.ts';
import { canHarm } from '../assault.ts';
import type { Content } from '../pack/content.ts';
import { rollAmount, rollDamage, rollEffects, rollMargin, rollMorale, type Effect } from '../dice.ts';
import { areHeavyLosses, moraleOf } from '../morale.ts';
import { chanceToOverrun } from '../odds.ts';
import type { Board, Unit } from '../state.ts';
import { wrecks } from '../vehicles.ts';
import { canDamage, damageNeed, rollHits, type Volley } from '../volleys.ts';
import type { Phrases } from './phrases.ts';

type Result = Odds['results'][number];

/** What a target has suffered so far. */
interface Toll {
  hit: boolean;
  pins: number;
  casualties: number;
  effects: Effect[];
}

function strikeVehicle({ settings }: Content, target: Unit, volley: Volley): Stage<Toll> {
  return (chance, toll) => {
    if (wrecks(toll.effects, target.immobilised)) return toll;
    const effects = [
      ...toll.effects,
      ...rollEffects(chance, settings, rollMargin(chance, volley.damageValue, volley.penetration)),
    ].sort();
    return { ...toll, effects: wrecks(effects, target.immobilised) ? ['destroyed'] : effects };
  };
}

function fire(content: Content, target: Unit, volley: Volley): Stage<Toll> {
  return (chance, before) => {
    const hits = chance.stages(0, [(dice) => rollHits(() => dice, volley)]);
    if (hits === 0) return before;
    const pins = volley.pins === null ? content.settings.hitPins : rollAmount(chance, volley.pins);
    const toll = { ...before, hit: true, pins: Math.max(before.pins, pins) };
    if (content.kinds[target.slot]!.vehicle)
      return canDamage(volley)
        ? chance.stages(toll, Array<Stage<Toll>>(hits).fill(strikeVehicle(content, target, volley)))
        : toll;
    return {
      ...toll,
      casualties: Math.min(target.men, toll.casualties + rollDamage(chance, hits, damageNeed(volley))),
    };
  };
}

const MISSED = -1;
const REMOVED = 1000;
/** More casualties than this share one result, so that the bar stays readable. */
const MOST_LISTED = 3;

/** P6 to P10: exact, from the same rolls that a real shot makes. */
export function shotResults(
  { content, words }: Phrases,
  board: Board,
  target: Unit,
  volleys: readonly Volley[],
): Result[] {
  const { vehicle, morale } = content.kinds[target.slot]!;
  const { outcomes, total } = enumerate((chance) => {
    const { hit, pins, casualties, effects } = chance.stages<Toll>(
      { hit: false, pins: 0, casualties: 0, effects: [] },
      volleys.map((volley) => fire(content, target, volley)),
    );
    if (!hit) return MISSED;
    const after = { ...target, pins: target.pins + pins + effects.length };
    if (casualties === target.men || wrecks(effects, target.immobilised) || after.pins >= morale)
      return REMOVED;
    const tests =
      effects.includes('burning') || (casualties > 0 && areHeavyLosses(content, target.men, casualties));
    if (tests && !rollMorale(chance, moraleOf(content, board, after))) return REMOVED;
    return vehicle ? Math.min(1, effects.length) : Math.min(MOST_LISTED, casualties);
  });
  const labelOf = (men: number): string => {
    if (men === MISSED || men === 0 || men === REMOVED)
      return words.say(men === MISSED ? 'odds.misses' : men === 0 ? 'odds.pins' : 'odds.removes');
    return vehicle
      ? words.say('odds.damages')
      : words.say(men === MOST_LISTED ? 'odds.menOrMore' : 'odds.men', { men });
  };
  return outcomes
    .toSorted((a, b) => b.value - a.value)
    .map(({ value, weight }) => ({
      label: labelOf(value),
      chance: probability(weight, total),
      tone: value > 0 ? 'good' : value === 0 ? 'even' : 'bad',
    }));
}

/** P11. */
export function assaultResults({ content, words }: Phrases, attacker: Unit, defender: Unit): Result[] {
  if (!canHarm(content, attacker, defender, true) && !canHarm(content, defender, attacker, false))
    return [{ label: words.say('odds.standOff'), chance: 1, tone: 'even' }];
  const wins = Math.min(1, chanceToOverrun(content, attacker, defender));
  return [
    { label: words.say('odds.wins'), chance: wins, tone: 'good' },
    { label: words.say('odds.loses'), chance: 1 - wins, tone: 'bad' },
  ];
}

/** P6: the results of an order that may not be obeyed. */
export function ifObeyed({ words }: Phrases, obeys: number, results: readonly Result[]): Result[] {
  const all: Result[] = [
    ...results.map((result) => ({ ...result, chance: result.chance * obeys })),
    { label: words.say('odds.disobeys'), chance: 1 - obeys, tone: 'bad' },
  ];
  return all.filter(({ chance }) => chance > 0);
}
