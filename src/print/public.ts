export { profileCard, type ProfileCard } from '../contract/cards/profile-card.ts';
export { titledBack } from '../contract/cards/titled-back.ts';
export type { Block, CardStock, FittedFace, PrintedCard, Printing, Sheet } from '../contract/printing.ts';
export type { PrintOptions } from './options.ts';
export { print, printAlignmentTest, zipped, type Printout } from './print.ts';
export type { PrintedFile, Supplies } from './supplies.ts';
