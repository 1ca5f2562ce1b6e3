import type { SettingsOf } from '../../../content/settings.ts';
import { battleSettings } from './battle.ts';
import { blastSettings } from './blast.ts';
import { damageSettings } from './damage.ts';
import { movingSettings } from './moving.ts';
import { orderSettings } from './order.ts';
import { rulingSettings } from './rulings.ts';
import { shootingSettings } from './shooting.ts';

export const settings = {
  ...battleSettings,
  ...orderSettings,
  ...movingSettings,
  ...shootingSettings,
  ...blastSettings,
  ...damageSettings,
  ...rulingSettings,
};

export type Settings = SettingsOf<typeof settings>;
