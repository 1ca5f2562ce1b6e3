import { scenarioOf, type Setup, type Side } from '../../content/pack.ts';
import { draw, toSvg, type Drawing } from '../../contract/drawing.ts';
import type { System, SystemGame } from '../../contract/system.ts';
import { Voice } from '../../contract/voice.ts';
import { tellLuck } from '../../dice/luck-words.ts';
import type { Battle } from '../../engine/battle.ts';
import type { Language } from '../../text/language.ts';
import { Atlas } from './atlas.ts';
import { castOf } from './cast.ts';
import { chaptersOf, type Chapter } from './chapters.ts';
import { actionOf } from './episodes.ts';
import { billOf, rosterOf, sideColumn } from './forces.ts';
import { legendOf } from './legend.ts';
import { paintMap } from './map.ts';
import { element, type Markup } from './markup.ts';
import { afterthoughtsOf, lossesIn, titleOf, type Turn } from './outcome.ts';
import { Pen } from './pen.ts';
import { SCRIPT } from './script.ts';
import { plainStoryOf, storyOf } from './story.ts';
import { STYLE } from './style.ts';

export interface ReportedBattle {
  system: System;
  setup: Setup;
  battle: Battle<SystemGame>;
  /** By side. A side that a bot played is said to be the computer's. */
  seats?: Readonly<Record<string, { kind: string }>>;
}

interface Telling extends ReportedBattle {
  pen: Pen;
  atlas: Atlas;
  voice: Voice;
  sides: readonly Side[];
  chapters: readonly Chapter[];
  turns: readonly (Turn & Chapter)[];
}

function section(title: Markup[], ...contents: Markup[]): Drawing {
  return element('section', '', element('h2', '', ...title), ...contents);
}

function columns({ pen, sides }: Telling, contents: (side: Side) => Markup[]): Drawing {
  return element('div', 'sides', ...sides.map((side) => sideColumn(pen, side, ...contents(side))));
}

/** The map of a turn's end; that of turn 0 is the deployment. */
function figure({ pen, setup }: Telling, map: Drawing, turn: number): Drawing {
  const caption = pen.say(turn === 0 ? 'map.opening' : 'map.turn', { turn });
  const described = { ...map, attributes: { ...map.attributes, role: 'img', 'aria-label': caption } };
  const save = draw(
    'button',
    { hidden: '', 'data-file': `${setup.scenario}-${turn}.jpg` },
    pen.say('map.save'),
  );
  return element('figure', '', described, element('figcaption', '', caption, ' ', save));
}

function masthead({ system, setup, battle, pen, sides }: Telling): Drawing {
  const { words } = pen;
  const { name, summary } = scenarioOf(setup);
  const houseRules = words.list(setup.houseRules.map((rule) => words.read(rule)));
  return element(
    'header',
    '',
    element('p', 'kicker', pen.say('page.kicker', { system: system.name })),
    element('h1', '', words.read(name)),
    element('p', 'versus', sides.map((side) => words.read(side.name)).join(` ${pen.say('page.against')} `)),
    ...(summary ? [element('p', 'summary', words.read(summary))] : []),
    ...(houseRules === '' ? [] : [element('p', 'quiet', pen.say('page.houseRules', { names: houseRules }))]),
    ...(battle.umpired ? [element('p', 'quiet', pen.say('page.umpired'))] : []),
  );
}

function forces(telling: Telling): Drawing[] {
  const { system, battle, seats, pen, atlas, turns } = telling;
  const opening = turns[0]?.scenes?.before;
  const units = system.measures.units?.(battle.content) ?? [];
  if (!opening && units.length === 0) return [];
  const listed = (side: Side): Drawing => {
    const own = units.filter((unit) => unit.side === side.id);
    return element(
      'ul',
      'roster',
      ...own.map(({ name, count = 1 }) => element('li', '', pen.say('page.unit', { name, count }))),
    );
  };
  const rosters = columns(telling, (side) => [
    ...(seats?.[side.id]?.kind === 'bot' ? [element('p', 'quiet', pen.say('page.computer'))] : []),
    opening ? rosterOf(pen, atlas, side, opening) : listed(side),
  ]);
  if (!opening) return [section([pen.say('page.forces')], rosters)];
  const legend = legendOf(
    pen,
    turns.map(({ action }) => action),
    telling.sides[0]!.colour,
  );
  return [
    section(
      [pen.say('page.forces')],
      rosters,
      figure(telling, paintMap(atlas, pen.cast, { before: opening, after: opening }), 0),
      legend,
    ),
  ];
}

function blowByBlow(pen: Pen, { moments }: Chapter): Drawing[] {
  const lines = moments
    .filter(({ line }) => line.weight === 'major')
    .map(({ line }) => element('li', '', line.text));
  return lines.length === 0
    ? []
    : [element('details', '', element('summary', '', pen.say('page.log')), element('ol', '', ...lines))];
}

function story(telling: Telling): Drawing[] {
  const { pen, atlas, battle, chapters, turns } = telling;
  const acted = turns.some(({ action }) =>
    action.passages.some(({ episodes }) => episodes.some(({ kind }) => kind !== 'news')),
  );
  const prelude = chapters.filter(({ turn }) => turn === 0).flatMap((chapter) => plainStoryOf(pen, chapter));
  const told = turns.map((turn, index) => {
    const { scenes, action } = turn;
    const title = scenes && titleOf(pen, turns, index, battle.result !== null);
    const paragraphs = acted ? storyOf(pen, turn, action) : plainStoryOf(pen, turn);
    return section(
      [pen.say('page.turn', { turn: turn.turn }), ...(title ? [' ', element('span', 'title', title)] : [])],
      ...(paragraphs.length > 0 ? paragraphs : [element('p', '', pen.say('page.lull'))]),
      ...(scenes ? [figure(telling, paintMap(atlas, pen.cast, scenes, action), turn.turn)] : []),
      ...(acted ? blowByBlow(pen, turn) : []),
    );
  });
  return [...(prelude.length > 0 ? [section([pen.say('page.prelude')], ...prelude)] : []), ...told];
}

function result(telling: Telling): Drawing {
  const { battle, pen, voice, sides, chapters, turns } = telling;
  const winner = sides.find(({ id }) => id === battle.result?.winner);
  const end = chapters.at(-1)!.scenes?.after;
  const losses = lossesIn(turns);
  let verdict = pen.say('result.unfinished', { turn: battle.turn });
  if (battle.result) verdict = winner ? pen.say('result.won', { side: winner.name }) : pen.say('result.draw');
  const why = battle.result ? [pen.quote(voice.result(battle.result).text)] : [];
  const thoughts = [...why, ...afterthoughtsOf(pen, losses, winner)];
  return section(
    [pen.say('page.result')],
    element('p', 'verdict', verdict),
    ...(thoughts.length > 0 ? [pen.paragraph(thoughts)] : []),
    ...(end ? [columns(telling, (side) => billOf(pen, side, end, losses))] : []),
  );
}

function luck(telling: Telling): Drawing[] {
  const rolls = telling.battle.log(null).flatMap((happening) => happening.rolls ?? []);
  if (rolls.length === 0) return [];
  const told = columns(telling, ({ id }) => {
    const { none, lines } = tellLuck(
      rolls.filter(({ side }) => side === id),
      telling.pen.words.language,
    );
    if (lines.length === 0) return [element('p', 'quiet', none)];
    return lines.flatMap(({ rank, tally, remark }) => [
      element('div', 'gauge', draw('span', { style: `left:${(100 * rank).toFixed(1)}%` })),
      element('p', '', tally, ' ', element('span', 'quiet', remark)),
    ]);
  });
  return [section([telling.pen.say('page.luck')], told)];
}

/**
 * A battle as one HTML page that needs nothing else. It tells only what both sides saw,
 * so it is safe to write while the battle goes on.
 */
export function battleReport(reported: ReportedBattle, language: Language): string {
  const { system, setup, battle } = reported;
  const { name, sides } = scenarioOf(setup);
  const voice = new Voice(system, setup, battle.content, language);
  const chapters = chaptersOf(system, battle, voice);
  const pen = new Pen(castOf(chapters, sides), language);
  const turns = chapters
    .filter(({ turn }) => turn > 0)
    .map((chapter) => ({ ...chapter, action: actionOf(chapter, pen.cast) }));
  const telling = { ...reported, pen, atlas: new Atlas(), voice, sides, chapters, turns };
  const sections = [...forces(telling), ...story(telling), result(telling), ...luck(telling)];
  const footer = element('footer', 'quiet', pen.say('page.footer'));
  return [
    `<!doctype html>\n<html lang="${language}">\n<head>\n<meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    toSvg(element('title', '', pen.say('page.title', { name }))),
    `<style>${STYLE}</style>\n</head>\n<body>\n<main class="battle-report">`,
    ...[masthead(telling), ...sections, footer, telling.atlas.definitions()].map(toSvg),
    `</main>\n<script>${SCRIPT}</script>\n</body>\n</html>\n`,
  ].join('\n');
}
