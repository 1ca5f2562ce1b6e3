import { randomBot } from '../../bots/random.ts';
import type { System } from '../../contract/system.ts';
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
import type { Charge } from './state.ts';
import { stored } from './stored.ts';
import { umpiring } from './umpiring/index.ts';
import { conceal, imagine } from './view.ts';

export const charge: System<Charge> = {
  id: 'charge',
  name: { en: 'Charge', fr: 'Charge' },
  summary: {
    en: 'A massed battle in which command is a bag of dice. Any draw may end your go, and every loss makes that likelier.',
    fr: 'Une bataille rangée où le commandement est une pioche de dés. Chaque tirage peut vous faire perdre la main, et chaque perte accroît ce risque.',
  },
  firstBattle: 'first-orders',
  rules,
  format,
  stored,
  procedures,
  bots: { random: randomBot<Charge>((view) => view.board.units), brute, captain },
  foresight,
  imagine,
  conceal,
  invariants,
  measures,
  messages,
  present,
  chronicle,
  rulebook,
  umpiring,
  editing,
  printing,
};
