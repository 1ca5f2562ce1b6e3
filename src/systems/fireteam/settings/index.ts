import type { SettingsOf } from '../../../content/settings.ts';
import { battleSettings } from './battle.ts';
import { controlSettings } from './control.ts';
import { fightingSettings } from './fighting.ts';
import { pointsSettings } from './points.ts';

export const settings = { ...battleSettings, ...fightingSettings, ...controlSettings, ...pointsSettings };

export type Settings = SettingsOf<typeof settings>;
