import sharp from 'sharp';
import { expect, test } from 'vitest';
import { setup } from '../battery/testing/battles.ts';
import { raid } from '../battery/testing/raid.ts';
import { regimentPicture } from './art/baroque/index.ts';
import { DRESS_NAMES } from './baroque-look.ts';
import { draw, toSvg } from './drawing.ts';
import { Voice } from './voice.ts';

test('a user’s text stays text in a drawing', () => {
  expect(toSvg(draw('text', { id: '"a"' }, '<b> & c'))).toBe(
    '<text id="&quot;a&quot;">&lt;b&gt; &amp; c</text>',
  );
});

test('the engine’s events name their side, and an event from other rules still reads', () => {
  const voice = new Voice(raid, setup, raid.rules.prepare(setup), 'en');
  expect(voice.line({ event: { type: 'engine.resigned', side: 'red' } })!.text).toMatch(/^Reds/);
  expect(voice.line({ event: { type: 'eclipse', about: {} } })!.text).toMatch('cannot describe');
});

test.each([
  [240, 60],
  [100, 160],
])('no regiment strays out of a picture of %i by %i', async (width, height) => {
  const pictures = Object.keys(DRESS_NAMES).map((dress) =>
    regimentPicture(dress, '#a00', { x: 30, y: 30, width, height }),
  );
  const sheet = draw('svg', { xmlns: 'http://www.w3.org/2000/svg', width: 300, height: 220 }, ...pictures);
  const { info } = await sharp(Buffer.from(toSvg(sheet)))
    .trim()
    .toBuffer({ resolveWithObject: true });
  // Its outline lies a pixel beyond.
  expect([info.width, info.height]).toEqual([width + 2, height + 2]);
});
