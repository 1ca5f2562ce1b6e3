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
import type { Sabre } from './state.ts';
import { stored } from './stored.ts';
import { umpiring } from './umpiring/index.ts';
import { conceal, imagine } from './view.ts';

export const sabre: System<Sabre> = {
  id: 'sabre',
  name: { en: 'Sabre', fr: 'Sabre' },
  summary: {
    en: 'Winged hussars, Cossacks, Tatars and Swedes. Orders lie face down and stand until you pay to change them, and every melee is fought at once.',
    fr: 'Hussards ailés, Cosaques, Tatars et Suédois. Les ordres sont cachés et valent tant qu’on ne paie pas pour les changer, et toutes les mêlées se jouent ensemble.',
  },
  firstBattle: 'first-charge',
  rules,
  format,
  stored,
  procedures,
  bots: { random: randomBot<Sabre>(({ board }) => [...board.units, ...board.commanders]), brute, captain },
  foresight,
  imagine,
  conceal,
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
