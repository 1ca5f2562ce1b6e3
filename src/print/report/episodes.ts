import type { Deed } from '../../contract/chronicle.ts';
import { distance, type Point } from '../../field/point.ts';
import type { Cast } from './cast.ts';
import type { Chapter, Moment } from './chapters.ts';

/** From the least to the worst. */
const HARMS = ['losses', 'recoil', 'mauling', 'fall', 'flight', 'routed', 'slain'] as const;
export type Harm = (typeof HARMS)[number];

export interface Fight {
  kind: 'shot' | 'clash';
  attackers: string[];
  target: string;
  /** The first attacker moved up to make it. */
  charge: boolean;
  flank: boolean;
  from: Point;
  at: Point;
  /** The worst that came of it for the target, and for the first attacker. */
  dealt?: Harm;
  taken?: Harm;
}

export type Episode =
  | Fight
  /** Harm to those who were not themselves attacked, as when a rout spreads. */
  | { kind: 'aftermath'; harms: Map<string, Harm> }
  | { kind: 'news'; text: string; pieces: string[] };

export interface Track {
  kind: 'move' | 'recoil' | 'flight';
  piece: string;
  path: Point[];
  /** It ended in an attack. */
  charge: boolean;
  /** How many of its passage's episodes came before it. */
  after: number;
}

/** A turn, or one side's part of it where the log has a heading for each. */
export interface Passage {
  episodes: Episode[];
  tracks: Track[];
  /** Where each piece stood when it began. */
  places: ReadonlyMap<string, Point>;
}

export interface Casualty {
  piece: string;
  at: Point;
  fate: 'slain' | 'routed';
  by: string | undefined;
}

/** All that happened on the table in one turn. */
export interface Action {
  passages: Passage[];
  spells: { target: string; from: Point; at: Point }[];
  casualties: Casualty[];
}

export function isFight(episode: Episode | undefined): episode is Fight {
  return episode?.kind === 'shot' || episode?.kind === 'clash';
}

export function fightsIn({ passages }: Action): Fight[] {
  return passages.flatMap(({ episodes }) => episodes.filter(isFight));
}

export function tracksIn({ passages }: Action): Track[] {
  return passages.flatMap(({ tracks }) => tracks);
}

export function severity(harm: Harm | undefined): number {
  return harm === undefined ? -1 : HARMS.indexOf(harm);
}

function worse(known: Harm | undefined, harm: Harm): Harm {
  if (known === 'losses' && harm === 'losses') return 'mauling';
  return severity(known) > severity(harm) ? known! : harm;
}

/** Follows a turn's deeds, and hangs each harm on the attack that caused it. */
class Reader {
  readonly action: Action = { passages: [], spells: [], casualties: [] };
  private readonly places: Map<string, Point>;
  private passage!: Passage;
  private fight: Fight | undefined;

  constructor(places: Map<string, Point>) {
    this.places = places;
    this.openPassage();
  }

  openPassage(): void {
    this.passage = { episodes: [], tracks: [], places: new Map(this.places) };
    this.action.passages.push(this.passage);
    this.fight = undefined;
  }

  read(deed: Deed, text: string): void {
    if (deed.kind === 'news') this.noteNews(deed, text);
    else if ('target' in deed) this.noteAttack(deed);
    else if ('path' in deed) this.noteMove(deed);
    else this.noteHarm(deed.piece, deed.kind);
  }

  private noteNews({ piece, targets = [] }: Extract<Deed, { kind: 'news' }>, text: string): void {
    this.passage.episodes.push({
      kind: 'news',
      text,
      pieces: piece === undefined ? [] : [piece, ...targets],
    });
    if (piece === undefined || targets.length === 0) return;
    this.fight = undefined;
    for (const target of targets) {
      const [from, at] = [this.places.get(piece), this.places.get(target)];
      if (from && at && target !== piece) this.action.spells.push({ target, from, at });
    }
  }

  private noteAttack({
    kind,
    piece,
    target,
    helpers = [],
    flank = false,
  }: Extract<Deed, { target: string }>): void {
    const [from, at] = [this.places.get(piece), this.places.get(target)];
    this.fight = undefined;
    if (!from || !at) return;
    const run = this.passage.tracks.findLast((track) => track.piece === piece);
    const attackers = [piece, ...helpers];
    const fought = this.passage.episodes.some((other) => isFight(other) && other.attackers[0] === piece);
    const charge = kind === 'clash' && run?.kind === 'move' && !fought;
    if (charge) run.charge = true;
    this.fight = { kind, attackers, target, charge, flank, from, at };
    this.passage.episodes.push(this.fight);
  }

  private noteMove({ kind, piece, path: given }: Extract<Deed, { path: unknown }>): void {
    // A system may leave out where a path starts.
    const from = this.places.get(piece);
    const path = from && given[0] && distance(from, given[0]) > 0 ? [from, ...given] : given;
    const { tracks, episodes } = this.passage;
    const [last, end] = [tracks.at(-1), path.at(-1)];
    if (!end) return;
    if (last?.piece === piece && last.kind === kind && !last.charge) last.path.push(...path.slice(1));
    else tracks.push({ kind, piece, path: [...path], charge: false, after: episodes.length });
    this.places.set(piece, end);
    if (kind !== 'move') this.noteHarm(piece, kind);
    else if (piece !== this.fight?.attackers[0]) this.fight = undefined;
  }

  private noteHarm(piece: string, harm: Harm): void {
    const { fight } = this;
    const { episodes } = this.passage;
    let by: string | undefined;
    if (piece === fight?.target) [fight.dealt, by] = [worse(fight.dealt, harm), fight.attackers[0]];
    else if (fight && piece === fight.attackers[0])
      [fight.taken, by] = [worse(fight.taken, harm), fight.target];
    else {
      // A panic comes in waves, which are told as one, after the last.
      const earlier = episodes.findIndex(({ kind }) => kind === 'aftermath');
      const [wave] = earlier < 0 ? [] : episodes.splice(earlier, 1);
      const harms = wave?.kind === 'aftermath' ? wave.harms : new Map<string, Harm>();
      episodes.push({ kind: 'aftermath', harms: harms.set(piece, worse(harms.get(piece), harm)) });
    }
    if (harm !== 'slain' && harm !== 'routed') return;
    const at = this.places.get(piece);
    if (by !== undefined)
      for (const episode of episodes) if (episode.kind === 'aftermath') episode.harms.delete(piece);
    if (at) this.action.casualties.push({ piece, at, fate: harm, by });
  }
}

/** A piece that came and went within one turn is in no scene, so its deeds keep the log's own sentences. */
function knownDeed({ deed }: Moment, cast: Cast): Deed | null {
  if (!deed || deed.kind === 'news') return deed;
  const named = 'target' in deed ? [deed.piece, deed.target, ...(deed.helpers ?? [])] : [deed.piece];
  if (named.every((piece) => cast.has(piece))) return deed;
  return 'path' in deed ? null : { kind: 'news' };
}

export function actionOf({ moments, scenes }: Chapter, cast: Cast): Action {
  const pieces = [...(scenes?.after.pieces ?? []), ...(scenes?.before.pieces ?? [])];
  const reader = new Reader(new Map(pieces.map(({ id, body }) => [id, body])));
  for (const moment of moments) {
    const deed = knownDeed(moment, cast);
    if (moment.line.weight === 'heading') reader.openPassage();
    else if (deed) reader.read(deed, moment.line.text);
  }
  return reader.action;
}
