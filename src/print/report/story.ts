import type { Drawing } from '../../contract/drawing.ts';
import type { Scene } from '../../contract/scene.ts';
import type { Chapter } from './chapters.ts';
import {
  isFight,
  severity,
  type Action,
  type Episode,
  type Fight,
  type Harm,
  type Passage,
} from './episodes.ts';
import { manoeuvresOf } from './manoeuvres.ts';
import type { Pen } from './pen.ts';
import { midSentence, placeOf } from './places.ts';

const PARAGRAPH_SENTENCES = 5;
/** With more fights than this in a passage, those that only pushed someone back are told together. */
const CROWDED = 4;

function worstOf({ dealt, taken }: Fight): number {
  return Math.max(severity(dealt), severity(taken));
}

/** Tells one passage, and remembers what it has said so as not to say it again. */
class Teller {
  private readonly pen: Pen;
  private readonly scene: Scene;
  private readonly hurt = new Set<string>();
  private place = '';

  constructor(pen: Pen, scene: Scene) {
    this.pen = pen;
    this.scene = scene;
  }

  tell(episode: Episode): string[] {
    if (episode.kind === 'news') return [this.pen.borrow(episode.text, episode.pieces)];
    return episode.kind === 'aftermath' ? this.aftermath(episode.harms) : [this.fight(episode)];
  }

  private fight(fight: Fight): string {
    const { pen } = this;
    const { kind, attackers, target, dealt, taken } = fight;
    const both = {
      a: pen.names(attackers),
      n: pen.number(attackers),
      b: pen.names([target]),
      m: pen.number([target]),
    };
    const again = this.hurt.has(target);
    if (dealt !== undefined) this.hurt.add(target);
    if (again && dealt === 'slain' && taken === undefined) return `${pen.vary('fight.finish', both)}.`;

    const manner = kind === 'shot' ? 'shot' : fight.flank ? 'flank' : fight.charge ? 'charge' : 'melee';
    let outcome = pen.vary('outcome.none', both);
    if (severity(taken) > severity(dealt)) outcome = pen.vary(`taken.${taken!}`, both);
    else if (dealt !== undefined) outcome = pen.vary(`dealt.${dealt}`, both);
    const place = kind === 'shot' ? this.place : placeOf(pen, this.scene, fight.at);
    const where = pen.plain(place) === pen.plain(this.place) ? '' : `${place}, `;
    this.place = place;
    return `${where}${pen.vary(`fight.${manner}`, both)}, ${outcome}.`;
  }

  private aftermath(harms: ReadonlyMap<string, Harm>): string[] {
    const { pen } = this;
    const groups = {
      shaken: ['losses', 'mauling'],
      flight: ['flight'],
      routed: ['routed'],
      slain: ['slain'],
    };
    return (['shaken', 'flight', 'routed', 'slain'] as const).flatMap((fate) => {
      const pieces = [...harms].filter(([, harm]) => groups[fate].includes(harm)).map(([piece]) => piece);
      return pieces.length === 0 ? [] : pen.vary(`aftermath.${fate}`, pen.subject(pieces));
    });
  }
}

/** Shots, or blows, that came to little. */
function skirmishing(pen: Pen, fights: readonly Fight[]): string {
  const pieces = [...new Set(fights.flatMap(({ attackers }) => attackers))];
  return pen.vary(`idle.${fights[0]!.kind}`, pen.subject(pieces));
}

/** The shots that only wore the enemy down, in a sentence for each side. */
function volleys(pen: Pen, shots: readonly Fight[]): string[] {
  const sideOf = ({ attackers }: Fight): string => pen.actor(attackers[0]!).side.id;
  return [...new Set(shots.map(sideOf))].map((side, place) => {
    const own = shots.filter((shot) => sideOf(shot) === side);
    const shooters = pen.subject([...new Set(own.flatMap(({ attackers }) => attackers))]);
    const { a: b } = pen.subject([...new Set(own.map(({ target }) => target))]);
    return pen.vary(place === 0 ? 'volley.first' : 'volley.reply', { ...shooters, b });
  });
}

function passageOf(pen: Pen, passage: Passage, scene: Scene): string[] {
  const fights = passage.episodes.filter(isFight);
  const crowded = fights.length > CROWDED;
  const trifling = (fight: Fight): number =>
    crowded && !pen.actor(fight.target).troop ? severity('recoil') : -1;
  const idle = fights.filter(
    (fight) => worstOf(fight) <= trifling(fight) && (fight.kind === 'shot' || crowded),
  );
  const wearing = fights.filter(
    (fight) => fight.kind === 'shot' && fight.dealt === 'losses' && !idle.includes(fight),
  );
  const teller = new Teller(pen, scene);
  const moves = scene.sides.map(({ id }) => manoeuvresOf(pen, passage, scene, id));
  const movesAfter = (count: number): string[] =>
    moves.flatMap(({ after, sentences }) => (after === count ? sentences : []));
  // What is told together stands where the first of it happened, so that nobody acts after being lost.
  const tell = (episode: Episode): string[] => {
    if (!isFight(episode)) return teller.tell(episode);
    if (wearing.includes(episode)) return episode === wearing[0] ? volleys(pen, wearing) : [];
    if (!idle.includes(episode)) return teller.tell(episode);
    const alike = idle.filter(({ kind }) => kind === episode.kind);
    return episode === alike[0] ? [skirmishing(pen, alike)] : [];
  };
  return [
    ...movesAfter(0),
    ...passage.episodes.flatMap((episode, place) => [...tell(episode), ...movesAfter(place + 1)]),
  ];
}

function objectivesTaken(pen: Pen, { before, after }: NonNullable<Chapter['scenes']>): string[] {
  return after.sides.flatMap(({ id, name }) => {
    const taken = after.objectives.filter(
      ({ heldBy }, index) => heldBy === id && before.objectives[index]?.heldBy !== id,
    );
    const names = pen.words.list(taken.map((objective) => pen.quote(midSentence(objective.name))));
    return taken.length === 0 ? [] : pen.vary('objective', { army: pen.army(name), names });
  });
}

/** In even paragraphs, none of them long. */
function paragraphsOf(pen: Pen, sentences: readonly string[]): Drawing[] {
  const count = Math.ceil(sentences.length / PARAGRAPH_SENTENCES);
  const cut = (index: number): number => Math.round((index * sentences.length) / count);
  return Array.from({ length: count }, (_, index) =>
    pen.paragraph(sentences.slice(cut(index), cut(index + 1))),
  );
}

/** A turn on a table, as a player would tell it afterwards. */
export function storyOf(pen: Pen, { scenes }: Chapter, { passages }: Action): Drawing[] {
  if (!scenes) return [];
  const told = passages
    .map((passage) => passageOf(pen, passage, scenes.before))
    .filter((some) => some.length > 0);
  const objectives = objectivesTaken(pen, scenes);
  if (told.length > 0) told.at(-1)!.push(...objectives);
  else told.push(objectives);
  return told.flatMap((sentences) => paragraphsOf(pen, sentences));
}

/** For a system that gives no cues: its own sentences, without the routine ones. */
export function plainStoryOf(pen: Pen, { moments }: Chapter): Drawing[] {
  const passages: string[][] = [[]];
  for (const { line } of moments) {
    if (line.weight === 'heading') passages.push([]);
    else if (line.weight === 'major') passages.at(-1)!.push(pen.quote(line.text));
  }
  return passages.flatMap((sentences) => paragraphsOf(pen, sentences));
}
