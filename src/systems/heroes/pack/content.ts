import { scenarioOf, type Setup } from '../../../content/pack.ts';
import type { Text } from '../../../text/language.ts';
import type { ArmyEntry, HeroesPack, Opportunity } from './schema.ts';
import type { Settings } from '../settings/index.ts';
import { FIGURES, keysOf, type Figure } from '../terms.ts';

export interface Character {
  name: Text;
  sense: number;
  health: number;
  armour: boolean;
  figure: Figure;
}

export interface Content {
  name: Text;
  settings: Settings;
  /** The game master sits for the first. */
  sides: readonly [string, string];
  armies: readonly [ArmyEntry, ArmyEntry];
  party: readonly Character[];
  /** The pack's, by id. */
  opportunities: Readonly<Record<string, Opportunity>>;
  prepared: readonly string[];
  losses: HeroesPack['losses'];
}

export function usualFigure(hero: number): Figure {
  const figures = keysOf(FIGURES);
  return figures[hero % figures.length]!;
}

function usualHealth(settings: Settings): number {
  return settings[settings.health];
}

export function prepare(setup: Setup<HeroesPack>): Content {
  const { name, sides, party, opportunities } = scenarioOf(setup);
  const settings = setup.pack.settings as Settings;
  const armies = [sides[0]!, sides[1]!] as const;
  return {
    name,
    settings,
    sides: [armies[0].id, armies[1].id],
    armies,
    party: party.map((character, hero) => ({
      ...character,
      health: character.health ?? usualHealth(settings),
      figure: character.figure ?? usualFigure(hero),
    })),
    opportunities: setup.pack.opportunities,
    prepared: opportunities,
    losses: setup.pack.losses,
  };
}
