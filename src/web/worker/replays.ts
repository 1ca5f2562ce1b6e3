import type { SystemGame } from '../../contract/system.ts';
import { Replay, type Frame } from '../../match/replay.ts';
import { peopleIn, person, realDiceIn } from '../../match/seats.ts';
import { keep, openingOf, reopen, type Match, type Opening } from './saved.ts';

export interface Reel extends Opening {
  length: number;
  /** Whose eyes it may be watched through, the likeliest first; `null` is an onlooker's. */
  viewpoints: (string | null)[];
  fault: string | null;
  umpired?: boolean;
}

let loaded: { id: string; match: Match; replay: Replay<SystemGame> } | undefined;

/** While a battle goes on, its replay tells nobody more than they know. Two people at one screen get only what both do. */
function viewpointsOf({ battle, seats }: Match): Reel['viewpoints'] {
  const people = peopleIn(seats);
  if (battle.result || battle.fault) return [...new Set([...people, ...battle.sides]), null];
  return people.length === 1 ? people : [null];
}

async function load(id: string): Promise<NonNullable<typeof loaded>> {
  const match = await reopen(id);
  return (loaded = { id, match, replay: new Replay(match.battle) });
}

export async function openReplay(id: string): Promise<Reel> {
  const { match, replay } = await load(id);
  return {
    ...openingOf(match),
    length: replay.length,
    viewpoints: viewpointsOf(match),
    fault: match.battle.fault,
    umpired: match.battle.umpired,
  };
}

export async function frame(id: string, stop: number, side: string | null): Promise<Frame<SystemGame>> {
  const { match, replay } = loaded?.id === id ? loaded : await load(id);
  return replay.frame(stop, viewpointsOf(match).includes(side) ? side : null);
}

/** A new battle from one stop on. If only bots fought, the watcher takes the side that they were following. */
export async function playOn(id: string, stop: number, side: string | null): Promise<string> {
  const { match, replay } = await load(id);
  const taken = peopleIn(match.seats).length === 0 ? { [side ?? match.battle.sides[0]!]: person() } : {};
  const seats = { ...match.seats, ...taken };
  return keep({ ...match, seats, battle: replay.playOn(stop, realDiceIn(seats)) });
}
