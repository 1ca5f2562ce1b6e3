import type { FantasyLook } from '../../../contract/look.ts';
import type { Figure, Troops } from '../terms.ts';

function look(changes: Partial<FantasyLook>): FantasyLook {
  return { body: 'human', mount: 'none', weapon: 'sword', shield: 'none', head: 'bare', ...changes };
}

export const FIGURE_LOOKS: Readonly<Record<Figure, { look: FantasyLook; livery: string }>> = {
  knight: { look: look({ shield: 'kite', head: 'helmet' }), livery: '#2f5da8' },
  archer: { look: look({ body: 'elf', weapon: 'bow' }), livery: '#3b7f47' },
  mage: { look: look({ weapon: 'staff', head: 'hat' }), livery: '#6a3f9c' },
  rogue: { look: look({ weapon: 'dagger', head: 'hood' }), livery: '#5b4636' },
  priest: { look: look({ weapon: 'mace', shield: 'round' }), livery: '#d9a93a' },
  dwarf: { look: look({ body: 'dwarf', weapon: 'axe', shield: 'round', head: 'horned' }), livery: '#b0561c' },
  duellist: { look: look({}), livery: '#a82722' },
  brute: { look: look({ weapon: 'hammer', head: 'horned' }), livery: '#2a7f8f' },
};

export interface Ranks {
  front: FantasyLook;
  back: FantasyLook;
  general: FantasyLook;
}

function ranks(body: FantasyLook['body'], ...[front, back, general]: Partial<FantasyLook>[]): Ranks {
  return {
    front: look({ body, ...front }),
    back: look({ body, ...back }),
    general: look({ body, weapon: 'banner', head: 'crown', ...general }),
  };
}

export const TROOP_LOOKS: Readonly<Record<Troops, Ranks>> = {
  humans: ranks(
    'human',
    { shield: 'kite', head: 'helmet' },
    { weapon: 'spear', head: 'helmet' },
    { mount: 'barded' },
  ),
  elves: ranks('elf', { weapon: 'spear', shield: 'kite' }, { weapon: 'bow' }, { mount: 'horse' }),
  dwarves: ranks(
    'dwarf',
    { weapon: 'axe', shield: 'round', head: 'horned' },
    { weapon: 'hammer', head: 'helmet' },
    { mount: 'boar' },
  ),
  orcs: ranks(
    'orc',
    { weapon: 'axe', shield: 'round' },
    { weapon: 'spear' },
    { mount: 'wolf', head: 'horned' },
  ),
  undead: ranks('skeleton', { shield: 'round' }, { weapon: 'scythe', head: 'hood' }, { mount: 'barded' }),
  machines: ranks('automaton', {}, {}, { body: 'golem' }),
};
