import { expose } from 'comlink';
import * as ownScreens from '../own-screen/desk.ts';
import * as battles from './battles.ts';
import { carryProblems } from './errors.ts';
import * as lobby from './lobby.ts';
import * as replays from './replays.ts';
import { writeReport } from './reports.ts';
import { discard, summaries } from './shelf.ts';

const desk = { ...lobby, ...battles, ...replays, ...ownScreens, summaries, discard, writeReport };

export type Desk = typeof desk;

carryProblems();
expose(desk);
