import { expectAccessible } from './accessible.ts';
import { setUp, type Player } from './player.ts';
import { expect, test } from './test.ts';

const GLOWING = '.piece[data-halo="glowing"]';

/** Goes for an enemy: one that it can attack, if there is one. */
async function press(player: Player): Promise<void> {
  const { page } = player;
  const ringed = page.locator('.piece[data-halo="target"]');
  await player.tap(
    ((await ringed.count()) > 0 ? ringed : page.locator('.piece[data-piece^="goblins."]')).first(),
  );
  const plan = page.locator('.plan.primary');
  if (await plan.isEnabled()) return player.tap(plan);
  await player.tap(player.button('Drop this plan'));
  await player.tap(page.locator('.plan', { hasText: 'Finish' }));
}

/** A first tap weighs a unit's draw, and the button makes it. */
async function command(player: Player, kind: string): Promise<void> {
  const { page } = player;
  if ((await page.locator(GLOWING).count()) === 0) return player.answer(kind);
  await player.tap(page.locator(GLOWING).first());
  await player.tap(page.locator('.option.primary'));
}

test('a battle of Charge shows each draw’s risk, and is played to its end by clicking', async ({ page }) => {
  const player = await setUp(page, { scenario: 'charge/first-orders' });
  player.delegates = true;
  await expect(
    page.getByRole('group', { name: 'Dwarves' }).getByRole('img', { name: '10 blue' }),
  ).toBeVisible();
  await player.tap(page.locator('.option', { hasText: 'Main body' }));
  await player.playUntil(async () => (await page.locator(GLOWING).count()) > 0);

  await player.tap(player.piece('dwarves.dwarf-archers.1'));
  await expect(page.locator('.help')).toContainText('3 for its value, +1 without the focus');
  // One blue of ten is staked, so four of eleven dice miss both reds 21 times in 55.
  await expect(page.locator('.option.primary')).toContainText('4 dice, 62% for a red');
  await expectAccessible(page, 'a draw from the bag');

  for (let kind = await player.asked(); kind !== 'over'; kind = await player.asked())
    await (kind === 'move' ? press(player) : command(player, kind));
  await expect(page.locator('.verdict')).toHaveText(/win|A draw/);
  await expect(page.locator('.log')).toContainText(/failed, with \w+ allowed/);
});
