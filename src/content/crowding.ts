import { LIMITS } from './limits.ts';

/** A little over the limit, since lines and commas are only a rough count of entries. */
const SUSPECT = LIMITS.entries + 100;
const CLOSERS: Readonly<Record<string, string>> = { '{': '}', '[': ']' };

/** What starts a line, a quoted text or a comment, and what shapes a list or a map between brackets. */
const LANDMARK = /\n *(?=[^\s#])|"[^"\n]*"|(?<=[\s,[{])'[^'\n]*'|(?<=\s)#.*|[,[\]{}]/g;

/**
 * The start of some YAML, as far as a map or a list that seems to hold too many entries, with its brackets closed.
 * It is a guess from the layout, which spares the parser the rest of a huge file: only the parser may refuse.
 */
export function crowdedStart(text: string): string | undefined {
  const blocks: { indent: number; entries: number }[] = [];
  const brackets: { closer: string; entries: number }[] = [];
  for (const { 0: mark, index } of text.matchAll(LANDMARK)) {
    const bracket = brackets.at(-1);
    if (mark in CLOSERS) brackets.push({ closer: CLOSERS[mark]!, entries: 1 });
    else if (bracket) {
      if (mark === bracket.closer) brackets.pop();
      else if (mark === ',' && ++bracket.entries > SUSPECT)
        return brackets.reduceRight((start, { closer }) => start + closer, text.slice(0, index));
    } else if (mark[0] === '\n') {
      while (blocks.length > 0 && blocks.at(-1)!.indent > mark.length) blocks.pop();
      if (blocks.at(-1)?.indent !== mark.length) blocks.push({ indent: mark.length, entries: 0 });
      if (++blocks.at(-1)!.entries > SUSPECT) return text.slice(0, index);
    }
    if (brackets.length > LIMITS.nesting) return undefined;
  }
  return undefined;
}
