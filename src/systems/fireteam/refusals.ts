import { refusalFor, type ReasonIn, type Refuse } from '../../contract/refusals.ts';
import type { refusalMessages } from './messages/refusals.ts';

export { against, lineBetween } from '../../contract/refusals.ts';

export type Reason = ReasonIn<typeof refusalMessages>;

export const refuse: Refuse<Reason> = refusalFor;
