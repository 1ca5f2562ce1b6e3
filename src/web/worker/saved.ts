import { scenarioOf } from '../../content/pack.ts';
import type { Opening } from '../../match/online.ts';
import { openSave, type MatchSave, type OpenedSave } from '../../match/saves.ts';
import { InputError } from '../../text/problem.ts';
import { shipped } from './catalogue.ts';
import { shelve, take, type Shelved, type Summary } from './shelf.ts';

export type Match = Omit<OpenedSave, 'misfit'>;

export type { Opening };

const NO_BATTLE = {
  en: 'This browser holds no such battle. Battles stay on the device where they were played: export one there, and import it here.',
  fr: 'Ce navigateur ne contient pas cette bataille. Les batailles restent sur l’appareil où elles ont été jouées : exportez-la là-bas, puis importez-la ici.',
};

export async function shelved(id: string): Promise<Shelved> {
  const found = await take(id);
  if (!found) throw InputError.of(NO_BATTLE);
  return found;
}

export async function reopen(id: string): Promise<Match & Shelved> {
  const { text, stored } = await shelved(id);
  return { ...(await openSave(text, { file: `${id}.json`, systems: shipped })), text, stored };
}

export function openingOf({ system, setup, seats }: Match): Opening {
  return { system: system.id, setup, seats };
}

export function summarise(id: string, { system, setup, battle, seats }: Match): Summary {
  const { name, sides } = scenarioOf(setup);
  return {
    id,
    system: system.name,
    scenario: name,
    sides: sides.map(({ id, name, colour }) => ({ id, name, colour })),
    seats,
    turn: battle.turn,
    result: battle.result,
    umpired: battle.umpired,
    savedAt: Date.now(),
  };
}

function newId(): string {
  // `crypto.randomUUID` is missing over plain HTTP.
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

/** Stores a battle, and replaces nothing. */
export async function keep(match: Match, id = newId()): Promise<string> {
  const save: MatchSave = { ...match.battle.save(), seats: match.seats };
  await shelve(summarise(id, match), { text: JSON.stringify(save), stored: undefined });
  return id;
}
