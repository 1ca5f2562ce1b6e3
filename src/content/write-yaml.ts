import { Document, isCollection, isScalar, visit } from 'yaml';
import { isWording } from './merge.ts';

const LINE_WIDTH = 100;

/** Every text stays on one line, in quotes if it must, so that a line can be a spreadsheet's row. */
const STYLE = {
  lineWidth: 0,
  blockQuote: false,
  doubleQuotedAsJSON: true,
  flowCollectionPadding: true,
} as const;

function documentOf(value: unknown): Document {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(key, node) {
      if (typeof node.value !== 'string') return;
      if (key === 'key' && /^[1-9]\d{0,8}$/.test(node.value)) node.value = Number(node.value);
      else if (/[\n\r\u00a0\u202f]/.test(node.value)) node.type = 'QUOTE_DOUBLE';
    },
  });
  return document;
}

/** Data as a person would write it: whatever is short goes on one line. */
export function writeYaml(data: object): string {
  const document = documentOf(data);
  visit(document, {
    Collection(_, node, ancestors) {
      const depth = ancestors.filter(isCollection).length;
      const isRow = node.items.every((item) => isScalar(item));
      if (depth === 0 || (depth === 1 && !isRow && !isWording(node.toJSON()))) return undefined;
      node.flow = isRow || JSON.stringify(node).length + 2 * depth < LINE_WIDTH;
      return node.flow ? visit.SKIP : undefined;
    },
  });
  return document.toString(STYLE);
}

export function writeYamlLine(value: unknown): string {
  const document = documentOf(value);
  if (isCollection(document.contents)) document.contents.flow = true;
  return document.toString(STYLE).trim();
}
