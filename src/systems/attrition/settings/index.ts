import type { SettingsOf } from '../../../content/settings.ts';
import { commandSettings } from './command.ts';
import { fightingSettings } from './fighting.ts';
import { moraleSettings } from './morale.ts';
import { versionSettings } from './versions.ts';
import { optionSettings } from './options.ts';
import { rulingSettings } from './rulings.ts';

export const settings = {
  ...commandSettings,
  ...fightingSettings,
  ...moraleSettings,
  ...versionSettings,
  ...rulingSettings,
  ...optionSettings,
};

export type Settings = SettingsOf<typeof settings>;
