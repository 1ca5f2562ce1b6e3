import type { SettingsOf } from '../../../content/settings.ts';
import { commandSettings } from './command.ts';
import { fightingSettings } from './fighting.ts';
import { moraleSettings } from './morale.ts';
import { movingSettings } from './moving.ts';
import { rulingSettings } from './rulings.ts';

const { activation, ...command } = commandSettings;
const { morale, ...nerve } = moraleSettings;

/** The two mechanisms lead, since they are what a player is likeliest to change. */
export const settings = {
  activation,
  morale,
  ...command,
  ...movingSettings,
  ...fightingSettings,
  ...nerve,
  ...rulingSettings,
};

export type Settings = SettingsOf<typeof settings>;
