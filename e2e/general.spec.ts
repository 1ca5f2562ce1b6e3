import { knightsToMove } from './player.ts';
import { expect, test } from './test.ts';

test('the general gives a hint that can be followed', async ({ page }) => {
  const player = await knightsToMove(page);
  const before = await player.position();
  await player.button('Hint').click();
  await expect(page.locator('.hint-card')).toContainText('The general suggests');
  await player.button('Do it').click();
  await player.asked();
  expect(await player.position()).not.toEqual(before);
});
