import { isMap, isScalar, isSeq, parseDocument, visit, type Pair } from 'yaml';
import { isData, type Data } from '../../../content/source.ts';
import { writeYaml } from '../../../content/write-yaml.ts';
import { same } from './changes.ts';

const LONG_LINE = 120;
const LAYOUT = { lineWidth: 0 };
/** Mending is several times slower than writing anew, which a long text with no comments does not repay. */
const LONG_TEXT = 50_000;

/** Laid out as they would be that deep in a pack. */
function pairsFor(data: Data, depth: number): Pair[] {
  if (Object.keys(data).length === 0) return [];
  const path = Array.from({ length: depth }, () => 'within');
  const nested = path.reduce<Data>((inner, key) => ({ [key]: inner }), data);
  const map = parseDocument(writeYaml(nested), { uniqueKeys: false }).getIn(path);
  if (!isMap(map)) throw new TypeError('A pack is written as a map.');
  return map.items;
}

function keyOf({ key }: Pair): string {
  return String(isScalar(key) ? key.value : key);
}

/** The node that says `wanted`, keeping as much as it can of the one that said `before`. */
function mended(node: unknown, before: unknown, wanted: unknown, depth = 0): unknown {
  if (same(before, wanted)) return node;
  if (isMap(node) && isData(before) && isData(wanted)) {
    node.items = node.items.filter((pair) => Object.hasOwn(wanted, keyOf(pair)));
    for (const pair of node.items)
      pair.value = mended(pair.value, before[keyOf(pair)], wanted[keyOf(pair)], depth + 1);
    const written = new Set(node.items.map(keyOf));
    const added = Object.entries(wanted).filter(([key]) => !written.has(key));
    if (node.items.length === 0 || (added.length > 0 && JSON.stringify(wanted).length > LONG_LINE))
      node.flow = false;
    node.items = node.items.concat(pairsFor(Object.fromEntries(added), depth));
    return node;
  }
  if (isSeq(node) && Array.isArray(before) && Array.isArray(wanted) && before.length === wanted.length) {
    node.items = node.items.map((item, index) => mended(item, before[index], wanted[index], depth + 1));
    return node;
  }
  if (isSeq(node) && Array.isArray(before) && Array.isArray(wanted) && !node.flow && wanted.length > 0) {
    const spare = new Set(before.keys());
    node.items = wanted.map((item) => {
      const index = [...spare].find((place) => same(before[place], item)) ?? -1;
      return spare.delete(index) ? node.items[index] : mended(undefined, undefined, item, depth + 1);
    });
    return node;
  }
  const fresh = pairsFor({ value: wanted }, Math.max(0, depth - 1))[0]!.value;
  if (isScalar(fresh) && isScalar(node)) fresh.comment = node.comment;
  return fresh;
}

function attempt(text: string, before: Data, wanted: Data, untied: boolean): string | undefined {
  try {
    const document = parseDocument(text, { merge: true, uniqueKeys: false });
    if (untied) {
      const options = { aliasDuplicateObjects: false };
      visit(document, { Alias: (_, alias) => document.createNode(alias.toJS(document), options) });
    }
    mended(document.contents, before, wanted);
    return same(document.toJS(), wanted) ? document.toString(LAYOUT) : undefined;
  } catch {
    // An anchor has gone, or the text is in a form that only our own reader accepts.
    return undefined;
  }
}

/** A pack's text, changed to hold other data. Its comments and layout stay; an alias that is in the way is written out. */
export function rewritten(text: string, before: Data, wanted: Data): string {
  if (text.length > LONG_TEXT && !/(?:^|\s)#/.test(text)) return writeYaml(wanted);
  return attempt(text, before, wanted, false) ?? attempt(text, before, wanted, true) ?? writeYaml(wanted);
}
