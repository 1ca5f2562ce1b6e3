import { scenarioOf, type Setup } from '../../content/pack.ts';
import type { System, SystemGame } from '../../contract/system.ts';
import { Voice } from '../../contract/voice.ts';
import { seededRandom } from '../../dice/random.ts';
import { Battle } from '../../engine/battle.ts';
import { copy } from '../../engine/position.ts';
import { bytesFor, type TestServer } from './wire.ts';

type Branch = Record<string, unknown>;

export function sceneOf(system: System, setup: Setup, content: unknown, view: unknown) {
  return new Voice(system, setup, content, 'en').presenter.table?.scene(view);
}

/** Another value for each value under a branch, looking into the first entry of a list of records. */
function* changesIn(
  branch: Branch,
  sibling: Branch | undefined,
  path: string[],
): Generator<[string[], unknown]> {
  for (const [key, value] of Object.entries(branch)) {
    const [at, other] = [[...path, key], sibling?.[key] as Branch | undefined];
    if (typeof value === 'number') yield [at, value + 1];
    else if (typeof value === 'boolean') yield [at, !value];
    else if (typeof value === 'string' && typeof other === 'string' && key !== 'id') yield [at, other];
    else if (Array.isArray(value) && typeof value[0] === 'object')
      yield* changesIn(value[0], value.at(-1), [...at, '0']);
    else if (typeof value === 'object' && value !== null) yield* changesIn(value as Branch, other, at);
  }
}

/** The set-up with one value of its last side changed, unless the system would refuse it. */
function changed(system: System, setup: Setup, path: string[], value: unknown): Setup | undefined {
  const scenario = copy(scenarioOf(setup));
  const army = scenario.sides.at(-1) as unknown as Branch;
  path.slice(0, -1).reduce((branch, key) => branch[key] as Branch, army)[path.at(-1)!] = value;
  const pack = { ...setup.pack, scenarios: { [setup.scenario]: scenario } };
  const flaws: unknown[] = [];
  system.format.check(pack, (flaw) => flaws.push(flaw));
  return flaws.length === 0 ? { ...setup, pack } : undefined;
}

/** The values of a scenario's last side that its owner can see and another cannot, and that reach that other. */
export async function scenarioLeaks(server: TestServer, system: System, setup: Setup): Promise<string[]> {
  const start = (from: Setup) => Battle.start(system.rules, from, { dice: seededRandom(1) });
  const battle = start(setup);
  const { sides } = scenarioOf(setup);
  const viewOf = (of: Battle<SystemGame>, side: string | null) =>
    JSON.stringify({ ...(of.view(side) as object), side: undefined });
  const tableOf = (of: Battle<SystemGame>, side: string | null) =>
    JSON.stringify(sceneOf(system, of.save().setup, of.content, of.view(side)));
  const known = (side: string | null) => ({ side, view: viewOf(battle, side), table: tableOf(battle, side) });
  const tellsApart = (other: Battle<SystemGame>, { side, view, table }: ReturnType<typeof known>) =>
    viewOf(other, side) !== view || tableOf(other, side) !== table;

  const owner = known(sides.at(-1)!.id);
  // From one who is shown all that the owner is, the scenario hides nothing.
  const readers = [sides[0]!.id, null]
    .map(known)
    .filter(({ view, table }) => view !== owner.view || table !== owner.table);
  if (readers.length === 0) return [];

  const leaks = new Set<string>();
  const sent = new Map<object, string>();
  for (const [path, value] of changesIn(sides.at(-1) as never, undefined, [])) {
    const other = changed(system, setup, path, value);
    if (!other) continue;
    const twin = start(other);
    const blind = readers.filter((reader) => !tellsApart(twin, reader));
    if (blind.length === 0 || !tellsApart(twin, owner)) continue;
    if (!system.format.schema.safeParse(other.pack).success) continue;
    for (const reader of blind) {
      if (!sent.has(reader)) sent.set(reader, await bytesFor(server, system, battle, reader.side));
      if (sent.get(reader) !== (await bytesFor(server, system, twin, reader.side))) leaks.add(path.join('.'));
    }
  }
  return [...leaks];
}
