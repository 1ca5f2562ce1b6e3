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
import type { Warband } from './state.ts';
import { stored } from './stored.ts';
import { umpiring } from './umpiring/index.ts';

export const warband: System<Warband> = {
  id: 'warband',
  name: { en: 'Warband', fr: 'Warband' },
  summary: {
    en: 'A fantasy skirmish in which any roll may end your turn, and anyone can write a spell.',
    fr: 'Une escarmouche fantastique où chaque jet peut finir votre tour, et où chacun peut écrire un sort.',
  },
  firstBattle: 'first-steps',
  rules,
  format,
  stored,
  procedures,
  bots: { random: randomBot<Warband>((view) => view.board.figures), brute, captain },
  // Nothing is hidden, so there is only one state behind a view.
  imagine: (_, { board }) => ({ board: copy(board) }),
  foresight,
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
