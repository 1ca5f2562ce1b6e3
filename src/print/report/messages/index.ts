import { fightingMessages } from './fighting.ts';
import { groundMessages } from './ground.ts';
import { pageMessages } from './page.ts';

export const messages = { ...pageMessages, ...fightingMessages, ...groundMessages };

export type Key = keyof typeof messages;
