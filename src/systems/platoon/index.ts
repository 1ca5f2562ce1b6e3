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
import type { Platoon } from './state.ts';
import { stored } from './stored.ts';
import { umpiring } from './umpiring/index.ts';

export const platoon: System<Platoon> = {
  id: 'platoon',
  name: { en: 'Platoon', fr: 'Platoon' },
  summary: {
    en: 'Second World War infantry action. Order dice come out of one bag, so you never know who moves next, and fire pins before it kills.',
    fr: 'Combats d’infanterie de la Seconde Guerre mondiale. Les dés d’ordre sortent d’un même sac : nul ne sait qui jouera, et le feu cloue au sol avant de tuer.',
  },
  firstBattle: 'first-contact',
  rules,
  format,
  stored,
  procedures,
  bots: { random: randomBot<Platoon>((board) => board.units), brute, captain },
  foresight,
  imagine: (_, board) => copy(board),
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
