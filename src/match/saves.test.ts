import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playUntil, reload, startRaid } from '../battery/testing/battles.ts';
import { raidRules } from '../battery/testing/raid-rules.ts';
import { raid, raidWith } from '../battery/testing/raid.ts';
import { LIMITS } from '../content/limits.ts';
import charge from '../systems/charge/fixtures/dwarves-and-goblins-1.save.json?raw';
import { SYSTEMS } from '../systems/index.ts';
import { InputError } from '../text/problem.ts';
import { Replay } from './replay.ts';

const played = playUntil(startRaid(), ({ turn }) => turn === 3);
const contents = JSON.stringify(played.save());

function edited(path: string, value: unknown): string {
  const save = JSON.parse(contents);
  const keys = path.split('.');
  keys.slice(0, -1).reduce((part, key) => part[key], save)[keys.at(-1)!] = value;
  return JSON.stringify(save);
}

function pathsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [
    key,
    ...pathsIn(part).map((path) => `${key}.${path}`),
  ]);
}

describe('a save from earlier rules', () => {
  const changed = raidWith({
    bid(umpire, step) {
      umpire.chance('red', 'tie').total({ dice: 1, sides: 6 });
      raidRules.steps.bid(umpire, step);
    },
  });

  test('keeps its log, plays on with one note, and cannot be undone into the old rules', async () => {
    const first = await reload(contents, changed);
    expect(first.misfit.en).toMatch('does not fit');
    expect(first.battle.log('red').slice(0, played.log('red').length)).toEqual(played.log('red'));
    expect(first.battle.canUndo('red')).toBe('none');
    playUntil(first.battle, ({ turn }) => turn === 4);
    const second = await reload(first.battle.save(), changed);
    expect([second.misfit, second.battle.save()]).toEqual([null, first.battle.save()]);
    const log = playUntil(second.battle).log(null);
    expect(log.filter(({ event }) => event.type === 'engine.resumed')).toHaveLength(1);
  });

  test('shows each earlier turn as it began', async () => {
    const replay = new Replay((await reload(contents, changed)).battle);
    const frames = [0, 1, 2].map((stop) => replay.frame(stop, 'red'));
    expect(frames.map(({ turn }) => turn)).toEqual([0, 1, 2]);
    expect(frames[2]!.view).toEqual(playUntil(startRaid(), ({ turn }) => turn === 2).view('red'));
  });

  test('has its state migrated, version by version', async () => {
    const rename = (from: string, to: string) => (position: unknown) =>
      JSON.parse(JSON.stringify(position).replaceAll(`"${from}"`, `"${to}"`));
    const migrations = { 1: rename('used', 'gone'), 2: rename('gone', 'spent') };
    const later = { ...raidWith({}, { stateVersion: 3 }), stored: { ...raid.stored, migrations } };
    const { battle, misfit } = await reload(contents.replaceAll('"spent"', '"used"'), later);
    expect([misfit, battle.state, battle.save().stateVersion]).toEqual([null, played.state, 3]);
  });

  test('takes the old behaviour for a setting that it lacks', async () => {
    const { setup } = await reload(edited('setup.pack.settings', { turns: 4 }));
    expect(setup.pack.settings).toEqual({ turns: 4, need: 5, reroll: false });
  });
});

describe('a broken save', () => {
  test.each(
    [
      ['{}', 'raid.json: This is not a Sandtable save'],
      [contents.slice(0, 500), 'cut short'],
      [' '.repeat(LIMITS.saveBytes + 1), 'larger than 50 MB'],
      [`{"format":"sandtable-save","log":${'['.repeat(99)}${']'.repeat(99)}}`, 'nested more than 50'],
      [edited('version', 3), 'version: This is written in format 3'],
      [edited('stateVersion', 2), 'stateVersion: This is written in format 2'],
      [
        edited('setup.pack.troops.scouts.strength', 0),
        'setup.pack.troops.scouts.strength: This must be at least 1',
      ],
      [edited('setup.scenario', 'constructor'), 'setup.scenario: No scenario'],
      [edited('current.inputs', 9999), 'current: This points outside'],
      [edited('fitsFrom', 9), 'fitsFrom: This points outside'],
      [
        edited('current.position.state.cards.red.spent', [1, 1]),
        'current.position: This position is impossible',
      ],
      [edited('current.position.state.cards', {}), 'current.position: This position is impossible'],
      [edited('current.position.agenda', []), 'current.position: This position is impossible'],
      [edited('seats', {}), 'seats: Nobody sits for “red”'],
    ].map(([save, complaint]) => [complaint!, save!]),
  )('%s', async (complaint, save) => {
    await expect(reload(save)).rejects.toThrow(complaint);
  });

  test.each([
    [
      'a step waits that does not suit it',
      '[{"name":"command"},{"name":"act"}]',
      '[{"name":"act"},{"name":"act"}]',
    ],
    ['the screen is up after deployment', '"screened":false', '"screened":true'],
  ])('a position of Charge is impossible if %s', async (_, sound, unsound) => {
    const save = JSON.parse(charge);
    save.current = JSON.parse(JSON.stringify(save.current).replace(sound, unsound));
    await expect(reload(JSON.stringify(save), await SYSTEMS.charge!())).rejects.toThrow(
      'current.position: This position is impossible',
    );
  });

  test('is refused with its place, or else opens, replays, undoes and saves again', async () => {
    const junk = fc.constantFrom<unknown>(
      undefined,
      null,
      -1,
      0,
      1,
      3,
      1e9,
      '',
      'blue',
      'constructor',
      true,
      [],
      {},
      [0],
    );
    const property = fc.asyncProperty(
      fc.constantFrom(...pathsIn(played.save())),
      junk,
      async (path, value) => {
        const opened = await reload(edited(path, value)).catch((error: unknown) => {
          expect(error).toBeInstanceOf(InputError);
          expect((error as InputError).problems[0]!.place.file).toBe('raid.json');
        });
        if (!opened) return;
        const { battle } = opened;
        const replay = new Replay(battle);
        for (const stop of [0, replay.length - 1]) replay.frame(stop, 'red');
        battle.undo('red', { pastChance: true });
        expect((await reload(battle.save())).misfit).toBeNull();
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
