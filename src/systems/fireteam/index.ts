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
import { figuresOf, type Fireteam } from './state.ts';
import { stored } from './stored.ts';
import { umpiring } from './umpiring/index.ts';

export const fireteam: System<Fireteam> = {
  id: 'fireteam',
  name: { en: 'Fireteam', fr: 'Fireteam' },
  summary: {
    en: 'Small units, fantasy or far future. Roll a handful of dice and keep the best, or hold your fire and act in the enemy’s turn.',
    fr: 'De petites unités, fantastiques ou futuristes. Lancez une poignée de dés et gardez les meilleurs, ou retenez votre tir pour agir au tour de l’ennemi.',
  },
  firstBattle: 'first-watch',
  rules,
  format,
  stored,
  procedures,
  bots: { random: randomBot<Fireteam>(figuresOf), brute, captain },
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
