import { isMap, isScalar, isSeq, parseDocument, type Pair } from 'yaml';
import { isData, type Data } from '../../../content/source.ts';
import { writeYaml } from '../../../content/write-yaml.ts';
import { same } from './changes.ts';

const LAYOUT = { lineWidth: 0 };

function pairFor(key: string, value: unknown): Pair {
  const { contents } = parseDocument(writeYaml({ [key]: value }));
  if (!isMap(contents)) throw new TypeError('A pack is written as a map.');
  return contents.items[0]!;
}

function keyOf({ key }: Pair): string {
  return String(isScalar(key) ? key.value : key);
}

/** The node that says `wanted`, keeping as much as it can of the one that said `before`. */
function mended(node: unknown, before: unknown, wanted: unknown): unknown {
  if (same(before, wanted)) return node;
  if (isMap(node) && isData(before) && isData(wanted)) {
    node.items = node.items.filter((pair) => Object.hasOwn(wanted, keyOf(pair)));
    for (const pair of node.items) pair.value = mended(pair.value, before[keyOf(pair)], wanted[keyOf(pair)]);
    const added = Object.entries(wanted).filter(([key]) => !Object.hasOwn(before, key));
    if (node.items.length === 0) node.flow = false;
    for (const [key, value] of added) node.items.push(pairFor(key, value));
    return node;
  }
  if (isSeq(node) && Array.isArray(before) && Array.isArray(wanted) && before.length === wanted.length) {
    node.items = node.items.map((item, index) => mended(item, before[index], wanted[index]));
    return node;
  }
  const fresh = pairFor('value', wanted).value;
  if (isScalar(fresh) && isScalar(node)) fresh.comment = node.comment;
  return fresh;
}

/** A pack's text, changed to hold other data. Its comments and layout stay, unless anchors tie its values together. */
export function rewritten(text: string, before: Data, wanted: Data): string {
  const document = parseDocument(text, { merge: true, uniqueKeys: false });
  try {
    mended(document.contents, before, wanted);
    if (same(document.toJS(), wanted)) return document.toString(LAYOUT);
  } catch {
    // An anchor has gone, or the text is in a form that only our own reader accepts.
  }
  return writeYaml(wanted);
}
