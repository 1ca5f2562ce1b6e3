import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Workplace, YARDSTICK } from './testing/command.ts';

const FORD = 'playtest attrition/ford';

test.each([
  ['playtset', 'Did you mean “playtest”?'],
  ['playtest', '<scenario> is missing'],
  ['playtest attrition/frod', 'Did you mean “attrition/ford”?'],
  [`${FORD} --batles 3`, 'Did you mean “--battles”?'],
  [`${FORD} --battles`, 'needs a value'],
  [`${FORD} --battles 1.5`, '--battles: Give a whole number from 1'],
  [`${FORD} --threads 0 --lang fr`, '--threads: Donnez un nombre entier'],
  [`${FORD} --bots captian`, 'Did you mean “captain”?'],
  [`${FORD} --set nothing=1`, 'No setting is called “nothing”'],
  [`${FORD} --set turns`, '--set: Write a setting’s name'],
  [`${FORD} --csv file.txt/out.csv`, 'a file stands where a folder should'],
  ['list --lang de', '--lang: “de” is not allowed'],
  ['list --plugin empty.mjs', 'empty.mjs: A plugin’s default export must be a system'],
  ['list --plugin file.txt', 'cannot be loaded as a built ES module'],
  ['check atrition', 'Did you mean “attrition”?'],
  ['check .', 'has no pack.yaml'],
  ['replay missing.json', 'There is no file “missing.json”.'],
  ['replay file.txt', 'file.txt: This is not a Sandtable save.'],
  ['serve --port 70000', '--port: Give a whole number'],
])('“%s” is refused with its reason', async (call, reason) => {
  const { code, out, errors } = await new Workplace({ 'file.txt': 'text', 'empty.mjs': '' }).run(
    ...call.split(' '),
  );
  expect(errors).toContain(reason);
  expect(errors).not.toMatch(/^\s+at /m);
  expect([code, out]).toEqual([2, '']);
});

test('help is a result, in either language', async () => {
  const { code, out } = await new Workplace().run('playtest', '--help', '--lang=fr');
  expect(code).toBe(0);
  expect(out).toMatch(/Utilisation :.*changer un réglage/s);
});

test('list names shipped systems and plugins alike', async () => {
  const [attrition, ...others] = JSON.parse(
    (await new Workplace().run('list', '--json', ...YARDSTICK)).out,
  ).systems;
  expect(attrition.scenarios).toContain('attrition/ford');
  expect(others.at(-1)).toMatchObject({
    settings: { range: { default: 18 } },
    procedures: ['yardstick.volley'],
  });
});

test('check passes the shipped pack, and names every problem of a broken one with its line', async () => {
  const place = new Workplace({ 'bad.yaml': 'extends: yardstick\nsettings:\n  rnage: 3\n  need: 9\n' });
  expect((await place.run('check', 'attrition')).code).toBe(0);
  const { code, errors } = await place.run('check', 'bad.yaml', ...YARDSTICK);
  expect(code).toBe(2);
  expect(errors).toMatch(/bad\.yaml:3:3: .*Did you mean “range”\?/);
  expect(errors).toMatch(/bad\.yaml:4:3: .*at most 6/);
});

test('check reads the house rules that a pack offers', async () => {
  const place = new Workplace({
    'pack.yaml': 'extends: yardstick\nhouseRules: [long.yaml]\n',
    'long.yaml': 'extends: pack.yaml\nsettings: { turns: 0 }\n',
  });
  expect((await place.run('check', '.', ...YARDSTICK)).errors).toContain('long.yaml:2:');
});

test('a user’s text cannot command the terminal', async () => {
  const place = new Workplace({ 'loud.yaml': 'extends: yardstick\nname: "a\\e[2J\\x9b\\nb"\n' });
  expect((await place.run('check', 'loud.yaml', ...YARDSTICK)).out).toContain('“a\ufffd[2J\ufffd b”');
  expect((await place.run('check', 'loud.yaml', '--json', ...YARDSTICK)).out).toContain(
    'a\\u001b[2J\\u009b\\nb',
  );
});

test('replay tells a story with its dice, and says when the inputs no longer fit', async () => {
  const place = new Workplace();
  await place.run('playtest', 'yardstick/mirror', '--battles', '1', '--save-battles', '.', ...YARDSTICK);
  const file = place.path('yardstick-mirror-seed-1-battle-1.json');
  const whole = await place.run('replay', file, ...YARDSTICK);
  expect(whole.out).toMatch(/Turn 1\n.*shoots.*Dice, \w+: .*\[[56]\].*Victory: /s);
  expect(whole.errors).toBe('');

  writeFileSync(file, readFileSync(file, 'utf8').replace('"value":"advance"', '"value":"fly"'));
  const changed = await place.run('replay', file, ...YARDSTICK);
  expect(changed.errors).toContain('no longer fit');
  expect(changed.out).toContain('Victory: ');
});

test('serve prints a loopback address where the app answers', async () => {
  const { child } = new Workplace().start('serve', '--port', '0');
  const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec((await once(child.stdout, 'data'))[0])!;
  expect(await (await fetch(url)).text()).toContain('<html');
});
