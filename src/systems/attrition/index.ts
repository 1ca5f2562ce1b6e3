import { randomBot } from '../../bots/random.ts';
import type { System } from '../../contract/system.ts';
import { brute } from './bots/brute.ts';
import { captain } from './bots/captain.ts';
import { foresight } from './bots/foresight.ts';
import { printing } from './faces/printing.ts';
import { imagine } from './imagine.ts';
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
import type { Attrition } from './state.ts';
import { stored } from './stored.ts';
import { umpiring } from './umpiring/index.ts';
import { wording } from './versions/wording.ts';

export const attrition: System<Attrition> = {
  id: 'attrition',
  name: { en: 'Attrition', fr: 'Attrition' },
  summary: {
    en: 'Each unit is a hand of cards. As it wears away it loses dice, speed and nerve, and the enemy cannot tell which.',
    fr: 'Chaque unité est une main de cartes. En s’usant, elle perd dés, vitesse et courage, sans que l’ennemi sache lesquels.',
  },
  firstBattle: 'first-blood',
  rules,
  format,
  stored,
  procedures,
  bots: { random: randomBot<Attrition>((view) => view.board.units), brute, captain },
  foresight,
  imagine,
  invariants,
  measures,
  messages,
  wording,
  present,
  chronicle,
  rulebook,
  umpiring,
  printing,
  editing,
};
