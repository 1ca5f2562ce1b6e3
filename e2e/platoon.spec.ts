import { expect, test } from './test.ts';
import { centreOf, setUp, type Player } from './player.ts';

const LESSON = { scenario: 'platoon/first-contact' };

/** Shoots at an enemy if it can, and otherwise waits. */
async function giveOrder(player: Player): Promise<void> {
  const { page } = player;
  const ringed = page.locator('.piece[data-halo="target"]');
  if ((await ringed.count()) > 0) await player.tap(ringed.first());
  await player.tap(page.locator('.plan:enabled').first());
}

test('a battle of Platoon is played to its end by clicking', async ({ page }) => {
  const player = await setUp(page, LESSON);
  player.delegates = true;
  await player.playUntil((kind) => kind === 'move');
  await expect(page.getByRole('group', { name: 'Americans' })).toContainText('In the bag');
  await player.tap(page.locator('.piece[data-halo="target"]').first());
  await expect(page.locator('.prompt .notes')).toContainText('Damage value');
  await player.tap(player.button('Drop this plan'));
  for (let kind = await player.asked(); kind !== 'over'; kind = await player.asked())
    await (kind === 'move' ? giveOrder(player) : player.answer(kind));
  await expect(page.locator('.verdict')).toHaveText(/win|A draw/);
  await expect(page.locator('.log')).toContainText(/pinned down/);
  expect(await page.locator('[data-order]').count()).toBeGreaterThan(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a tap picks a transport from under its passengers, and an officer from beside his squad', async ({
    page,
  }) => {
    const player = await setUp(page, { scenario: 'platoon/mirror' });
    for (const [id, name] of [
      ['blue-half-track', /half-track/i],
      ['blue-lieutenant', /Lieutenant/],
    ] as const) {
      const { x, y } = await centreOf(player.piece(id).locator('.touch'));
      await page.touchscreen.tap(x, y);
      await expect(page.locator('.unit').getByRole('heading')).toContainText(name);
    }
  });
});
