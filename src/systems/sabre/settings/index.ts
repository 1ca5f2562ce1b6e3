import type { SettingsOf } from '../../../content/settings.ts';
import { battleSettings, reserveSettings } from './battle.ts';
import { commandSettings } from './command.ts';
import { fightingSettings } from './fighting.ts';
import { movingSettings } from './moving.ts';
import { shootingSettings } from './shooting.ts';

export const settings = {
  ...battleSettings,
  ...commandSettings,
  ...movingSettings,
  ...fightingSettings,
  ...shootingSettings,
  ...reserveSettings,
};

export type Settings = SettingsOf<typeof settings>;
