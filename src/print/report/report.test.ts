import { describe, expect, test } from 'vitest';
import { playUntil, startRaid, setup as raidSetup } from '../../battery/testing/battles.ts';
import { raid } from '../../battery/testing/raid.ts';
import { advance } from '../../battery/trial.ts';
import { Voice } from '../../contract/voice.ts';
import { seededRandom } from '../../dice/random.ts';
import { Battle } from '../../engine/battle.ts';
import { diskFiles } from '../../node/disk.ts';
import { Catalogue } from '../../systems/catalogue.ts';
import { wordsFor } from '../../text/words.ts';
import { castOf } from './cast.ts';
import { chaptersOf } from './chapters.ts';
import { actionOf, tracksIn } from './episodes.ts';
import { battleReport } from './index.ts';
import { messages } from './messages/index.ts';

const catalogue = new Catalogue(diskFiles());
const AWKWARD = `Charge d'élite <+1> & "flanc" {n} \uE0000\uE001`;

async function fought(scenario: string, { change = (_setup) => {}, answers = Infinity } = {}) {
  const { system, setup: shipped } = await catalogue.loadSetup({ scenario });
  const setup = structuredClone(shipped);
  change(setup);
  const battle = Battle.start(system.rules, setup, { dice: seededRandom(3) });
  const players = [1, 2].map((stream) => ({ bot: system.bots.captain, random: seededRandom(3, 0, stream) }));
  for (let given = 0; given < answers && advance(battle, players); given++);
  return { system, setup, battle };
}

const prose = (html: string) =>
  html.replace(/<(style|script|svg|details)\b.*?<\/\1>/gs, '').replace(/<[^>]*>/g, '');
const count = (html: string, pattern: RegExp) => html.match(pattern)?.length ?? 0;

const firstBattles = await Promise.all(
  catalogue.systemIds().map(async (id) => `${id}/${(await catalogue.system(id)).firstBattle}`),
);

describe.each([...firstBattles, 'warband/barrows'])('%s', (scenario) => {
  test('has a section for each turn, with its map, in whole sentences and with nothing to fetch', async () => {
    const reported = await fought(scenario);
    const { system, setup, battle } = reported;
    const voice = new Voice(system, setup, battle.content, 'en');
    for (const [language, turn] of [
      ['en', /<h2>Turn \d/g],
      ['fr', /<h2>Tour \d/g],
    ] as const) {
      const html = battleReport(reported, language);
      expect(count(html, turn)).toBe(battle.turn);
      expect(count(html, /<figure>/g)).toBe(voice.presenter.table ? battle.turn + 1 : 0);
      expect(prose(html)).not.toMatch(/undefined|NaN|[{}\uE000\uE001]| {2}|\.\.|\. [a-z]|\b(de|à) les?\s/);
      expect(html).not.toMatch(/NaN|(src|href)="[^#]|url\([^#]/);
      for (const [, id] of html.matchAll(/(?:href="|url\()#([^")]+)/g))
        expect(html.includes(`id="${id}"`), id).toBe(true);
    }

    const chapters = chaptersOf(system, battle, voice);
    const cast = castOf(chapters, setup.pack.scenarios[setup.scenario]!.sides);
    const lost = chapters.flatMap((chapter) => actionOf(chapter, cast).casualties.map(({ piece }) => piece));
    const left = chapters.at(-1)!.scenes?.after.pieces.map(({ id }) => id) ?? [];
    expect([...lost, ...left].sort(), 'every piece is either lost once or still there').toEqual(
      [...cast.keys()].sort(),
    );
  });
});

test('an attack and what came of it are one sentence, and a panic is another', async () => {
  const reported = await fought('attrition/first-blood');
  const { system, setup, battle } = reported;
  const [first, second] = new Voice(system, setup, battle.content, 'en').presenter.table!.scene(
    battle.view(null),
  ).sides;
  const pieces = battle.save().checkpoints[0]!.position.state.board.units;
  const [ours, theirs] = [first, second].map((side) => pieces.filter((unit) => unit.side === side.id));
  const [knights, target] = [ours[0], theirs[0]];
  const events = [
    { type: 'moves', unit: knights.id, path: [knights, target], length: 1, rough: 0, into: target.id },
    { type: 'attacks', unit: knights.id, target: target.id, kind: 'melee', joiners: [], flank: false },
    { type: 'loses', unit: knights.id, lost: [1, 0, 0], cause: 'fought' },
    { type: 'loses', unit: target.id, lost: [1, 0, 0], cause: 'hits' },
    { type: 'removed', unit: target.id, fate: 'routed' },
    { type: 'removed', unit: theirs[1].id, fate: 'routed' },
  ];
  const { checkpoints } = battle.save();
  const staged = Object.assign(Object.create(battle), {
    save: () => ({
      checkpoints: [{ ...checkpoints[1], log: 0 }],
      log: events.map((event) => ({ event, inputs: 0 })),
    }),
  });
  const told = prose(battleReport({ ...reported, battle: staged }, 'en'));
  expect(told).toMatch(
    /, the [^,.]+ charge the [^,.]+, who break and quit the field\. It is too much for the [^,.]+, who quit the field\./,
  );
  expect(told).toMatch(/Routed in turn 1, by the /);
});

test('nobody shoots or moves in the story after being lost', async () => {
  const reported = await fought('attrition/ford');
  const { battle } = reported;
  const { checkpoints } = battle.save();
  const { units } = checkpoints[0]!.position.state.board;
  const [knights, archers, riders] = ['knights', 'archers', 'horse-archers'].map((id) =>
    units.find((unit) => unit.id === id),
  );
  const events = [
    { type: 'moves', unit: riders.id, path: [riders, archers], length: 1, rough: 0, into: null },
    { type: 'attacks', unit: riders.id, target: archers.id, kind: 'shoot', joiners: [], flank: false },
    { type: 'loses', unit: archers.id, lost: [1, 0, 0], cause: 'hits' },
    { type: 'attacks', unit: knights.id, target: riders.id, kind: 'melee', joiners: [], flank: false },
    { type: 'removed', unit: riders.id, fate: 'routed' },
  ];
  const log = events.map((event) => ({ event, inputs: 0 }));
  const staged = Object.assign(Object.create(battle), {
    save: () => ({ checkpoints: [{ ...checkpoints[1], log: 0 }], log }),
  });
  expect(prose(battleReport({ ...reported, battle: staged }, 'en'))).toMatch(
    /Horse Archers\s\w push forward\. Shooting from the Horse Archers [^.]+\.[^.]+, who break and quit/,
  );
});

test('a move’s arrow starts where the unit stood, even if the system’s path leaves that out', async () => {
  const { system, setup, battle } = await fought('charge/wood-corner', { answers: 40 });
  const chapters = chaptersOf(system, battle, new Voice(system, setup, battle.content, 'en'));
  const cast = castOf(chapters, setup.pack.scenarios[setup.scenario]!.sides);
  const turn = chapters.find((chapter) => chapter.turn === 1)!;
  const { before, after } = turn.scenes!;
  const moved = after.pieces.filter(
    ({ body: { x, y } }) => !before.pieces.some(({ body }) => body.x === x && body.y === y),
  );
  expect(moved.length).toBeGreaterThan(3);
  const tracks = tracksIn(actionOf(turn, cast));
  for (const { id } of moved) {
    const { x, y } = before.pieces.find((piece) => piece.id === id)!.body;
    expect(tracks.find(({ piece }) => piece === id)!.path[0], id).toMatchObject({ x, y });
  }
});

test('French gives “les” only to a name in the plural', async () => {
  const change = ({ pack }) => (pack.cards[101].name = { en: 'Knights', fr: 'Garde du roi' });
  const told = prose(battleReport(await fought('attrition/first-blood', { change }), 'fr'));
  expect(told).toMatch(/Garde\sdu\sroi\s\d/);
  expect(told).not.toMatch(/les Garde du roi/i);
  expect(told).toMatch(/les [A-Z]\S+s\b/);
});

test('figures of one kind share a row, and are told apart by their keys alone', async () => {
  const told = prose(battleReport(await fought('warband/barrows', { answers: 60 }), 'en'));
  expect(told).toMatch(/Brawler × \d/);
  expect(told).not.toMatch(/Brawler\s\d+\s\d/);
});

test('a name that has its own article is not given a second', async () => {
  const change = ({ pack, scenario }) => {
    const [first, second] = pack.scenarios[scenario].sides;
    first.name = { en: 'The Horde', fr: 'Les Hordes' };
    second.name = { en: 'The Exiles', fr: 'Les Exilés' };
    pack.cards[101].name = { en: 'The Companions', fr: 'Les Compagnons' };
  };
  const reported = await fought('attrition/first-blood', { change });
  const [english, french] = (['en', 'fr'] as const).map((language) =>
    battleReport(reported, language).replace(/<[^>]*>/g, ''),
  );
  expect(english).toMatch(/Victory for the (Horde|Exiles)/);
  expect(english).not.toMatch(/\bthe the\b/i);
  expect(french).toMatch(/Côté (Hordes|Exilés),/);
  expect(french).not.toMatch(/(côté|\b(les|des|aux)) les (Hordes|Exilés|Compagnons)/i);
});

test.each([
  ['en', 'The Horde', 'The Horde win; The Horde.'],
  ['en', 'Thebans', 'The Thebans win; Thebans.'],
  ['fr', 'Les Exilés', 'Victoire des Exilés\u00a0; Les Exilés.'],
  ['fr', 'La Horde', 'Victoire des combattants de la Horde\u00a0; La Horde.'],
  ['fr', 'L’Ost', 'Victoire des combattants de l’Ost\u00a0; L’Ost.'],
  ['fr', 'Le Cercle', 'Victoire des combattants du Cercle\u00a0; Le Cercle.'],
  ['fr', 'Lanciers', 'Victoire des Lanciers\u00a0; Lanciers.'],
] as const)('in %s, “%s” loses an article only to that of the sentence', (language, side, said) => {
  const won = { en: 'The {side} win; {side}.', fr: 'Victoire des {side} ; {side}.' };
  expect(wordsFor({ won }, language).say('won', { side })).toBe(said);
});

test.each([
  ['Le Cercle', 'du Cercle, face au Cercle'],
  ['Les Exilés', 'des Exilés, face aux Exilés'],
  ['La Hire', 'de La Hire, face à La Hire'],
])('French joins a preposition to the article of “%s”', (side, said) => {
  expect(
    wordsFor({ near: { en: '{side}', fr: 'de {side}, face à {side}' } }, 'fr').say('near', { side }),
  ).toBe(said);
});

test.each([
  ['La Ligue', 'la Ligue'],
  ['L’Ost', 'l’Ost'],
  ['Les Exilés', 'les Exilés'],
  ['Lanciers', 'Lanciers'],
])('after a French colon, the side “%s” is “%s”', (side, said) => {
  const won = { en: '{side}', fr: '{side}. Vainqueurs : {side}.' };
  expect(wordsFor({ won }, 'fr').say('won', { side })).toBe(`${side}. Vainqueurs\u00a0: ${said}.`);
});

test('a unit of several figures is told, listed and counted as one', async () => {
  const told = prose(battleReport(await fought('fireteam/first-watch'), 'en'));
  expect(told).toMatch(/Musketeers5 figures/);
  expect(told).toMatch(/the Musketeers/i);
  expect(told).not.toMatch(/Musketeers × /);
});

test('users’ names stay text, wherever they come', async () => {
  const name = { en: AWKWARD, fr: AWKWARD };
  const change = ({ pack, scenario }) => {
    const { sides, objectives } = Object.assign(pack.scenarios[scenario], { name, summary: name });
    for (const named of [...sides, ...objectives, ...Object.values(pack.cards)]) named.name = name;
  };
  const html = battleReport(await fought('attrition/ford', { change }), 'fr');
  const escaped = `Charge d'élite &lt;+1&gt; &amp; &quot;flanc&quot; {n} \uE0000\uE001`;
  expect(count(html, /Charge d'élite/g)).toBeGreaterThan(50);
  expect(html.replaceAll(escaped, '')).not.toMatch(/élite|\uE000/);
});

test('a battle that goes on is undecided, and its report is the same whatever is hidden', async () => {
  const reported = await fought('attrition/ford', { answers: 30 });
  const { system, battle } = reported;
  const html = battleReport(reported, 'en');
  expect(html).toContain('Undecided, in turn 1');
  const save = battle.save();
  const reimagined = (checkpoint) => {
    const view = system.rules.view(battle.content, checkpoint.position.state, null);
    return {
      ...checkpoint,
      position: { ...checkpoint.position, state: system.imagine(battle.content, view, seededRandom(9)) },
    };
  };
  const secretless = {
    ...save,
    log: save.log.map((entry) => (entry.only ? { ...entry, event: { type: 'turn', turn: 99 } } : entry)),
    checkpoints: save.checkpoints.map(reimagined),
  };
  const other = Object.assign(Object.create(battle), { save: () => secretless });
  expect(battleReport({ ...reported, battle: other }, 'en') === html).toBe(true);
});

test('a system with no table gets its own sentences, and no map', () => {
  const system = {
    ...raid,
    present: (content, words) => ({ ...raid.present(content, words), table: undefined }),
  };
  const battle = playUntil(startRaid());
  const voice = new Voice(system, raidSetup, battle.content, 'en');
  const html = battleReport({ system, setup: raidSetup, battle }, 'en');
  const major = battle
    .log(null)
    .flatMap((entry) => (entry.event.type === 'hit' ? voice.line(entry)!.text : []));
  expect(major.length).toBeGreaterThan(0);
  for (const text of major) expect(prose(html)).toContain(text);
  expect(html).not.toContain('<figure>');
});

test('every wording reads in both languages, for one and for many', () => {
  for (const language of ['en', 'fr'] as const) {
    const words = wordsFor(messages, language);
    for (const [key, { en }] of Object.entries(messages)) {
      const names = [...`${en}${messages[key].fr}`.matchAll(/\{(\w+)[,}]/g)].map(([, name]) => [name, 2]);
      for (const way of 'abc')
        for (const n of [1, 2])
          expect(words.say(key, { ...Object.fromEntries(names), way, n, m: n }), key).toMatch(/^[^{}|«‹]+$/);
    }
  }
});
