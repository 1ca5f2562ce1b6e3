import { lazy } from 'react';
import type { OwnScreens } from '../../../web/own-screen/screens.ts';

export const screens: OwnScreens = {
  invitation: {
    start: { en: 'Run the example', fr: 'Mener l’exemple' },
    caption: {
      en: '{scenario}: two armies and a party of four, ready to run from a phone.',
      fr: '{scenario} : deux armées et quatre personnages, à mener depuis un téléphone.',
    },
  },
  Setup: lazy(async () => ({ default: (await import('./prepare/PrepareScreen.tsx')).PrepareScreen })),
  Battle: lazy(async () => ({ default: (await import('./run/RunScreen.tsx')).RunScreen })),
  Replay: lazy(async () => ({ default: (await import('./ReplayScreen.tsx')).ReplayScreen })),
  Display: lazy(async () => ({ default: (await import('./DisplayScreen.tsx')).DisplayScreen })),
};
