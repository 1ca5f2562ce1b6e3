import type { Content } from './pack/content.ts';
import { added, plainDice, rollTest, throwDice, type Handful, type Test } from './dice.ts';
import type { Term } from './events.ts';
import { askGameMaster } from './game-master.ts';
import type { Settings } from './settings/index.ts';
import { ALLIES, isDown, isFighting, those, type Hero, type Step, type Umpire, type View } from './state.ts';
import type { Order, Outcome } from './terms.ts';
import { senseTest } from './tiredness.ts';

/** All that decides a character's damage. */
export interface Exposure {
  order: Order;
  outcome: Outcome;
  armour: boolean;
  covered: boolean;
}

export interface Peril {
  terms: Term[];
  handful: Handful;
}

/** H4: never fewer than no dice. */
export function perilOf(settings: Settings, { order, outcome, armour, covered }: Exposure): Peril {
  const all: Term[] = [{ why: 'melee', add: settings.meleeDice }];
  if (order === 'charge' || order === 'flee') all.push({ why: order, add: settings.rashDice });
  if (outcome === 'defeat') all.push({ why: outcome, add: settings.outcomeDice });
  if (outcome === 'victory') all.push({ why: outcome, add: -settings.outcomeDice });
  if (armour) all.push({ why: 'armour', add: -settings.armourDice });
  if (covered) all.push({ why: 'covered', add: -settings.senseDice });
  const terms = all.filter(({ add }) => add !== 0);
  return { terms, handful: plainDice(settings, Math.max(0, added(terms))) };
}

/** For a turn in which the armies clash. */
export function perilFor({ settings }: Content, { clash, party }: View, hero: number): Peril {
  const { armour, covered } = party[hero]!;
  return perilOf(settings, { order: clash!.orders[ALLIES], outcome: clash!.outcome, armour, covered });
}

/** H4: a roll of damage or healing, in the measure of the group's game. */
export function inHealth(settings: Settings, points: number): number {
  if (settings.health === 'hitPoints') return points;
  const { lightWound, seriousWound, graveWound } = settings;
  return [lightWound, seriousWound, graveWound].filter((least) => points >= least).length;
}

/** H3: a character at 0 is down. The event is told between the wound and the fall. */
export function wound(umpire: Umpire, index: number, lost: number, tell: (health: number) => void): void {
  const hero = umpire.state.party[index]!;
  const wasDown = isDown(hero);
  hero.wounds += Math.min(lost, hero.health);
  hero.health = Math.max(0, hero.health - lost);
  tell(hero.health);
  if (wasDown || !isDown(hero)) return;
  hero.falls++;
  umpire.tell({ type: 'down', hero: index });
}

/** H4: against their own side's difficulty. */
export function coverTest(content: Content, view: View, hero: number): Test {
  return senseTest(content, view, hero, view.armies[ALLIES].difficulty);
}

/** Those who are in harm's way. In a rest, nobody is. */
export function exposed(view: View): number[] {
  return view.clash ? those(view, isFighting) : [];
}

/** H5: those who are safe, and have an action. */
export function sheltered(view: View): number[] {
  return those(view, ({ place }) => !view.clash || place === 'rear');
}

export function healingDice({ settings }: Content): Handful {
  return plainDice(settings, settings.healingDice);
}

/** H5 */
export function canHeal({ settings }: Content, hero: Hero): boolean {
  return hero.health < hero.fullHealth && (settings.healingRaises || !isDown(hero));
}

/** H5 */
function heal(umpire: Umpire, index: number, called: number | undefined): void {
  const { content, state } = umpire;
  const hero = state.party[index]!;
  if (!canHeal(content, hero)) return;
  const thrown = throwDice(umpire.chance(content.sides[ALLIES], 'healing'), healingDice(content), called);
  const gained = Math.min(hero.fullHealth - hero.health, inHealth(content.settings, thrown.rolled));
  hero.health += gained;
  umpire.tell({ type: 'healed', hero: index, ...thrown, gained, health: hero.health });
}

/** H4, H5 */
export function individual(umpire: Umpire, step: Step & { name: 'individual' }): void {
  const { content, state } = umpire;
  if (exposed(state).length + sheltered(state).length === 0) return;
  const entry = askGameMaster(umpire, step);
  if (!entry) return;
  for (const hero of exposed(state)) {
    const chance = umpire.chance(content.sides[ALLIES], 'sense');
    const tested = rollTest(chance, coverTest(content, state, hero), entry.called?.[hero]);
    state.party[hero]!.covered = tested.passed;
    umpire.tell({ type: 'cover', hero, ...tested });
  }
  for (const hero of sheltered(state)) {
    if (entry.busy?.includes(hero)) umpire.tell({ type: 'busy', hero });
    else heal(umpire, hero, entry.called?.[hero]);
  }
  umpire.schedule({ name: 'damage', asked: entry.pause ?? false });
}

/** H4 */
export function damage(umpire: Umpire, step: Step & { name: 'damage'; asked: boolean }): void {
  const { content, state } = umpire;
  const perils = exposed(state).map((hero) => ({ hero, ...perilFor(content, state, hero) }));
  const asked = step.asked && perils.some(({ handful }) => handful.dice > 0);
  const entry = asked ? askGameMaster(umpire, step) : undefined;
  if (entry === null) return;
  for (const { hero, terms, handful } of perils) {
    const thrown = throwDice(umpire.chance(content.sides[ALLIES], 'damage'), handful, entry?.called?.[hero]);
    const lost = inHealth(content.settings, thrown.rolled);
    wound(umpire, hero, lost, (health) =>
      umpire.tell({ type: 'damage', hero, terms, dice: handful.dice, ...thrown, lost, health }),
    );
  }
}
