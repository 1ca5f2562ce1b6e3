import { refusalFor, type Details, type ReasonIn, type Refuse } from '../../contract/refusals.ts';
import type { refusalMessages } from './messages/refusals.ts';
import { nameOf, type Content } from './pack/content.ts';

export { against, lineBetween } from '../../contract/refusals.ts';

export type Reason = ReasonIn<typeof refusalMessages>;

export const refuse: Refuse<Reason> = refusalFor;

export function inTheWay(content: Content, { id }: { id: string }): Details {
  return { piece: id, about: { figure: nameOf(content, id) } };
}
