import { describe, expect, test } from 'vitest';
import { batteryChecks } from '../battery/index.ts';
import { umpiredRules } from '../contract/intervene.ts';
import { Voice } from '../contract/voice.ts';
import { seededRandom } from '../dice/random.ts';
import { Battle } from '../engine/battle.ts';
import { diskFiles } from '../node/disk.ts';
import { battleReport } from '../print/report/index.ts';
import { Catalogue } from '../systems/catalogue.ts';
import { Host } from './host.ts';
import { Replay } from './replay.ts';
import { openSave } from './saves.ts';
import { person } from './seats.ts';

const catalogue = new Catalogue(diskFiles());
const systems = await Promise.all(catalogue.systemIds().map((id) => catalogue.system(id)));
const firstBattles = await Promise.all(
  systems.map(({ id, firstBattle }) => catalogue.loadSetup({ scenario: `${id}/${firstBattle}` })),
);

/** Two people at one screen. Captains decide for them until the first question that is wanted. */
async function sitDown(scenario, key, { settings = {}, online = false } = {}) {
  const { system, setup } = await catalogue.loadSetup({ scenario, settings });
  const battle = Battle.start(umpiredRules(system), setup, { dice: seededRandom(1) });
  const seats = Object.fromEntries(battle.sides.map((side) => [side, person()]));
  const host = new Host(system, battle, seats, { random: seededRandom(2), online });
  const logs = new Map();
  const deliver = (deliveries) => {
    for (const { to, notice } of deliveries) {
      if (notice.type === 'refused') return notice.refusal;
      logs.set(to, [...(logs.get(to) ?? []).slice(0, notice.log.from), ...notice.log.entries]);
    }
    return undefined;
  };
  const asked = () => battle.questions[0];
  const send = (request, { side } = asked()) =>
    deliver(host.receive(side, { number: host.catchUp(side).number, ...request }));
  const until = (wanted) => {
    while (asked().key !== wanted) send({ type: 'decide' });
  };
  deliver(host.open());
  until(key);
  const voices = {
    en: new Voice(system, setup, battle.content, 'en'),
    fr: new Voice(system, setup, battle.content, 'fr'),
  };
  return {
    ...{ system, setup, seats, battle, host, asked, send, until, logs },
    /** The reason in words, if it is refused. */
    make(override) {
      const refusal = send({ type: 'override', override });
      return refusal && voices.en.refusal(refusal).text;
    },
    told: (side = null, language = 'en') =>
      battle
        .log(side)
        .map((entry) => voices[language].strictLine(entry)?.text)
        .filter((text) => /umpire|arbitre/i.test(text)),
    piece: (id) =>
      voices.en.presenter.table.scene(battle.view(asked().side)).pieces.find((piece) => piece.id === id),
  };
}

const reopen = (save) => openSave(JSON.stringify(save), { file: 'save', systems: catalogue });
const set = (piece, counter, value) => ({ type: 'set', holder: { piece }, counter, value });
const ford = (key = 'choose', options) => sitDown('attrition/ford', key, options);

test.each(firstBattles)('$system.id has an umpire’s hooks if it has a table', ({ system, setup }) => {
  const { table } = new Voice(system, setup, system.rules.prepare(setup), 'en').presenter;
  expect(system.umpiring !== undefined).toBe(table !== undefined);
});

test('each kind of override is told in both languages, saved, replayed and undone', async () => {
  const { battle, host, make, told, send, piece, logs } = await ford();
  const before = host.save();
  const { x, y } = piece('knights').body;
  const overrides = [
    { type: 'move', piece: 'knights', to: { x, y: y - 889, facing: 0 } },
    { type: 'move', piece: 'knights', to: { x, y: y - 889, facing: 330 } },
    set('knights', 'shade2', 1),
    { type: 'remove', piece: 'mamluks' },
    { type: 'roll', notation: '3d6kh2+1', faces: [2, 6, 3] },
    { type: 'note', text: ' {pikes} <b>\u202e\n+1 ' },
    { type: 'next', side: 'franks', piece: 'knights' },
  ];
  for (const override of overrides) expect(make(override)).toBeUndefined();
  expect(told()).toEqual([
    'The umpire moves Knights by 3.5″.',
    'The umpire turns Knights by 30°.',
    expect.stringMatching(/^The umpire changes “Red cards” for Knights, from \d to 1\.$/),
    'The umpire takes Mamluks off the table.',
    'The umpire rolls 3d6kh2+1 and gets 10.',
    'Umpire’s note: “{pikes} <b> +1”',
    'The umpire gives the next action to Knights.',
  ]);
  expect(told(null, 'fr')[0]).toBe('L’arbitre déplace «\u00a0Chevaliers\u00a0» de 3,5″.');
  expect(battle.questions).toMatchObject([{ key: 'act', piece: 'knights' }]);
  expect(piece('knights')).toMatchObject({ body: { facing: 330 }, pips: [{}, {}, { count: 1 }] });
  expect(host.catchUp('franks').umpired).toBe(true);

  const opened = await reopen(host.save());
  expect(opened.misfit).toBeNull();
  expect(opened.battle.save()).toEqual(battle.save());
  const replay = new Replay(opened.battle);
  const mamluksAt = (stop) => replay.frame(stop, null).view.board.units.some(({ id }) => id === 'mamluks');
  const removal = opened.battle.moments().indexOf(before.inputs.length + 3);
  expect([mamluksAt(removal), mamluksAt(removal + 1)]).toEqual([true, false]);

  const report = battleReport(opened, 'en');
  expect(report).toContain('An umpired battle');
  expect(report).toContain('{pikes} &lt;b&gt; +1');

  expect(overrides.map(() => send({ type: 'undo' }))).toEqual(overrides.map(() => undefined));
  expect(battle.state).toEqual(before.current.position.state);
  expect(battle.umpired).toBe(false);
  for (const side of battle.sides) expect(logs.get(side)).toEqual(battle.log(side));
});

test('only a save that holds an override takes the format that earlier releases refuse', async () => {
  const { host, make } = await ford();
  expect(host.save().version).toBe(1);
  make({ type: 'note', text: 'Rain.' });
  expect(host.save().version).toBe(2);
});

test('what cannot be done is refused with its reason, and changes nothing', async () => {
  const { battle, host, make, piece, send } = await ford();
  const { x, y, facing } = piece('mamluks').body;
  const refused = [
    [{ type: 'move', piece: 'knights', to: { x, y, facing } }, 'would stand on the Mamluks'],
    [{ type: 'move', piece: 'knights', to: { x: -5, y, facing } }, 'table'],
    [{ type: 'move', piece: 'mamluks', to: { x, y, facing } }, 'change nothing'],
    [{ type: 'move', piece: 'knights', to: { x: 0.5, y, facing } }, 'not something that an umpire can do'],
    [{ type: 'remove', piece: 'constructor' }, 'not on the table'],
    [{ type: 'next', side: 'saracens', piece: 'knights' }, 'not one of the choices'],
    [set('knights', 'shade0', 99), 'from 0 to 9'],
    [set('knights', 'status', 'constructor'), 'not one of the choices'],
    [set('knights', 'status', 1), 'not one of the choices'],
    [{ type: 'roll', notation: 'd1!' }, 'never'],
    [{ type: 'roll', notation: '2d6', faces: [7, 1] }, 'cannot show 7'],
    [{ type: 'roll', notation: '1000d6+d6' }, 'room for 1,000 dice'],
    [{ type: 'note', text: ' \n' }, 'not something'],
    [{ type: 'note', text: 'a'.repeat(501) }, 'not something'],
    [null, 'not something'],
  ];
  const before = host.save();
  for (const [override, reason] of refused) expect(make(override)).toContain(reason);
  expect(send({ type: 'override', number: -1, override: { type: 'note', text: 'Twice.' } })).toEqual({
    reason: 'stale',
  });
  expect(host.save()).toEqual(before);

  for (const shade of [0, 1]) expect(make(set('knights', `shade${shade}`, 0))).toBeUndefined();
  expect(make(set('knights', 'shade2', 0))).toContain('only its gold card');
  const [last, ...others] = battle.state.board.units.filter(({ side }) => side === 'saracens');
  for (const { id } of others) expect(make({ type: 'remove', piece: id })).toBeUndefined();
  expect(make({ type: 'remove', piece: last.id })).toContain('last piece');
});

test('inside an attack the umpire may write and roll, and the table waits', async () => {
  const { battle, make } = await ford('giveUp');
  expect(make({ type: 'remove', piece: battle.state.board.units[0].id })).toContain('only between actions');
  expect(make({ type: 'roll', notation: 'd6' })).toBeUndefined();
  expect(battle.questions).toMatchObject([{ key: 'giveUp' }]);
});

test('an online host refuses every override', async () => {
  const { battle, host, make, asked } = await ford('choose', { online: true });
  expect(make({ type: 'note', text: 'Rain.' })).toContain('not for online battles');
  expect(make({ type: 'remove', piece: 'knights' })).toContain('not for online battles');
  expect([battle.umpired, host.catchUp(asked().side).betweenActions]).toEqual([false, undefined]);
});

test('whoever has the screen can undo an override, until someone has acted on it', async () => {
  const { battle, make, send, asked } = await ford();
  const first = asked().side;
  const other = battle.sides.find((side) => side !== first);
  make({ type: 'next', side: other });
  expect(asked().side).toBe(other);
  send({ type: 'undo' });
  expect(asked().side).toBe(first);
  make({ type: 'next', side: other });
  send({ type: 'decide' });
  expect(send({ type: 'undo' }, { side: first })).toEqual({ reason: 'undoPastChance' });
});

test('a save whose override the rules now refuse still opens, with its log', async () => {
  const { host, make, battle } = await ford();
  make({ type: 'remove', piece: 'mamluks' });
  const save = structuredClone(host.save());
  save.inputs.findLast(({ kind }) => kind === 'override').value.piece = 'dragons';
  const opened = await reopen(save);
  expect(opened.misfit.en).toMatch('does not fit');
  expect(opened.battle.state).toEqual(battle.state);
});

describe('Attrition', () => {
  test('the prize can be handed to a raider, goes where it is put, and stays when it is removed', async () => {
    const { battle, make } = await sitDown('attrition/raid', 'choose');
    const {
      id: piece,
      x,
      y,
      facing,
    } = battle.state.board.units.find(({ side }) => side === battle.content.scenario.raiders);
    expect(make(set(piece, 'prize', true))).toBeUndefined();
    expect(make({ type: 'move', piece, to: { x, y: y - 30, facing } })).toBeUndefined();
    expect(battle.state.board.prize).toEqual({ x, y: y - 30, bearer: piece });
    make({ type: 'remove', piece });
    expect(battle.state.board.prize).toEqual({ x, y: y - 30, bearer: null });
  });

  test('a unit can be given any card of the pack, and the enemy is not told which', async () => {
    const { battle, make, told, asked } = await ford();
    const {
      side,
      options: [piece],
    } = asked();
    const enemy = battle.sides.find((other) => other !== side);
    const { slot } = battle.state.board.units.find(({ id }) => id === piece);
    const card = battle.content.profiles.find((profile) => profile.side === enemy).gold.companions[0];
    make(set(piece, 'look', true));
    expect(make(set(piece, `card${card}`, 1))).toBeUndefined();
    expect(battle.state.hands[slot]).toContain(card);
    const { en: name } = battle.content.pack.cards[card].name;
    expect(told(side).at(-1)).toContain(`a card: ${name}.`);
    expect(told(enemy).at(-1)).toContain('a secret change');
    expect(battle.view(enemy).hands[slot]).toEqual([]);
  });
});

describe('Charge', () => {
  test('a hand that has just been dealt is the one that is changed', async () => {
    const { battle, make, asked } = await sitDown('charge/mirror', 'playCard', {
      settings: { activation: 'hand' },
    });
    const { side } = asked();
    const { hand } = battle.view(side);
    const card = battle.state.cards.deck[0];
    const copies = hand.filter((held) => held === card).length + 1;
    expect(make({ type: 'set', holder: { side }, counter: `card${card}`, value: copies })).toBeUndefined();
    expect(battle.view(side).hand).toEqual([...hand, card].sort((a, b) => a - b));
    expect(asked()).toMatchObject({ side, key: 'playCard' });
  });
});

describe('Warband', () => {
  test('a figure that is removed while it waits for its dice does not act, and nobody tests morale', async () => {
    const { battle, make, asked } = await sitDown('warband/mirror', 'dice');
    const { side, piece } = asked();
    const told = battle.log(null).length;
    make({ type: 'remove', piece });
    expect(asked()).toMatchObject({ side, key: 'choose' });
    expect(asked().options).not.toContain(piece);
    expect(battle.log(null)).toHaveLength(told + 1);
  });
});

describe('Fireteam', () => {
  test('one figure of a unit is not told as the whole unit', async () => {
    const { battle, make, told } = await sitDown('fireteam/mirror', 'choose');
    make({
      type: 'remove',
      piece: battle.state.units.find(({ figures }) => figures.length > 2).figures[1].id,
    });
    expect(told()).toEqual([expect.stringMatching(/takes Musketeers \(Trooper 1, .+\) off the table/)]);
  });
});

describe('Platoon', () => {
  test('giving the next action to the enemy puts the die in hand back in the bag', async () => {
    const { battle, make, asked } = await sitDown('platoon/mirror', 'choose');
    const enemy = battle.sides.find((side) => side !== asked().side);
    make({ type: 'next', side: enemy });
    expect(asked()).toMatchObject({ side: enemy, key: 'choose' });
    expect(battle.state.units.every(({ order }) => order === null)).toBe(true);
  });

  test.each([
    [
      'lets pieces overlap',
      {
        move: (_, { state }, piece, to) =>
          void Object.assign(
            state.units.find(({ id }) => id === piece),
            to,
          ),
      },
      /let through by the hooks.*cannot stand/,
    ],
    [
      'leaves no step to run',
      { actNext: (_, position) => void (position.agenda = [{ name: 'keep', seat: 0 }]) },
      /let through by the hooks.*no step left/,
    ],
    ['refuses without words', { move: () => ({ reason: 'never' }) }, /No message has the key/],
  ])('the battery catches a hook that %s', async (_, hooks, complaint) => {
    const { system, setup } = await catalogue.loadSetup({ scenario: 'platoon/first-contact' });
    const broken = { ...system, umpiring: { ...system.umpiring, ...hooks } };
    const check = batteryChecks(broken, setup, { seeds: 4 }).find(({ name }) => name.startsWith('an umpire'));
    await expect(check.run()).rejects.toThrow(complaint);
  });
});
