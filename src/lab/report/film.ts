import { draw, toSvg, type Drawing } from '../../contract/drawing.ts';
import type { Scene } from '../../contract/scene.ts';
import type { System, SystemGame } from '../../contract/system.ts';
import { Voice } from '../../contract/voice.ts';
import type { Save } from '../../engine/record.ts';
import { INK } from '../../paint/colours.ts';
import { paintObjective } from '../../paint/objectives.ts';
import { paintFigures, turnOf } from '../../paint/scene.ts';
import { paintTable } from '../../paint/terrain/table.ts';
import type { Language } from '../../text/language.ts';
import { WORDS } from './lexicon.ts';
import { tablePicture } from './map.ts';
import { trailsBetween } from './trails.ts';

const MOST_LINES = 150;
const MOST_FRAMES = 40;

/** Turns saves into turn-by-turn pictures that need no script. Each table and figure is drawn once for them all. */
export class FilmStudio {
  private readonly system: System;
  private readonly language: Language;
  private readonly art = new Map<string, Drawing>();
  private films = 0;

  constructor(system: System, language: Language) {
    this.system = system;
    this.language = language;
  }

  /** What the films refer to. It goes anywhere in the same page. */
  props(): Drawing {
    return draw('svg', { class: 'props', 'aria-hidden': 'true' }, draw('defs', {}, ...this.art.values()));
  }

  film({ setup, checkpoints, current, log }: Save<SystemGame>): Drawing {
    const { rules } = this.system;
    const words = WORDS[this.language];
    const content = rules.prepare(setup);
    const voice = new Voice(this.system, setup, content, this.language);
    const name = `film-${++this.films}`;
    const stride = Math.ceil(checkpoints.length / MOST_FRAMES);
    const turns = checkpoints.filter((stop, index) => index % stride === 0 && stop.log < current.log);
    const stops = [...turns.slice(turns.length > 1 ? 1 : 0), { ...current, log: log.length }];
    const scenes = stops.map(({ position }) =>
      voice.presenter.table?.scene(rules.view(content, position.state, null)),
    );
    const frames = stops.flatMap(({ position, log: end }, index) => {
      const { state, result } = position;
      const last = index === stops.length - 1;
      const turn = rules.turn(state) - 1;
      const title = words.say(last ? 'film.end' : index === 0 ? 'film.start' : 'film.turn', { turn });
      const lines = log
        .slice(stops[index - 1]?.log ?? 0, end)
        .flatMap((entry) => (entry.only === undefined ? (voice.line(entry) ?? []) : []))
        .filter(({ weight }) => weight === 'major')
        .slice(-MOST_LINES);
      const verdict = result && [
        result.winner === null
          ? words.say('film.drawn')
          : words.say('film.won', { side: voice.side(result.winner) }),
        voice.result(result).text,
      ];
      const scene = scenes[index];
      const story = draw(
        'div',
        { class: 'story', tabindex: 0, role: 'group', 'aria-label': title },
        draw(
          'p',
          {},
          draw('strong', {}, verdict?.join(' ') ?? [title, scene?.score].filter(Boolean).join(' · ')),
        ),
        ...lines.map(({ text }) => draw('p', {}, text)),
      );
      const id = `${name}-${index}`;
      return [
        draw('input', { type: 'radio', name, id, 'aria-label': title, ...(index === 0 && { checked: '' }) }),
        draw('label', { for: id }, last || index === 0 ? title : String(turn)),
        draw(
          'div',
          { class: 'frame' },
          ...(scene ? [this.picture(scene, scenes[index - 1], title)] : []),
          story,
        ),
      ];
    });
    const key = scenes[0] ? [draw('p', { class: 'remark' }, words.say('film.key'))] : [];
    return draw('div', { class: 'film' }, ...frames, ...key);
  }

  private use(key: string, paint: (id: string) => Drawing, transform = ''): Drawing {
    let art = this.art.get(key);
    if (!art) {
      const id = `art-${this.art.size}`;
      this.art.set(key, (art = draw('g', { id }, paint(`${id}-part`))));
    }
    return draw('use', { href: `#${art.attributes.id}`, ...(transform && { transform }) });
  }

  private picture(scene: Scene, before: Scene | undefined, label: string): Drawing {
    const { table, sides, objectives, pieces } = scene;
    const colourOf = (id: string | null): string | null =>
      sides.find((side) => side.id === id)?.colour ?? null;
    const shared = (art: Drawing, transform: string): Drawing => this.use(toSvg(art), () => art, transform);
    return tablePicture(
      table,
      label,
      this.use(JSON.stringify(table), (id) => paintTable(table, id)),
      ...objectives.map(({ x, y, look, radius, heldBy }) =>
        shared(paintObjective(look, radius, colourOf(heldBy)), `translate(${x} ${y})`),
      ),
      ...(before ? [trailsBetween(before, scene)] : []),
      ...pieces.map((piece) => {
        const { x, y, facing } = piece.body;
        const art = paintFigures({ ...piece, status: 'ready' }, colourOf(piece.side) ?? INK);
        const placed = shared(art, `translate(${x} ${y}) rotate(${turnOf(piece, facing)})`);
        return draw('g', {}, draw('title', {}, piece.name), placed);
      }),
    );
  }
}
