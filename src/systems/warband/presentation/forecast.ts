import { signed } from '../../../content/abilities.ts';
import type { Note, Odds, Stick } from '../../../contract/presenter.ts';
import type { Chance } from '../../../dice/chance.ts';
import { probability } from '../../../dice/distribution.ts';
import { enumerate } from '../../../dice/enumerate.ts';
import { gap } from '../../../field/body.ts';
import type { Length } from '../../../field/length.ts';
import { toward } from '../../../field/point.ts';
import { fateOf, rollDie, rollQuality, spellWorks, type Fighter } from '../dice.ts';
import type { Fate } from '../events.ts';
import type { Sides, Terms } from '../fighters.ts';
import { survivesKill } from '../losses.ts';
import { spellSides } from '../magic/casting.ts';
import { channels } from '../magic/power.ts';
import { meleeSides } from '../melee.ts';
import type { Words } from '../messages/index.ts';
import { spellOf } from '../pack/content.ts';
import { needOf } from '../quality.ts';
import { parseCast, type Action } from '../questions.ts';
import type { Settings } from '../settings/index.ts';
import { bowOf, shotSides } from '../shooting.ts';
import type { Board, Figure } from '../state.ts';
import type { Phrases } from './phrases.ts';

/** The average of a rule's result; for a yes or no, the chance of yes. */
export function meanOf(rule: (chance: Chance) => number | boolean): number {
  const { outcomes, total } = enumerate(rule);
  return outcomes.reduce((sum, { value, weight }) => sum + Number(value) * probability(weight, total), 0);
}

const TONES = {
  kills: 'good',
  drains: 'good',
  fells: 'good',
  repels: 'good',
  nothing: 'even',
  repelled: 'bad',
  felled: 'bad',
  drained: 'bad',
  killed: 'bad',
} as const;
type Result = keyof typeof TONES;

/** What each fate is called when the enemy suffers it, and when one's own figure does. */
const RESULTS: Readonly<Record<Fate, readonly [Result, Result]>> = {
  none: ['nothing', 'nothing'],
  recoils: ['repels', 'repelled'],
  falls: ['fells', 'felled'],
  drained: ['drains', 'drained'],
  killed: ['kills', 'killed'],
  gruesome: ['kills', 'killed'],
};

function softened(fate: Fate, tough: boolean): Fate {
  return tough && (fate === 'killed' || fate === 'gruesome') ? 'drained' : fate;
}

/** W10: `tough` says, for each side, whether a kill would only wound it. */
function clashOdds(
  words: Words,
  settings: Settings,
  [ours, theirs]: readonly [Fighter, Fighter],
  tough: readonly boolean[],
): Odds {
  const { outcomes, total } = enumerate((chance): Result => {
    const [ourDie, theirDie] = [rollDie(chance), rollDie(chance)];
    const dealt = fateOf(settings, ours, ourDie, theirs, theirDie);
    if (dealt !== 'none') return RESULTS[softened(dealt, tough[1]!)][0];
    return RESULTS[softened(fateOf(settings, theirs, theirDie, ours, ourDie), tough[0]!)][1];
  });
  const results = Object.entries(TONES).flatMap(([result, tone]) =>
    outcomes
      .filter(({ value }) => value === result)
      .map(({ value, weight }) => ({
        label: words.say(`odds.${value}`),
        chance: probability(weight, total),
        tone,
      })),
  );
  return { results };
}

function spellOdds(words: Words, works: number): Odds {
  return {
    results: [
      { label: words.say('odds.works'), chance: works, tone: 'good' },
      { label: words.say('odds.fails'), chance: 1 - works, tone: 'even' },
    ],
  };
}

/** A legal action, from where its figure will stand. */
export interface Prospect {
  figure: Figure;
  action: Action;
  target: Figure | undefined;
  charging: boolean;
}

export interface Forecast {
  notes: Note[];
  odds?: Odds;
  sticks: Stick[];
}

/** A stick laid end over end, from one base until it reaches the other. */
function sticksTo(phrases: Phrases, figure: Figure, target: Figure | undefined, length: Length): Stick[] {
  if (!target || target.id === figure.id) return [];
  const count = Math.max(1, Math.ceil(gap(figure, target) / length));
  return Array.from({ length: count }, (_, laid) => ({
    from: toward(figure, target, figure.width / 2 + laid * length),
    toward: { x: target.x, y: target.y },
    length,
    name: phrases.stick(length),
  }));
}

function clash(
  phrases: Phrases,
  board: Board,
  { figure, target }: Prospect,
  rule: string,
  sidesOf: (terms: Terms) => Sides,
): Omit<Forecast, 'sticks'> {
  const terms: Terms = [[], []];
  const sides = sidesOf(terms);
  const notes = [figure, target!].map(({ id }, index) => ({
    text: phrases.words.say('note.adds', {
      figure: phrases.figure(id),
      total: signed(sides[index]!.score),
      terms: phrases.terms(terms[index]!),
    }),
    ...(index === 1 && { rule }),
  }));
  const tough = [figure, target!].map((fighter) => survivesKill(phrases.content, board, fighter));
  return { notes, odds: clashOdds(phrases.words, phrases.content.settings, sides, tough) };
}

function casting(phrases: Phrases, board: Board, prospect: Prospect, id: string, power: number): Forecast {
  const { content, words } = phrases;
  const { figure, target } = prospect;
  const spell = spellOf(content, id);
  const sticks = sticksTo(phrases, figure, target, content.sticks[power]!);
  if (spell.type === 'attack')
    return {
      ...clash(phrases, board, prospect, 'W16', (terms) =>
        spellSides(content, board, figure, spell, power, target!, terms),
      ),
      sticks,
    };

  const notes = [{ text: phrases.spellText(id, power), rule: 'W16' }];
  const resisted = spell.type === 'debuff';
  if (!resisted && !channels(content)) return { notes, sticks };
  const need = resisted ? needOf(content, board, target!, 'resistance') : needOf(content, board, figure);
  // A buff on one target stands or falls by one die, as a control spell of the least power does.
  const dice = spell.type === 'buff' ? 1 : power;
  const works = meanOf((chance) =>
    spellWorks(resisted ? 'debuff' : 'control', dice - rollQuality(chance, need, dice)),
  );
  const roll = { text: words.say(resisted ? 'note.resist' : 'note.channel', { dice, need }) };
  return { notes: [...notes, roll], odds: spellOdds(words, works), sticks };
}

/** What an action would bring: each modifier, the odds, and the sticks that measure it. */
export function forecastOf(phrases: Phrases, board: Board, prospect: Prospect): Forecast {
  const { content, words } = phrases;
  const { figure, action, target, charging } = prospect;
  switch (action) {
    case 'finish':
      return { notes: [], sticks: [] };
    case 'heal':
    case 'group':
    case 'regroup':
    case 'volley':
      return {
        notes: [{ text: words.say(`note.${action}`), rule: action === 'heal' ? 'W10' : 'W9' }],
        sticks: [],
      };
    case 'melee':
    case 'powerBlow': {
      const blow = { strong: action === 'powerBlow', charging, ambush: board.active!.ambush };
      return {
        ...clash(phrases, board, prospect, 'W5', (terms) =>
          meleeSides(content, board, figure, target!, blow, terms),
        ),
        sticks: [],
      };
    }
    case 'shoot':
    case 'aimedShot':
      return {
        ...clash(phrases, board, prospect, 'W7', (terms) =>
          shotSides(content, board, figure, target!, action === 'aimedShot', terms),
        ),
        sticks: sticksTo(phrases, figure, target, bowOf(content, board, figure)),
      };
    default: {
      const { spell, power } = parseCast(action)!;
      return casting(phrases, board, prospect, spell, power);
    }
  }
}
