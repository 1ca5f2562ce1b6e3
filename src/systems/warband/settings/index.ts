import type { SettingsOf } from '../../../content/settings.ts';
import { activationSettings } from './activation.ts';
import { bandSettings } from './band.ts';
import { fightingSettings } from './fighting.ts';
import { magicSettings } from './magic.ts';
import { reachSettings } from './reaches.ts';
import { rulingSettings } from './rulings.ts';

export const settings = {
  ...magicSettings,
  ...bandSettings,
  ...activationSettings,
  ...fightingSettings,
  ...reachSettings,
  ...rulingSettings,
};

export type Settings = SettingsOf<typeof settings>;
