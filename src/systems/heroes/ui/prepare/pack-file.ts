import type { Text } from '../../../../text/language.ts';
import type { HeroesPack } from '../../pack/schema.ts';
import { SETTINGS } from '../../settings/index.ts';
import { filled, numberIn, wordingIn } from '../fields/typed.ts';
import { opportunityFrom } from '../fields/written.ts';
import { isSomebody, type ArmyPlan, type Plan } from './plan.ts';

export const SCENARIO = 'battle';
export const SIDES = ['allies', 'enemy'] as const;

/** What stands for a name that is left blank. */
export const UNNAMED = {
  battle: { en: 'The battle', fr: 'La bataille' },
  armies: [
    { en: 'Our army', fr: 'Notre armée' },
    { en: 'The enemy', fr: 'L’ennemi' },
  ],
} as const;

export interface Packs {
  /** The one that the plan draws on, which may be a user's own. */
  basis: HeroesPack;
  shipped: HeroesPack;
}

export function nameOf(plan: Plan): Text {
  return wordingIn(plan.name) ?? UNNAMED.battle;
}

/** A bad number is passed on as it was typed, so that the pack's checker refuses it too. */
function numbers(typed: Readonly<Record<string, string>>): Record<string, number | string | undefined> {
  const read = (text: string): number | string | undefined =>
    Number.isNaN(numberIn(text)) ? text : numberIn(text);
  return Object.fromEntries(Object.entries(typed).map(([field, text]) => [field, read(text)]));
}

function sideOf(army: ArmyPlan, camp: number): object {
  const { artOfWar, size, difficulty, walls, supplies } = army;
  return filled({
    id: SIDES[camp],
    ...army,
    name: wordingIn(army.name) ?? UNNAMED.armies[camp],
    general: wordingIn(army.general),
    ...numbers({ artOfWar, size, difficulty, walls, supplies }),
  });
}

function changedSettings({ settings }: Plan): object {
  const changed = Object.entries(SETTINGS).flatMap(([name, { kind, default: usual }]) => {
    const typed = settings[name] ?? usual;
    const value = kind === 'number' ? (numbers({ typed: String(typed) }).typed ?? usual) : typed;
    return value === usual ? [] : [[name, value]];
  });
  return Object.fromEntries(changed) as object;
}

/** Those that the plan names and the pack still has. */
export function preparedIn({ prepared }: Plan, { opportunities }: HeroesPack): string[] {
  return prepared.filter((id) => Object.hasOwn(opportunities, id));
}

/** The plan as a pack that needs only the shipped one: what a battle, the lab, the printer and the Workshop all read. */
export function packFrom(plan: Plan, { basis, shipped }: Packs): object {
  const borrowed = Object.entries(basis.opportunities).filter(
    ([id, opportunity]) => JSON.stringify(opportunity) !== JSON.stringify(shipped.opportunities[id]),
  );
  const free = Array.from(
    { length: plan.written.length + borrowed.length },
    (_, index) => `own-${index + 1}`,
  ).filter((id) => !Object.hasOwn(basis.opportunities, id));
  const written = plan.written.map((draft, index) => [free[index]!, opportunityFrom(draft)] as const);
  const own = [...borrowed, ...written];
  const scenario = {
    name: nameOf(plan),
    minutes: 120,
    settings: changedSettings(plan),
    sides: plan.armies.map(sideOf),
    party: plan.party
      .filter(isSomebody)
      .map(({ sense, health, ...rest }) => filled({ ...rest, ...numbers({ sense, health }) })),
    opportunities: [...written.map(([id]) => id), ...preparedIn(plan, basis)],
  };
  return {
    extends: shipped.system,
    name: nameOf(plan),
    ...(own.length > 0 && { opportunities: Object.fromEntries(own) }),
    ...(Object.keys(basis.losses).length > 0 && { losses: basis.losses }),
    scenarios: { [SCENARIO]: scenario },
  };
}
