import { COLLECTION_STYLE, CORE_SCHEMA, dump, SCALAR_STYLE, visit, type Document, type Node } from 'js-yaml';

/** A map that is about this long or less goes on one line. */
const SHORT = 100;

function lengthOf(node: Node): number {
  if (node.kind === 'scalar') return node.value.length + 2;
  if (node.kind === 'alias') return 0;
  const parts = node.kind === 'mapping' ? node.items.flatMap(({ key, value }) => [key, value]) : node.items;
  return parts.reduce((length, part) => length + lengthOf(part), 2);
}

function isOneLine(node: Node, depth: number): boolean {
  if (node.kind === 'sequence') return node.items.every((item) => item.kind !== 'mapping');
  if (node.kind !== 'mapping') return true;
  const isName = node.items.every(({ key }) => key.kind === 'scalar' && ['en', 'fr'].includes(key.value));
  return (depth > 1 || isName) && lengthOf(node) + 2 * depth <= SHORT;
}

/** Every text stays on one line, in quotes if it must, so that a line can be a spreadsheet's row. */
function written(value: unknown, isFlow: (node: Node, depth: number) => boolean): string {
  const transform = (documents: Document[]): void =>
    visit(documents, (node, { depth, isKey }) => {
      if (node.kind === 'alias') return;
      if (node.kind !== 'scalar')
        node.style = isFlow(node, depth) ? COLLECTION_STYLE.FLOW : COLLECTION_STYLE.BLOCK;
      else if (isKey && /^[1-9]\d{0,8}$/.test(node.value)) node.tag = 'tag:yaml.org,2002:int';
      else if (/[\n\r\u00a0\u202f]/.test(node.value)) node.style = SCALAR_STYLE.DOUBLE_QUOTED;
    });
  return dump(value, { schema: CORE_SCHEMA, lineWidth: -1, noRefs: true, skipInvalid: true, transform });
}

/** Data as a person would write it: whatever is short goes on one line. */
export function writeYaml(data: object): string {
  return written(data, isOneLine);
}

export function writeYamlLine(value: unknown): string {
  return written(value, () => true).trim();
}
