import { wrap } from 'comlink';
import type { Problem } from '../../text/problem.ts';
import { Store } from '../frame/store.ts';
import { carryProblems } from './errors.ts';
import type { Desk } from './main.ts';

const NO_WORKER = {
  en: 'Part of Sandtable did not load. Check your connection, then reload the page.',
  fr: 'Une partie de Sandtable ne s’est pas chargée. Vérifiez votre connexion, puis rechargez la page.',
};

carryProblems();

const worker = new Worker(new URL('./main.ts', import.meta.url), { type: 'module' });

/** Set if the worker cannot start, since calls to it would then wait for ever. */
export const breakdown = new Store<readonly Problem[] | undefined>(undefined);
worker.addEventListener('error', () => breakdown.set([{ place: {}, message: NO_WORKER }]));

/** The worker, which alone reads packs and saves and holds the state of a battle. */
export const desk = wrap<Desk>(worker);
