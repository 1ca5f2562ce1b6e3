import { signed } from '../../../content/abilities.ts';
import type { Content } from '../pack/content.ts';
import type { Handful } from '../dice.ts';
import type { Sum, Term, Tested, Thrown } from '../events.ts';
import type { HeroesWords } from '../messages/index.ts';
import type { Settings } from '../settings/index.ts';

/** "d20", "2d6", "5k3". */
export function notation({ dice, sides, keep }: Handful): string {
  if (keep < dice) return `${dice}k${keep}`;
  return `${dice === 1 ? '' : dice}d${sides}`;
}

export function figure(value: number): string {
  return value < 0 ? signed(value) : String(value);
}

export function thrownText(words: HeroesWords, { rolled, called }: Thrown): string {
  return words.say('thrown', { rolled, called: String(called) });
}

/** "+4 Battle Sense −2 tired". */
function termsText(words: HeroesWords, terms: readonly Term[]): string {
  return terms.map(({ why, add }) => `${signed(add)}\u00a0${words.say(`term.${why}`)}`).join(' ');
}

export function sumText(words: HeroesWords, sum: Sum): string {
  const thrown = thrownText(words, sum);
  return sum.terms.length === 0 ? thrown : `${thrown} ${termsText(words, sum.terms)} = ${figure(sum.total)}`;
}

export function testText(words: HeroesWords, tested: Tested): string {
  return words.say('against', { sum: sumText(words, tested), difficulty: tested.difficulty });
}

/** H4: "1 melee +1 charge −1 armour = 1d6". */
export function perilText(
  words: HeroesWords,
  { settings }: Content,
  terms: readonly Term[],
  dice: number,
): string {
  const handful = dice === 0 ? words.say('noDice') : `${dice}d${settings.damageSides}`;
  return `${termsText(words, terms).replace(/^\+/, '')} = ${handful}`;
}

export function amountText(words: HeroesWords, { settings }: Content, count: number): string {
  return words.say(`amount.${settings.health}`, { count });
}

function best(faces: readonly number[], keep: number): boolean[] {
  const ranked = [...faces.keys()].sort((a, b) => faces[b]! - faces[a]!);
  return faces.map((_, die) => ranked.indexOf(die) < keep);
}

/** H3: which faces of a test count. Exploding dice are logged one by one, each wave after the last. */
export function keptFaces(
  { testDice, testSides, explosions }: Settings,
  faces: readonly number[],
): boolean[] {
  const waves = (dice: number, from: number, left: number): boolean[] => {
    const wave = faces.slice(from, from + dice);
    const again = wave.filter((face) => face === testSides).length;
    return [...best(wave, testDice), ...(left > 0 ? waves(again, from + dice, left - 1) : [])];
  };
  const readings = faces.map((_, die) => waves(die + 1, 0, explosions));
  return readings.find(({ length }) => length === faces.length) ?? [];
}
