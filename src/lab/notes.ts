/** `total` and `unit` are averaged over every battle; `mean` and `share` over their own wholes. */
export type SumKind = 'total' | 'unit' | 'mean' | 'share';

/** What a notebook holds of one battle. */
export interface Notes {
  /** By kind, name and subject. */
  sums: Map<string, [part: number, whole: number]>;
  /** What happened, to which side, in which square of the map. */
  marks: string[];
  first: string | undefined;
  /** Who was ahead after each turn but the last, in a system that can tell. */
  leaders: (string | null)[] | undefined;
  winner: string | null;
}

/** What one finished battle adds to the totals. */
export interface Outcome {
  battle: number;
  /** The winning side and its bot, as places in the plan; `null` for a draw. */
  winner: { side: number; bot: number } | null;
  reason: string;
  turns: number;
  decisions: number;
  measures: Readonly<Record<string, number>>;
  abilities: readonly string[];
  notes?: Notes | undefined;
}

interface Key {
  text: string;
  longer: Map<string | number, Key>;
}

/** Every battle uses the same few keys, and in a quick game it is dear to spell and hash them afresh. */
const KEYS: Key['longer'] = new Map();

/** No id holds the bar. */
export function keyOf(...parts: (string | number)[]): string {
  let key: Key | undefined;
  for (const part of parts) {
    const known: Key['longer'] = key?.longer ?? KEYS;
    let next = known.get(part);
    if (!next)
      known.set(part, (next = { text: key ? `${key.text}|${part}` : String(part), longer: new Map() }));
    key = next;
  }
  return key?.text ?? '';
}

export function partsOf(key: string): string[] {
  return key.split('|');
}

/** The result has the last word, so a side that wins from behind has taken the lead. */
function leadChanges({ leaders = [], winner }: Notes): number {
  const ahead = [...leaders, winner].filter((side) => side !== null);
  return ahead.filter((side, index) => index > 0 && side !== ahead[index - 1]).length;
}

/** All that is true of a battle. A report counts each tag, and can find the battles that bear it. */
export function tagsOf({ winner, reason, turns, measures, abilities, notes }: Outcome): string[] {
  const result = winner ? keyOf('side', winner.side) : 'draw';
  const tags = [
    result,
    keyOf('ending', reason),
    keyOf('turns', turns),
    keyOf('course', result, reason, turns),
  ];
  if (winner) tags.push(keyOf('bot', winner.bot));
  for (const ability of abilities) tags.push(keyOf('ability', ability));
  for (const name in measures) if (measures[name] !== 0) tags.push(keyOf('total', name, ''));
  if (!notes) return tags;
  for (const [key, [part]] of notes.sums) if (part !== 0) tags.push(key);
  if (notes.first !== undefined) tags.push(keyOf('first', notes.first), keyOf('first', notes.first, result));
  if (!notes.leaders) return tags;
  tags.push(keyOf('leadChanges', leadChanges(notes)));
  const halfway = notes.leaders[Math.floor((notes.leaders.length - 1) / 2)];
  if (halfway) tags.push(keyOf('halfway', halfway === notes.winner ? 'held' : 'lost'));
  return tags;
}

export const ODDITIES = ['comeback', 'seesaw', 'shortest', 'bloodiest', 'longest'] as const;
export type Oddity = (typeof ODDITIES)[number];

/** How odd a battle is in each way. The highest is kept. */
export function odditiesOf({ turns, decisions, measures }: Outcome, notes: Notes): Record<Oddity, number> {
  const { leaders = [], winner } = notes;
  return {
    comeback: winner === null ? 0 : leaders.filter((side) => side !== null && side !== winner).length,
    seesaw: leadChanges(notes),
    shortest: -turns,
    bloodiest: measures.unitsLost ?? 0,
    // Many battles reach the turn limit, so among them the one with the most decisions counts.
    longest: turns + decisions / (decisions + 1),
  };
}
