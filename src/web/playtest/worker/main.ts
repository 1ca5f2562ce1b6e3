import { expose } from 'comlink';
import { carryProblems } from '../../worker/errors.ts';
import * as conductor from './conductor.ts';
import * as fighter from './fighter.ts';
import { outfit } from './outfit.ts';

/** One script serves the conductor and its crew, so that the browser fetches each system once. */
const lab = { ...conductor, ...fighter, outfit };

export type Lab = typeof conductor & { outfit: typeof outfit };

carryProblems();
expose(lab);
