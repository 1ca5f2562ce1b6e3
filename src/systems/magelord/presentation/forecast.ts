import type { Odds, Plan } from '../../../contract/presenter.ts';
import { aimBetween } from '../../../contract/telling/plans.ts';
import type { Stage } from '../../../dice/chance.ts';
import { probability } from '../../../dice/distribution.ts';
import { enumerate } from '../../../dice/enumerate.ts';
import { idsOf } from '../../../engine/pieces.ts';
import { attackOf, mannerOf, strikeOf, type Attack, type Workings } from '../attacks.ts';
import type { Power } from '../pack/content.ts';
import { rollAttack, rollPower } from '../dice.ts';
import { chanceToHit, chanceToWork } from '../odds.ts';
import { affectedBy, needOf } from '../powers.ts';
import type { Board, Figure } from '../state.ts';
import type { Phrases } from './phrases.ts';
import { commandAreas } from './scene.ts';

export type Forecast = Omit<Plan, 'answer' | 'label'>;

const FAILS = -1;

function blowsAt({ attack, defence, damage, blows }: Attack): Stage<number>[] {
  return Array<Stage<number>>(blows).fill(
    (chance, lost) => lost + (rollAttack(chance, attack, defence) ? damage : 0),
  );
}

/** Exact, from the same rolls that the real thing makes. `toll` gives the Life lost, or `FAILS`. */
function oddsOf(
  { words }: Phrases,
  target: Figure,
  toll: Stage<number>,
  harmless: 'odds.misses' | 'odds.works',
): Odds {
  const { outcomes, total } = enumerate((chance) => Math.min(target.life, toll(chance, 0)));
  const labelOf = (life: number): string => {
    if (life <= 0) return words.say(life === FAILS ? 'odds.fails' : harmless);
    return life === target.life ? words.say('odds.destroys') : words.say('odds.life', { life });
  };
  return {
    results: outcomes
      .toSorted((a, b) => b.value - a.value)
      .map(({ value, weight }) => ({
        label: labelOf(value),
        chance: probability(weight, total),
        tone: value > 0 || (value === 0 && harmless === 'odds.works') ? 'good' : 'even',
      })),
  };
}

function aimAt(from: Figure, to: Figure): Pick<Plan, 'aim'> {
  return from.id === to.id ? {} : { aim: aimBetween(from, to) };
}

/** M5. */
export function attackForecast(phrases: Phrases, board: Board, figure: Figure, target: Figure): Forecast {
  const { content, words } = phrases;
  const manner = mannerOf(figure, target);
  const workings: Workings = { attackTerms: [], defenceTerms: [] };
  const sums = attackOf(content, board, figure, target, manner, workings);
  const { attack, defence, blows, damage } = sums;
  return {
    caption: words.say('plan.hits', { chance: 1 - (1 - chanceToHit(attack, defence)) ** blows }),
    notes: [
      phrases.sums({ attack, defence, ...workings }),
      ...(blows === 1 && damage === 1
        ? []
        : [{ text: words.say('note.blows', { blows, damage }), rule: 'M5' }]),
    ],
    odds: () => oddsOf(phrases, target, (chance) => chance.stages(0, blowsAt(sums)), 'odds.misses'),
    ...(manner === 'shot' && aimAt(figure, target)),
  };
}

/** M6: the odds are those for the target itself. */
export function powerForecast(
  phrases: Phrases,
  board: Board,
  mage: Figure,
  power: Power,
  target: Figure,
): Forecast {
  const { content, words } = phrases;
  const need = needOf(content, mage, power);
  const struck = idsOf(affectedBy(board, power, target));
  const harms = power.entry.effects.flatMap(({ do: verb, by }): Stage<number>[] => {
    if (verb === 'strike') return blowsAt(strikeOf(content, target, by));
    return verb === 'wound' || verb === 'drain' ? [(_, lost) => lost + by] : [];
  });
  const toll: Stage<number> = (chance) => (rollPower(chance, need) ? chance.stages(0, harms) : FAILS);
  return {
    caption: words.say('plan.works', { chance: chanceToWork(need) }),
    notes: [
      { text: words.say('note.power', { need, text: phrases.powerText(power.id) }), rule: 'M6' },
      ...(struck.length > 1
        ? [{ text: words.say('note.affects', { figures: phrases.figures(struck) }) }]
        : []),
    ],
    odds: () => oddsOf(phrases, target, toll, harms.length > 0 ? 'odds.misses' : 'odds.works'),
    ...aimAt(mage, target),
    ...(power.radius > 0 && {
      ...(target.seat !== mage.seat && { struck }),
      areas: [...commandAreas(content, board), { look: 'blast', about: target.id, radius: power.radius }],
    }),
  };
}
