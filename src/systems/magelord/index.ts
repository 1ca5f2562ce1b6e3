import { randomBot } from '../../bots/random.ts';
import type { System } from '../../contract/system.ts';
import { copy } from '../../engine/position.ts';
import { brute } from './bots/brute.ts';
import { captain } from './bots/captain.ts';
import { foresight } from './bots/foresight.ts';
import { printing } from './faces/printing.ts';
import { invariants } from './invariants.ts';
import { measures } from './lab/measures.ts';
import { messages } from './messages/index.ts';
import { editing } from './pack/editing.ts';
import { format } from './pack/format.ts';
import { chronicle } from './presentation/chronicle.ts';
import { present } from './presentation/index.ts';
import { procedures } from './procedures.ts';
import { rulebook } from './rulebook/index.ts';
import { rules } from './rules.ts';
import type { Magelord } from './state.ts';
import { stored } from './stored.ts';
import { umpiring } from './umpiring/index.ts';

export const magelord: System<Magelord> = {
  id: 'magelord',
  name: { en: 'Magelord', fr: 'Magelord' },
  summary: {
    en: 'A quick skirmish of five factions. Your band obeys only within reach of its mage, and if the mage falls, all is lost.',
    fr: 'Une escarmouche rapide entre cinq factions. Votre bande n’obéit qu’à portée de son mage, et s’il tombe, tout est perdu.',
  },
  firstBattle: 'first-command',
  rules,
  format,
  stored,
  procedures,
  bots: { random: randomBot<Magelord>((board) => board.figures), brute, captain },
  foresight,
  imagine: (_, board) => copy(board),
  invariants,
  measures,
  messages,
  present,
  chronicle,
  rulebook,
  editing,
  printing,
  umpiring,
};
