import type { SettingsOf } from '../../../content/settings.ts';
import { armySettings } from './armies.ts';
import { diceSettings } from './dice.ts';
import { opportunitySettings } from './opportunities.ts';
import { rulingSettings } from './rulings.ts';
import { woundSettings } from './wounds.ts';

export const SETTINGS = {
  ...diceSettings,
  ...armySettings,
  ...woundSettings,
  ...opportunitySettings,
  ...rulingSettings,
};
export type Settings = SettingsOf<typeof SETTINGS>;
