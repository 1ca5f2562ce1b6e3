import type { SettingsOf } from '../../../content/settings.ts';
import { commandSettings } from './command.ts';
import { fightingSettings } from './fighting.ts';
import { moraleSettings } from './morale.ts';

export const settings = { ...commandSettings, ...fightingSettings, ...moraleSettings };

export type Settings = SettingsOf<typeof settings>;
