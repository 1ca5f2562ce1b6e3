import { expose } from 'comlink';
import { carryProblems } from '../worker/errors.ts';
import * as calculations from './calculations.ts';

const desk = { ...calculations, ready: (): boolean => true };

export type Calculations = typeof desk;

carryProblems();
expose(desk);
