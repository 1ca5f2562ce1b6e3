import { wrap } from 'comlink';
import { carryProblems } from './errors.ts';
import type { Desk } from './main.ts';

carryProblems();

/** The worker, which alone reads packs and saves and holds the state of a battle. */
export const desk = wrap<Desk>(new Worker(new URL('./main.ts', import.meta.url), { type: 'module' }));
