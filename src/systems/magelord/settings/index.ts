import type { SettingsOf } from '../../../content/settings.ts';
import { battleSettings } from './battle.ts';
import { fightingSettings } from './fighting.ts';
import { movingSettings } from './moving.ts';

export const settings = { ...battleSettings, ...movingSettings, ...fightingSettings };

export type Settings = SettingsOf<typeof settings>;
