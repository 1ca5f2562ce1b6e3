import { expect, test } from 'vitest';
import { bodyAt, linesOf, readCall, typedColumn, withBody, writeCall, type Line } from './lines.ts';

const line = (text: string): Line => linesOf(text)[0]!;

test.each([
  ['Nd6cs>=n', '12d6cs>=12'],
  ['NdN', '12d12'],
  ['Ten Normans: 4d6khN', '4d6kh12'],
  ['attrition.hits icons=N,3,N --set greenNeed=N', 'attrition.hits icons=12,3,12 --set greenNeed=12'],
  ['game.test pool=NkN cover=None', 'game.test pool=12k12 cover=None'],
  ['2N+d6', '2N+d6'],
  ['Nd6roNcsN', '12d6ro12cs12'],
  ['2d6 relance les 1', '2d6 relance les 1'],
  ['Nd6 needing 4+ then on 5+', '12d6 needing 4+ then on 5+'],
])('%s, with N at 12, is %s', (typed, body) => {
  expect(bodyAt(line(typed), 12)).toBe(body);
});

test('a column points at the character as typed, however long the number for N', () => {
  const typed = line('Nd6+N+?');
  expect(typedColumn(typed, 100, bodyAt(typed, 100).indexOf('?') + 1)).toBe(7);
  expect(typedColumn(typed, 100, 3)).toBe(1);
});

test('a form rewrites its own line, and keeps its name and the others', () => {
  const text = '3d6\n\nBows: attrition.hits icons = 4, 3, 2 --set redNeed=6 --house attrition/bold-captains';
  const bows = linesOf(text)[1]!;
  const call = readCall(bows.body);
  expect(withBody(text, bows, writeCall({ ...call, settings: { ...call.settings, blueNeed: '5' } }))).toBe(
    '3d6\n\nBows: attrition.hits icons=4,3,2 --house attrition/bold-captains --set redNeed=6 --set blueNeed=5',
  );
});
