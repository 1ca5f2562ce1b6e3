import { expect, test } from 'vitest';
import { setup } from '../battery/testing/battles.ts';
import { raid } from '../battery/testing/raid.ts';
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
