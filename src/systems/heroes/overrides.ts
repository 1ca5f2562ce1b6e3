import type { Override } from './entries.ts';
import type { Event, Phase, Value } from './events.ts';
import { ALLIES, isDown, type Step, type Umpire } from './state.ts';
import { declareEnd, judge } from './victory.ts';

type Subject = Pick<Extract<Event, { type: 'overridden' }>, 'of' | 'index'>;

/** The game master's log has each change. The players' has none. */
function amend(
  umpire: Umpire,
  subject: Subject,
  target: object,
  changes: Readonly<Record<string, Value | undefined>>,
): void {
  for (const [field, to] of Object.entries(changes)) {
    const from = Reflect.get(target, field) as Value;
    if (to === undefined || to === from) continue;
    Reflect.set(target, field, to);
    umpire.tell({ type: 'overridden', ...subject, field, from, to }, umpire.content.sides[ALLIES]);
  }
}

function amendHero(umpire: Umpire, { hero: index, set }: Override & { type: 'hero' }): void {
  const hero = umpire.state.party[index]!;
  const [wasDown, health] = [isDown(hero), hero.health];
  const fitted = Math.min(set.health ?? health, set.fullHealth ?? hero.fullHealth);
  amend(umpire, { of: 'hero', index }, hero, { ...set, health: fitted });
  if (set.health !== undefined) hero.wounds += Math.max(0, health - hero.health);
  if (wasDown || !isDown(hero)) return;
  hero.falls++;
  umpire.tell({ type: 'down', hero: index });
}

/** The game master has the last word, at any phase. */
export function override(umpire: Umpire, step: Step, phase: Phase, entry: Override): void {
  const { state, content } = umpire;
  const gameMaster = content.sides[ALLIES];
  if (entry.type !== 'skip') umpire.schedule(step);
  switch (entry.type) {
    case 'hero':
      amendHero(umpire, entry);
      break;
    case 'army': {
      const army = state.armies[entry.army];
      if (army.walls === 0) army.battered = 0;
      amend(umpire, { of: 'army', index: entry.army }, army, entry.set);
      // Between turns there is no later moment at which a beaten army would be noticed.
      if (phase === 'orders' || phase === 'placement') judge(umpire, { fled: [false, false], last: false });
      break;
    }
    case 'battle':
      if (state.clash) amend(umpire, { of: 'battle', index: 0 }, state.clash, { outcome: entry.set.outcome });
      amend(umpire, { of: 'battle', index: 0 }, state, { unrested: entry.set.unrested });
      break;
    case 'note':
      umpire.tell({ type: 'note', text: entry.text });
      break;
    case 'grant':
      umpire.tell({ type: 'granted', hero: entry.hero }, gameMaster);
      umpire.schedule({ name: 'offer', leader: entry.hero });
      break;
    case 'skip':
      state.exploit = null;
      umpire.tell({ type: 'skipped', phase }, gameMaster);
      break;
    case 'end':
      declareEnd(umpire, entry.winner);
  }
}
