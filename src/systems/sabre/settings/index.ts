import type { SettingsOf } from '../../../content/settings.ts';
import { battleSettings } from './battle.ts';
import { commandSettings } from './command.ts';
import { fightingSettings } from './fighting.ts';
import { movingSettings } from './moving.ts';
import { reserveSettings } from './reserves.ts';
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
