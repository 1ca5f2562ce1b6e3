export const TOOLS = ['playtest', 'compare', 'sweep', 'price', 'study'] as const;
export type Tool = (typeof TOOLS)[number];

/** The id of the battle that is being watched. Each takes the last one's place among the saved battles. */
export const WATCHED = 'playtest';

/** What the Playtest page is asked to do. Its address holds all of it. */
export interface Errand {
  /** A shipped id, or a reference to one of the user's own. `price` and `study` also take a whole pack. */
  scenario: string;
  tool: Tool;
  /** `compare` plays with and without these two; the other tools play with them. */
  houseRules: readonly string[];
  /** By a setting's name, or by the way to a value in the pack: `cards.201.melee`. */
  set: Readonly<Record<string, string | number | boolean>>;
  /** House rules on both sides of a comparison. */
  base: readonly string[];
  /** The scenario that a comparison plays first, if it is another. */
  against?: string | undefined;
  /** One or two, each as `momentumHits=1..5` or `leftoverHits=lost,carried`. */
  vary: readonly string[];
  study?: string | undefined;
  /** In the order of the sides. */
  bots: readonly string[];
  swap: boolean;
  battles?: number | undefined;
  /** Half the width of the interval, in percentage points, in place of a number of battles. */
  precision?: number | undefined;
  seed?: number | undefined;
  /** Start at once. */
  run: boolean;
}

const LISTS = { house: 'houseRules', base: 'base', vary: 'vary', bot: 'bots' } as const;
const NUMBERS = ['battles', 'precision', 'seed'] as const;

/** The address of a playtest, a comparison, a sweep, a pricing or a study. */
export function playtestAddress(errand: Partial<Errand> & Pick<Errand, 'scenario'>): string {
  const query = new URLSearchParams();
  if (errand.tool && errand.tool !== 'playtest') query.set('tool', errand.tool);
  for (const name of ['study', 'against'] as const) if (errand[name]) query.set(name, errand[name]);
  for (const [name, key] of Object.entries(LISTS)) {
    for (const item of errand[key] ?? []) query.append(name, item);
  }
  for (const [name, value] of Object.entries(errand.set ?? {})) query.append('set', `${name}=${value}`);
  for (const name of NUMBERS) if (errand[name] !== undefined) query.set(name, String(errand[name]));
  for (const name of ['swap', 'run'] as const) if (errand[name]) query.set(name, '1');
  const scenario = errand.scenario.split('/').map(encodeURIComponent).join('/');
  return `#/playtest/${scenario}${String(query) && `?${String(query)}`}`;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The scenario is empty in an address that names none. */
export function errandIn(address: string): Errand {
  const [path = '', search] = address.split('?');
  const query = new URLSearchParams(search);
  const number = (name: string): number | undefined =>
    query.get(name) ? Number(query.get(name)) : undefined;
  const pairs = query.getAll('set').map((pair): [string, string] => {
    const [name = '', ...value] = pair.split('=');
    return [name, value.join('=')];
  });
  return {
    scenario: decoded(path.replace(/^#\/playtest\/?/, '')),
    tool: TOOLS.find((tool) => tool === query.get('tool')) ?? 'playtest',
    houseRules: query.getAll('house'),
    set: Object.fromEntries(pairs),
    base: query.getAll('base'),
    against: query.get('against') ?? undefined,
    vary: query.getAll('vary'),
    study: query.get('study') ?? undefined,
    bots: query.getAll('bot'),
    swap: query.has('swap'),
    battles: number('battles'),
    precision: number('precision'),
    seed: number('seed'),
    run: query.has('run'),
  };
}

/** The packs, scenarios and house rules that it names. */
export function referencesIn({ scenario, against, base, houseRules }: Errand): string[] {
  return [scenario, ...(against ? [against] : []), ...base, ...houseRules];
}

export function takesWholePack(tool: Tool): boolean {
  return tool === 'price' || tool === 'study';
}
