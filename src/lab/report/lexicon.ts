import { scenarioOf, type Setup } from '../../content/pack.ts';
import type { MeasuredUnit } from '../../contract/measures.ts';
import type { System } from '../../contract/system.ts';
import type { Language, Text } from '../../text/language.ts';
import { wordsFor, type Params, type Words } from '../../text/words.ts';
import { excludes, marginOf, type Estimate } from '../interval.ts';
import { labels } from './messages.ts';
import type { Cell, Watch } from './model.ts';
import { sentences } from './sentences.ts';

const MESSAGES = { ...labels, ...sentences };
export const WORDS = { en: wordsFor(MESSAGES, 'en'), fr: wordsFor(MESSAGES, 'fr') };

export type ReportKey = keyof typeof MESSAGES;

/** A `rate` is from 0 to 1 and shows as a percentage; `points` are a change in one. */
export type Scale = 'rate' | 'points' | 'number' | 'change';

/** A number known more closely than this earns a second decimal. */
const FINE = 0.05;

const formats = new Map<string, Intl.NumberFormat>();

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A set-up's names and a report's numbers, in one language. */
export class Lexicon {
  readonly system: System;
  readonly setup: Setup;
  readonly language: Language;
  readonly words: Words<ReportKey>;
  private prepared: unknown;

  constructor(system: System, setup: Setup, language: Language) {
    this.system = system;
    this.setup = setup;
    this.language = language;
    this.words = WORDS[language];
  }

  get content(): unknown {
    return (this.prepared ??= this.system.rules.prepare(this.setup));
  }

  get sides(): { id: string; name: string; colour: string }[] {
    return scenarioOf(this.setup).sides.map(({ id, name, colour }) => ({
      id,
      name: this.read(name),
      colour,
    }));
  }

  get units(): MeasuredUnit[] {
    return this.system.measures.units?.(this.content) ?? [];
  }

  say(key: ReportKey, params?: Params): string {
    return this.words.say(key, params);
  }

  read(text: Text): string {
    return text[this.language];
  }

  /** A system's word for one of its measures, endings or bots. */
  term(kind: 'measure' | 'ending' | 'bot', id: string): string {
    const [bot, playouts] = kind === 'bot' ? id.split(':') : [];
    if (playouts) return this.say('bot.budget', { bot: this.term('bot', bot!), playouts: Number(playouts) });
    const key = `${kind}.${id}`;
    const text = this.system.measures.messages?.[key] ?? this.system.messages[key];
    if (text) return this.read(text);
    return this.words.has(key) ? this.say(key) : id.replace(/[a-z](?=[A-Z])/g, '$& ').toLowerCase();
  }

  /** A bot for the middle of a sentence. Against a captain with habits of its own, the plain one is "the usual captain". */
  player(id: string, all: readonly string[]): string {
    const isOwn = (bot: string): boolean => this.system.measures.messages?.[`bot.${bot}`] !== undefined;
    const bot = this.term('bot', id);
    if (isOwn(id)) return this.say('player.own', { bot });
    return this.say(id === 'captain' && all.some(isOwn) ? 'player.usual' : 'player.shared', { bot });
  }

  /** A side's name, for the middle of a sentence: "the garrison". */
  within(name: string): string {
    return this.language === 'en' ? name.replace(/^The /, 'the ') : name;
  }

  /** With its side, if another unit has the same name. */
  unit({ id, side, name }: MeasuredUnit): string {
    const twin = this.units.some((other) => other.id !== id && this.read(other.name) === this.read(name));
    return twin ? `${this.read(name)} (${this.subject(side)})` : this.read(name);
  }

  subject(id: string): string {
    const side = this.sides.find((some) => some.id === id);
    if (side) return side.name;
    const unit = this.units.find((some) => some.id === id);
    if (unit) return this.unit(unit);
    const groups = this.system.measures.groups?.(this.content) ?? {};
    return Object.hasOwn(groups, id) ? this.read(groups[id]!) : id;
  }

  number(value: number, scale: Scale = 'number', decimals = 1): string {
    const key = `${this.language} ${scale} ${decimals}`;
    const format =
      formats.get(key) ??
      new Intl.NumberFormat(this.language, {
        style: scale === 'rate' ? 'percent' : 'decimal',
        signDisplay: scale === 'points' || scale === 'change' ? 'exceptZero' : 'negative',
        minimumFractionDigits: decimals,
        maximumFractionDigits: decimals,
        // So that 49.5% and 50.5% do not add up to 101.
        roundingMode: 'halfEven',
      });
    formats.set(key, format);
    return format.format(scale === 'points' ? value * 100 : value).replace('-', '−');
  }

  /** "61%", with only as many decimals as the interval earns. */
  round(estimate: Estimate, scale: Scale): string {
    return this.number(estimate.value, scale, decimalsFor(estimate, scale));
  }

  /** "61% (59 to 63)", or "61%, between 59 and 63". */
  estimate(estimate: Estimate, scale: Scale, form: 'estimate' | 'between' = 'estimate'): string {
    const value = this.round(estimate, scale);
    const ends = this.ends(estimate, scale, decimalsFor(estimate, scale));
    return ends ? this.say(form, { value, ...ends }) : value;
  }

  /** "22 points (14 to 30)". */
  amount(estimate: Estimate, scale: Scale, unit?: string): string {
    const size = Math.abs(estimate.value) * (scale === 'points' ? 100 : 1);
    const count = Number(size.toFixed(decimalsFor(estimate, scale)));
    const value = `${this.round(estimate, scale)} ${unit ?? this.say('unit.points', { count })}`;
    const ends = this.ends(estimate, scale, decimalsFor(estimate, scale));
    return ends ? this.say('estimate', { value, ...ends }) : value;
  }

  cell(estimate: Estimate, scale: Scale, watch?: Watch): Cell {
    const margin = estimate.interval ? marginOf(estimate.interval) : 0;
    const decimals = scale === 'rate' || scale === 'points' || margin >= FINE || margin === 0 ? 1 : 2;
    const ends = this.ends(estimate, scale, decimals);
    return {
      text: this.number(estimate.value, scale, decimals),
      range: ends && this.say('range', ends),
      watch: estimate.value === 0 ? undefined : watch,
    };
  }

  /** None if they would read alike, as when a figure never varied. */
  private ends(
    { interval }: Estimate,
    scale: Scale,
    decimals: number,
  ): Record<'low' | 'high', string> | undefined {
    if (!interval) return undefined;
    const [low, high] = interval.map((end) =>
      scale === 'rate' ? this.number(end * 100, 'number', decimals) : this.number(end, scale, decimals),
    );
    return low === high ? undefined : { low: low!, high: high! };
  }
}

function decimalsFor({ value, interval }: Estimate, scale: Scale): number {
  const percent = scale === 'rate' || scale === 'points';
  const margin = interval ? marginOf(interval) * (percent ? 100 : 1) : 0;
  // An interval that stops short of zero must not be rounded to reach it.
  const nearest =
    interval && excludes(interval, 0) ? Math.min(...interval.map(Math.abs)) * (percent ? 100 : 1) : Infinity;
  if (!percent)
    return margin >= 1 && nearest >= 0.5 ? 0 : (margin >= FINE || margin === 0) && nearest >= FINE ? 1 : 2;
  // Only what never or always happened may read as 0% or 100%.
  const nearEnd = scale === 'rate' && value % 1 !== 0 && Math.abs(value - 0.5) > 0.49;
  return (margin >= 0.8 || margin === 0) && !nearEnd && nearest >= 0.5 ? 0 : 1;
}
