import {
  CORE_SCHEMA,
  EVENT_ID,
  getScalarValue,
  SCALAR_STYLE,
  type AliasEvent,
  type Event,
  type ScalarEvent,
} from 'js-yaml';
import { inEveryLanguage, type Text } from '../text/language.ts';
import { describePlace, InputError, type Problem } from '../text/problem.ts';
import { LIMITS, MOST_PROBLEMS } from './limits.ts';
import { complaint } from './messages.ts';
import type { Parsed } from './parse.ts';

/** Aliases may repeat this many values in all, however few aliases that takes. */
const MOST_REPEATED = 500_000;

/** How many characters are looked at on either side of a comma. */
const NEAR = 80;

/** Where a value, or its key, starts in the text, and where those inside it do. */
export interface Mark {
  offset: number;
  inside?: Map<string, Mark>;
}

export interface Composed {
  value: unknown;
  mark: Mark;
  /** Keys that are given twice, or with no value. */
  problems: Problem[];
}

/** Turns the parser's events into plain data, in which no two values share an object, and holds it to the limits. */
class Composer {
  readonly problems: Problem[] = [];
  private readonly parsed: Parsed;
  /** The first event of each anchor's value, by name; and of what each alias stands for. */
  private readonly anchors = new Map<string, number>();
  private readonly targets = new Map<AliasEvent, number>();
  /** The first event opens the document. */
  next = 1;
  private offset = 0;
  private aliases = 0;
  private repeated = 0;
  /** The alias whose value is being read over again. */
  private repeating: Mark | undefined;

  constructor(parsed: Parsed) {
    this.parsed = parsed;
  }

  private refuse(message: Text): never {
    throw InputError.of(message, this.parsed.placeAt(this.repeating?.offset ?? this.offset));
  }

  /** Reads the next value, and notes in `mark` where it is. */
  value(mark: Mark, depth: number): unknown {
    const { events, text } = this.parsed;
    const first = this.next++;
    const event = events[first]!;
    if (event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return null;
    const start =
      'start' in event ? event.start : 'valueStart' in event ? event.valueStart : event.anchorStart;
    if (start >= 0) this.offset = start;
    if (mark.offset < 0) mark.offset = this.offset;
    if (depth > LIMITS.nesting) this.refuse(complaint('tooDeep', { most: LIMITS.nesting }));
    if (this.repeating && ++this.repeated > MOST_REPEATED)
      this.refuse(complaint('tooManyAliases', { most: LIMITS.aliases }));
    if (event.type === EVENT_ID.ALIAS) return this.alias(event, depth);
    if (event.tagStart >= 0 && text.slice(event.tagStart, event.tagEnd) !== '!!str')
      this.refuse(complaint('specialStart'));

    let value: unknown;
    if (event.type === EVENT_ID.SCALAR) value = this.scalar(event);
    else value = event.type === EVENT_ID.SEQUENCE ? this.list(mark, depth) : this.map(mark, depth);
    // Only now, so that an alias inside its own anchor is refused.
    if (event.anchorStart >= 0 && !this.repeating)
      this.anchors.set(text.slice(event.anchorStart, event.anchorEnd), first);
    return value;
  }

  private scalar(event: ScalarEvent): unknown {
    const written = getScalarValue(this.parsed.text, event);
    if (event.style !== SCALAR_STYLE.PLAIN || event.tagStart >= 0) return written;
    const { value } = CORE_SCHEMA.resolveImplicitScalarTag(written);
    // A save is JSON, which has no `.inf`, `.nan` or −0.
    return typeof value !== 'number' ? value : Number.isFinite(value) ? value + 0 : written;
  }

  private alias(event: AliasEvent, depth: number): unknown {
    const name = this.parsed.text.slice(event.anchorStart, event.anchorEnd);
    const target =
      this.targets.get(event) ?? this.anchors.get(name) ?? this.refuse(complaint('noAnchor', { name }));
    if (++this.aliases > LIMITS.aliases) this.refuse(complaint('tooManyAliases', { most: LIMITS.aliases }));
    this.targets.set(event, target);
    const { next, repeating, offset } = this;
    this.repeating ??= { offset };
    this.next = target;
    const value = this.value({ offset }, depth);
    Object.assign(this, { next, repeating, offset });
    return value;
  }

  private closes(): boolean {
    const isClosed = this.parsed.events[this.next]!.type === EVENT_ID.POP;
    if (isClosed) this.next++;
    return isClosed;
  }

  private refuseIfFull({ inside, offset }: Mark): void {
    if (inside!.size === LIMITS.entries)
      throw InputError.of(complaint('tooManyKeys', { most: LIMITS.entries }), this.parsed.placeAt(offset));
  }

  private list(mark: Mark, depth: number): unknown[] {
    const items: unknown[] = [];
    mark.inside = new Map();
    while (!this.closes()) {
      this.refuseIfFull(mark);
      const item = { offset: -1 };
      mark.inside.set(String(items.length), item);
      items.push(this.value(item, depth + 1));
    }
    return items;
  }

  private map(mark: Mark, depth: number): Record<string, unknown> {
    const data: Record<string, unknown> = {};
    mark.inside = new Map();
    let previous: string | undefined;
    while (!this.closes()) {
      const own = { offset: -1 };
      const keyEvent = this.parsed.events[this.next]!;
      const key = this.key(own, depth + 1);
      if (previous !== undefined && this.standsAlone(keyEvent)) {
        this.value(own, depth + 1);
        data[previous] = this.rejoined(data[previous], key, own);
        continue;
      }
      this.refuseIfFull(mark);
      previous = key;
      const earlier = mark.inside.get(key);
      if (earlier) this.noteRepeat(key, earlier, own);
      mark.inside.set(key, own);
      const value = this.value(own, depth + 1);
      if (key === '<<') this.mergeInto(data, value);
      else data[key] = value;
    }
    return data;
  }

  /** Between braces, a comma cuts a value in two, and YAML takes the second half for a key. */
  private standsAlone(key: Event): boolean {
    return 'valueEnd' in key && /^\s*[,}]/.test(this.parsed.text.slice(key.valueEnd, key.valueEnd + NEAR));
  }

  /** `7,5 cm` can only be one length. Any other half is named. */
  private rejoined(before: unknown, key: string, { offset }: Mark): unknown {
    const { text, placeAt } = this.parsed;
    const start = /: +([^:,{}[\]'"\n]*\d,)$/.exec(text.slice(Math.max(0, offset - NEAR), offset))?.[1];
    const end = /^\d[^,}\n]*/.exec(text.slice(offset, offset + NEAR))?.[0];
    if (start && end) return start + end.trim();
    if (this.problems.length < MOST_PROBLEMS)
      this.problems.push({ place: placeAt(offset), message: complaint('strayComma', { key }) });
    return before;
  }

  private key(mark: Mark, depth: number): string {
    const key = this.value(mark, depth);
    if (typeof key === 'object' && key !== null) this.refuse(complaint('badLayout'));
    // Schemas skip this key in silence.
    if (key === '__proto__') this.refuse(complaint('unknownKey', { key }));
    return String(key);
  }

  private noteRepeat(key: string, earlier: Mark, later: Mark): void {
    if (this.problems.length >= MOST_PROBLEMS || this.repeating) return;
    const { placeAt } = this.parsed;
    const first = inEveryLanguage((language) => describePlace(placeAt(earlier.offset), language));
    this.problems.push({ place: placeAt(later.offset), message: complaint('keyTwice', { key, first }) });
  }

  /** `<<: *other` gives a map the keys of others that it lacks. */
  private mergeInto(data: Record<string, unknown>, others: unknown): void {
    for (const other of [others].flat()) {
      if (typeof other !== 'object' || other === null || Array.isArray(other))
        this.refuse(complaint('badMerge'));
      for (const [key, value] of Object.entries(other)) if (!Object.hasOwn(data, key)) data[key] = value;
    }
  }
}

export function compose(parsed: Parsed): Composed {
  const { events, placeAt } = parsed;
  const mark = { offset: 0 };
  if (events.length === 0) return { value: null, mark, problems: [] };
  const composer = new Composer(parsed);
  const value = composer.value(mark, 0);
  const rest = events.slice(composer.next);
  const second = rest
    .map((event) => ('start' in event ? event.start : 'valueStart' in event ? event.valueStart : -1))
    .find((start) => start >= 0);
  if (second !== undefined) {
    const divider = parsed.text.lastIndexOf('\n---', second);
    throw InputError.of(complaint('twoDocuments'), placeAt(divider < 0 ? second : divider + 1));
  }
  return { value, mark, problems: composer.problems };
}
