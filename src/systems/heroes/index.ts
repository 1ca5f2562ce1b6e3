import type { System } from '../../contract/system.ts';
import { captain } from './bots/captain.ts';
import { random } from './bots/random.ts';
import { editing } from './pack/editing.ts';
import { printing } from './faces/printing.ts';
import { format } from './pack/format.ts';
import { invariants } from './invariants.ts';
import { measures } from './lab/measures.ts';
import { messages } from './messages/index.ts';
import { present } from './presentation/index.ts';
import { procedures } from './procedures.ts';
import { rulebook } from './rulebook/index.ts';
import { rules } from './rules.ts';
import type { Heroes } from './state.ts';
import { stored } from './stored.ts';
import { conceal, imagine } from './view.ts';

export const heroes: System<Heroes> = {
  id: 'heroes',
  name: { en: 'Heroes', fr: 'Héros' },
  summary: {
    en: 'For a game master: your players’ characters live through a mass battle, and their deeds can turn it. It fits any role-playing game.',
    fr: 'Pour le MJ : les personnages de vos joueurs vivent une bataille de masse, que leurs exploits peuvent retourner. Convient à tout jeu de rôle.',
  },
  firstBattle: 'siege',
  rules,
  format,
  stored,
  procedures,
  bots: { random, captain },
  imagine,
  conceal,
  invariants,
  measures,
  messages,
  present,
  rulebook,
  editing,
  printing,
};
