import type { Random } from 'sandtable';
import { INHERITED, ODD_TEXTS, oddNumber, oneOf } from './chance.ts';

interface Slot {
  holder: object;
  key: string;
  value: unknown;
}

/** Wording is most of a pack, and little can go wrong with it. */
const WORDING = ['en', 'fr'];
const ODD_VALUES = [null, true, false, 0, '', [], {}, [[]], [null], { en: 'Only English' }];

/** Grouped by key, so that a key that is written once is changed as often as one that is everywhere. */
function slotsIn(holder: unknown, name = '', groups = new Map<string, Slot[]>()): Map<string, Slot[]> {
  if (typeof holder !== 'object' || holder === null) return groups;
  for (const [key, value] of Object.entries(holder) as [string, unknown][]) {
    const own = /^\d/.test(key) ? `${name}[]` : WORDING.includes(key) ? 'wording' : key;
    if (!groups.has(own)) groups.set(own, []);
    groups.get(own)!.push({ holder, key, value });
    slotsIn(value, own, groups);
  }
  return groups;
}

function put(holder: object, key: string, value: unknown): void {
  if (Array.isArray(holder) && !/^\d/.test(key)) return;
  const described = { value: structuredClone(value), enumerable: true, writable: true, configurable: true };
  Object.defineProperty(holder, key, described);
}

function remove({ holder, key }: Slot): void {
  if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else Reflect.deleteProperty(holder, key);
}

/** Of the same type, so that it often gets past the schema. */
function alike(value: unknown, random: Random): unknown {
  if (typeof value === 'number') return oddNumber(value, random);
  if (typeof value === 'string') return oneOf(random, random.below(2) === 0 ? INHERITED : ODD_TEXTS);
  if (!Array.isArray(value)) return typeof value === 'boolean' ? !value : {};
  const items: unknown[] = value;
  return oneOf(random, [
    [],
    items.slice(0, 1),
    items.toReversed(),
    [...items, ...items],
    items.map(() => items[0]),
  ]);
}

/** Changes one value somewhere in a tree, in place. */
export function mutateStructure<Tree>(tree: Tree, random: Random): Tree {
  const groups = [...slotsIn(tree).values()];
  if (groups.length === 0) return tree;
  const group = oneOf(random, groups);
  const [slot, cousin, stranger] = [
    oneOf(random, group),
    oneOf(random, group),
    oneOf(random, oneOf(random, groups)),
  ];
  const { holder, key, value } = slot;
  const tweak = (): void => put(holder, key, alike(value, random));
  const borrow = (): void => {
    // An entry takes a key from its cousin, such as a rule that was never meant for it.
    const [lent] = Object.entries(cousin.holder).filter(([name]) => !Object.hasOwn(holder, name)) as [
      string,
      unknown,
    ][];
    put(holder, ...(lent ?? ([key, cousin.value] as const)));
  };
  oneOf(random, [
    ...[tweak, tweak, tweak, tweak, borrow],
    () => remove(slot),
    () => put(holder, key, cousin.value),
    () => put(holder, key, cousin.value),
    () => put(holder, key, stranger.value),
    () => put(holder, key, oneOf(random, ODD_VALUES)),
    () => put(holder, oneOf(random, INHERITED), value),
  ])();
  return tree;
}
