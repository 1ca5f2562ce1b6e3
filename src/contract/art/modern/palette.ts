import type { Uniform } from '../../modern-look.ts';

export interface Palette {
  cloth: string;
  webbing: string;
  helmet: string;
  /** Guns and vehicles: the coat, its highlight, and the blotches of camouflage. */
  paint: string;
  light: string;
  blotch: string;
}

export const GUNMETAL = '#33373b';
export const STEEL = '#9aa3a8';
export const STOCK = '#8a4f24';
export const SKIN = '#e9b98f';
export const BRASS = '#e0b446';
export const GLOW = '#7df3ff';

export const PALETTES: Readonly<Record<Uniform, Palette>> = {
  american: {
    cloth: '#7d7d48',
    webbing: '#cfc08a',
    helmet: '#4f6234',
    paint: '#5d6d38',
    light: '#7c8d4e',
    blotch: '#4c5a2e',
  },
  british: {
    cloth: '#86683a',
    webbing: '#c9c08e',
    helmet: '#565c33',
    paint: '#596238',
    light: '#798250',
    blotch: '#33372a',
  },
  french: {
    cloth: '#7d7d48',
    webbing: '#a9713c',
    helmet: '#4d6a8c',
    paint: '#5d6d38',
    light: '#7c8d4e',
    blotch: '#4c5a2e',
  },
  german: {
    cloth: '#66756c',
    webbing: '#2f2c29',
    helmet: '#525b60',
    paint: '#b9a162',
    light: '#d4c086',
    blotch: '#6d6a38',
  },
  soviet: {
    cloth: '#9d8646',
    webbing: '#6b4a2a',
    helmet: '#3f6a3f',
    paint: '#487040',
    light: '#679159',
    blotch: '#3a5c35',
  },
  spacesuit: {
    cloth: '#dfe4e8',
    webbing: '#59636e',
    helmet: '#f4f7f9',
    paint: '#c5ced6',
    light: '#eef2f5',
    blotch: '#8b98a5',
  },
  robot: {
    cloth: '#55505e',
    webbing: '#c27a35',
    helmet: '#8a8496',
    paint: '#5b5566',
    light: '#837c92',
    blotch: '#3c3845',
  },
};
