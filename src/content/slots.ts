import { IntlMessageFormat } from 'intl-messageformat';

type Parts = ReturnType<IntlMessageFormat['getAst']>;

/** The parser's numbers for the kinds of part. Text and the `#` of a plural name no slot. */
const [TEXT, POUND] = [0, 7];
const [DATE, TIME] = [3, 4];

/** The slots that a message fills. One that it reads as a date is marked, since none of ours holds one. */
function slotsIn(parts: Parts): string[] {
  return parts.flatMap((part) => {
    const kind: number = part.type;
    if (kind === TEXT || kind === POUND || !('value' in part)) return [];
    const inner = 'options' in part ? Object.values(part.options).flatMap(({ value }) => slotsIn(value)) : [];
    return [kind === DATE || kind === TIME ? `${part.value}, date` : part.value, ...inner];
  });
}

/** What a user's ICU message asks to be filled with, or nothing if it cannot be read. */
export function slotsOf(message: string): string[] | undefined {
  try {
    return slotsIn(new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }).getAst());
  } catch {
    return undefined;
  }
}
