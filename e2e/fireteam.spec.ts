import { drag, setUp, type Player } from './player.ts';
import { expect, test } from './test.ts';

/** Attacks an enemy if it can, and otherwise holds back. */
async function giveOrder(player: Player): Promise<void> {
  const { page } = player;
  const ringed = page.locator('.piece[data-halo="target"]');
  if ((await ringed.count()) > 0) await player.tap(ringed.last());
  await player.tap(page.locator('.plan:enabled').first());
}

test('a battle of Fireteam is played to its end by clicking', async ({ page }) => {
  const player = await setUp(page, { scenario: 'fireteam/covering-fire' });
  player.delegates = true;
  await player.tap(player.piece('archers.2'));
  await player.tap(page.getByRole('button', { name: /Go on alert/ }));
  await expect(page.locator('.log')).toContainText('5 figures go on alert');
  for (let kind = await player.asked(); kind !== 'over'; kind = await player.asked())
    await (kind === 'move' ? giveOrder(player) : player.answer(kind));
  await expect(page.locator('.verdict')).toHaveText(/win|A draw/);
  await expect(page.locator('.log')).toContainText(/on \dk\d/);
});

test('one drag moves a unit, and a figure is adjusted by pointer or by keys', async ({ page }) => {
  const player = await setUp(page, { scenario: 'fireteam/first-watch' });
  const ghost = (id: string) => page.locator(`.ghost[data-piece="${id}"]`);
  const places = () =>
    page.locator('.ghost').evaluateAll((all) => all.map((one) => one.getAttribute('transform')));
  const changed = async (before: unknown[]) =>
    (await places()).filter((place, index) => place !== before[index]);
  await player.tap(player.piece('shieldbearers.2'));
  expect(await player.asked()).toBe('move');
  await drag(page, player.piece('shieldbearers.2'), 110, 0);
  await expect(page.locator('.ghost')).toHaveCount(5);
  await expect(page.locator('.command')).toHaveCount(1);

  const planned = await places();
  await drag(page, ghost('shieldbearers.4'), 0, 40);
  expect(await changed(planned)).toHaveLength(1);

  const dragged = await places();
  await player.tap(player.button('Adjust a figure'));
  await page.keyboard.press('ArrowLeft');
  expect(await changed(dragged)).toHaveLength(1);
  await expect(ghost('shieldbearers')).toHaveAttribute('data-held');

  const before = await player.pose('shieldbearers.4');
  await page.keyboard.press('Enter');
  await expect(page.locator('.log')).toContainText('Shieldbearers: a move of');
  await player.asked();
  expect(await player.pose('shieldbearers.4')).not.toBe(before);
});
