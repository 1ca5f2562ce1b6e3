import type { Setup, Side } from '../content/pack.ts';
import type { SystemGame } from '../contract/system.ts';
import type { Refusal } from '../engine/refusal.ts';
import type { Result } from '../engine/rules.ts';
import type { Text } from '../text/language.ts';
import type { Problem } from '../text/problem.ts';
import type { Request, Update } from './protocol.ts';
import type { Seats } from './seats.ts';

/** Raised when a page of the last release could no longer talk to the server. */
export const PROTOCOL = 1;
export const LONGEST_CHAT = 500;
export const LONGEST_NAME = 40;

export const OTHER_RELEASE = {
  en: 'The server runs another release of Sandtable than this page. Close its tabs, then open the link again.',
  fr: 'Le serveur et cette page n’ont pas la même version de Sandtable. Fermez ses onglets, puis rouvrez le lien.',
};

/** What the page needs, beside views, to show a battle. */
export interface Opening {
  system: string;
  setup: Setup;
  seats: Seats;
}

/** The answer to `GET /api/battles/ID/setup`. */
export interface ServedOpening extends Opening {
  stateVersion: number;
}

/** A file that comes with a new battle: a pack, a scenario, a house rule or a sheet that one includes. */
export interface Upload {
  name: string;
  /** Lets the file be named as a system is: `my-set`, `my-set/bridge`. */
  id?: string | undefined;
  text?: string | undefined;
  base64?: string | undefined;
}

/** The body of `POST /api/battles`. A side that `seats` leaves out is a person's. */
export interface NewBattle {
  scenario: string;
  houseRules?: readonly string[] | undefined;
  armies?: readonly string[] | undefined;
  settings?: Readonly<Record<string, unknown>> | undefined;
  seats?: Record<string, { kind: 'person'; realDice?: boolean } | { kind: 'bot'; bot: string }> | undefined;
  files?: Upload[] | undefined;
}

export interface Link {
  token: string;
  url: string;
}

export interface Created {
  id: string;
  /** One for each person, in the scenario's order. */
  seats: (Link & { side: string })[];
  spectators: Link;
}

/** What anyone at a battle may know of it without opening it. */
export interface Standing {
  system: Text;
  scenario: Text;
  sides: (Side & { bot: boolean })[];
  turn: number;
  waitingFor: string[];
  result: Result | null;
  /** A fault has ended it. */
  stopped: boolean;
  /** The side that awaits consent to an undo. */
  undoAskedBy: string | null;
}

export interface Rematch {
  id: string;
  by: string;
}

/** The answer to `GET /api/battles/ID/summary`. */
export interface BattleSummary extends Standing {
  /** The asker's; `null` for a spectator. */
  side: string | null;
  names: Record<string, string>;
  rematch: Rematch | null;
  movedAt: number;
}

export interface ServerFacts {
  protocol: number;
  /** Where other devices reach the server. Only its own machine is told. */
  networkUrls: string[];
}

export interface ChatLine {
  side: string;
  text: string;
  at: number;
}

/** Who is there. */
export interface Company {
  type: 'company';
  names: Record<string, string>;
  /** How many screens are connected to each seat. */
  screens: Record<string, number>;
  spectators: number;
  rematch: Rematch | null;
}

/** Why the server turns something away: the body of an HTTP error, and part of a socket's. */
export interface Complaint {
  error: string;
  message: string;
  problems: readonly Problem[];
}

export type TableTalk = { type: 'chat'; text: string } | { type: 'name'; name: string } | { type: 'rematch' };

/** From a screen to the server. `done` or `error` answers with the same `id`. Each is safe to send again. */
export type FromScreen =
  | { type: 'hello'; token: string; protocol?: number | undefined }
  | { type: 'ping' }
  | ((Request | TableTalk) & { id?: string | undefined });

export type FromServer =
  /** An update with the whole log follows. */
  | { type: 'welcome'; side: string | null; chat: ChatLine[] }
  | Update<SystemGame>
  | Company
  | { type: 'chat'; line: ChatLine }
  /** The request is on disk and its updates have been sent, unless it is refused. */
  | { type: 'done'; id?: string | undefined; refusal?: Refusal | undefined }
  | ({ type: 'error'; id?: string | undefined } & Complaint)
  | { type: 'pong' };

/** The code with which the server closes a socket that would only be turned away again. */
export const TURNED_AWAY = 1008;
