import { Composer, CST, Lexer, LineCounter, Parser, type Document, type YAMLError } from 'yaml';
import type { Text } from '../text/language.ts';
import { InputError, type Place } from '../text/problem.ts';
import { LIMITS } from './limits.ts';
import { complaint } from './messages.ts';

/** The parser's stack also holds the document and the value in hand. */
const DEEPEST_STACK = LIMITS.nesting + 2;

export interface Parsed {
  document: Document.Parsed;
  placeAt: (offset: number) => Place;
}

function explainSlip({ code, message }: YAMLError): Text {
  if (code === 'TAB_AS_INDENT') return complaint('tabIndent');
  const isLayout =
    code === 'BAD_INDENT' || code === 'BLOCK_AS_IMPLICIT_KEY' || code === 'MULTILINE_IMPLICIT_KEY';
  return isLayout ? complaint('badLayout') : complaint('badYaml', { cause: message });
}

/** Feeds the parser word by word, so that a file past the limits is refused there and not after it is all in memory. */
export function parseYaml(text: string, placeOf: (line: number, column: number) => Place): Parsed {
  const lines = new LineCounter();
  const parser = new Parser(lines.addNewLine);
  const placeAt = (offset: number): Place => {
    const { line, col } = lines.linePos(offset);
    return placeOf(line, col);
  };

  function* tokens(): Generator<CST.Token> {
    let [aliases, previous] = [0, ''];
    lines.addNewLine(0);
    for (const word of new Lexer().lex(text)) {
      if (parser.stack.length > DEEPEST_STACK) {
        throw InputError.of(complaint('tooDeep', { most: LIMITS.nesting }), placeAt(parser.offset));
      }
      if (word.startsWith('*') && previous !== CST.SCALAR && ++aliases > LIMITS.aliases) {
        throw InputError.of(complaint('tooManyAliases', { most: LIMITS.aliases }), placeAt(parser.offset));
      }
      previous = word;
      for (const token of parser.next(word)) {
        yield token;
        if (token.type === 'error') return;
      }
    }
    yield* parser.end();
  }

  const composer = new Composer({ uniqueKeys: false, merge: true, logLevel: 'error' });
  const [document, second] = composer.compose(tokens(), true, text.length);
  // After the first slip in the syntax, the parser's complaints are mostly echoes of it.
  const [slip] = document!.errors;
  if (slip) throw InputError.of(explainSlip(slip), placeAt(slip.pos[0]));
  if (second) throw InputError.of(complaint('twoDocuments'), placeAt(second.range[0]));
  return { document: document!, placeAt };
}
