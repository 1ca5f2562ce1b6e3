import { expect, test } from './test.ts';
import { expectAccessible } from './accessible.ts';
import { centreOf, drag, setUp } from './player.ts';

test('an umpire moves, changes and removes pieces, rolls and writes, and the battle keeps it all', async ({
  page,
}) => {
  const player = await setUp(page, { scenario: 'platoon/first-contact' });
  const log = page.locator('.log');
  const bar = page.getByRole('region', { name: 'Umpire', exact: true });
  const made = async (sentence: RegExp | string): Promise<void> => {
    await expect(log.locator('.line').last()).toContainText(sentence);
    await player.asked();
  };
  await player.playUntil((kind) => kind === 'one');
  await player.tap(player.button('Umpire'));
  const [own, enemy] = [page.locator('.piece').first(), page.locator('.piece').last()];

  const [from, to] = [await centreOf(own), await centreOf(enemy)];
  await drag(page, own, to.x - from.x, to.y - from.y);
  await expect(bar.locator('.refusal')).toBeVisible();
  await expect(player.button('Put down')).toBeDisabled();
  await player.asked();
  await player.tap(player.button('Put back'));
  await expect(bar.locator('.refusal')).toBeHidden();
  await drag(page, own, 0, -60);
  await made(/The umpire moves .* by/);
  await own.press('Shift+ArrowRight');
  await own.press('Enter');
  await made(/The umpire turns .* by 15°/);
  await player.tap(player.button('Pins: one more'));
  await made(/“Pins” for .*, from 0 to 1/);
  await expectAccessible(page, 'umpire mode');

  await page.getByLabel('Dice to roll').fill('3d6+100');
  await player.tap(player.button('Roll'));
  await made(/rolls 3d6\+100 and gets 1\d\d/);
  await expect(log.locator('.line').last().getByRole('img')).toHaveCount(3);
  await page.getByLabel('A note for the log').fill('<i>Smoke</i> drifts');
  await player.tap(player.button('Note'));
  await made('Umpire’s note: “<i>Smoke</i> drifts”');

  await player.tap(player.button('Back to play'));
  const before = await player.position();
  await player.tap(player.button('Umpire'));
  await player.tap(enemy);
  await player.tap(player.button('Remove'));
  await made('off the table');
  await player.tap(player.button('Undo'));
  await made('Smoke');
  await player.tap(player.button('Back to play'));
  await expect.poll(() => player.position()).toEqual(before);
  await page.reload();
  await expect(page.locator('.top-bar')).toContainText('Umpired');
  await expect.poll(() => player.position()).toEqual(before);

  await page.goto('./');
  await expect(page.locator('.saved li')).toContainText('Umpired');
});
