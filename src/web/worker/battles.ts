import { umpiredRules } from '../../contract/intervene.ts';
import type { SystemGame } from '../../contract/system.ts';
import { Battle } from '../../engine/battle.ts';
import { Host } from '../../match/host.ts';
import type { Delivery, Request } from '../../match/protocol.ts';
import { openSave, type MatchSave } from '../../match/saves.ts';
import { person, realDiceIn, type Seats } from '../../match/seats.ts';
import type { LoadedSetup, SetupRequest } from '../../systems/catalogue.ts';
import { catalogueWith, shipped, type OwnFile } from './catalogue.ts';
import { keep, openingOf, reopen, shelved, summarise, type Match, type Opening } from './saved.ts';
import { shelve, type Saving } from './shelf.ts';

/** What came of a call to the host. After `overtaken`, the deliveries tell the battle afresh. */
export interface Report {
  deliveries: Delivery<SystemGame>[];
  saving: Saving;
  /** A bot is to answer next: `playBots` goes on. */
  thinking?: boolean;
}

interface Hosted extends Match {
  id: string;
  host: Host;
  stored: string | undefined;
}

const THINKING_MILLISECONDS = 150;

/** A page shows one battle at a time. */
let hosted: Hosted | undefined;
/** Counts the openings, so that a screen that has been left cannot take the next one's deliveries. */
let visits = 0;
let queue: Promise<unknown> = Promise.resolve();

/** One call ends, its writing included, before the next begins. */
function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

async function storeThenReport(match: Hosted, deliveries: Report['deliveries']): Promise<Report> {
  const text = JSON.stringify(match.host.save());
  const thinking = match.host.botTurn !== undefined;
  if (text === match.stored) return { deliveries, saving: 'saved', thinking };
  const saving = await shelve(summarise(match.id, match), { text, stored: match.stored });
  if (saving === 'saved') match.stored = text;
  return saving === 'overtaken' ? { ...(await host(match.id)), saving } : { deliveries, saving, thinking };
}

async function host(id: string): Promise<Report> {
  const match = await reopen(id);
  hosted = { ...match, id, host: new Host(match.system, match.battle, match.seats, { paced: true }) };
  return storeThenReport(hosted, hosted.host.open());
}

export function open(id: string): Promise<{ opening: Opening; report: Report; visit: number }> {
  return inTurn(async () => {
    const report = await host(id);
    return { opening: openingOf(hosted!), report, visit: ++visits };
  });
}

export function send(id: string, side: string, request: Request): Promise<Report> {
  return inTurn(async () => {
    if (hosted?.id !== id) return { ...(await host(id)), saving: 'overtaken' };
    return storeThenReport(hosted, hosted.host.receive(side, request));
  });
}

/** Bots play for a moment, so that a slow one's moves are shown as they come and a quick one's are stored together. */
export function playBots(id: string, visit: number): Promise<Report> {
  return inTurn(async () => {
    if (hosted?.id !== id || visit !== visits) return { deliveries: [], saving: 'saved' };
    const until = performance.now() + THINKING_MILLISECONDS;
    const deliveries: Report['deliveries'] = [];
    while (hosted.host.botTurn && performance.now() < until) deliveries.push(...hosted.host.playBot());
    return storeThenReport(hosted, deliveries);
  });
}

function begin({ system, setup }: LoadedSetup, seats: Seats): Promise<string> {
  const battle = Battle.start(umpiredRules(system), setup, { realDice: realDiceIn(seats) });
  return keep({ system, setup, battle, seats });
}

export async function start(request: SetupRequest, files: OwnFile[], seats: Seats): Promise<string> {
  return begin(await catalogueWith(files).loadSetup(request), seats);
}

/** The player takes the first side, against the captain. */
export async function startAlone(scenario: string): Promise<string> {
  const loaded = await shipped.loadSetup({ scenario });
  const { rules } = loaded.system;
  const sides = rules.sides(rules.prepare(loaded.setup));
  const seats = sides.map((side, index) => [side, index === 0 ? person() : { kind: 'bot', bot: 'captain' }]);
  return begin(loaded, Object.fromEntries(seats) as Seats);
}

export async function rematch(id: string): Promise<string> {
  const match = await reopen(id);
  return begin(match, match.seats);
}

/** With an id, it is imported once however often it is asked for. */
export async function importBattle(file: File, id?: string): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return keep(await openSave(bytes, { file: file.name, systems: shipped }), id);
}

/** It checks nothing, so that even a battle that no longer opens can be rescued. */
export async function exportBattle(id: string): Promise<{ name: string; text: string }> {
  const { text } = await inTurn(() => shelved(id));
  const { system, setup } = JSON.parse(text) as MatchSave;
  return { name: `${system}-${setup.scenario}-${new Date().toISOString().slice(0, 10)}.json`, text };
}
