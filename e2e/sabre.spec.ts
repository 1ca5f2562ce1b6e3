import { expect, test } from './test.ts';
import { setUp, type Player } from './player.ts';

/** Charges with a unit that can, and otherwise leaves the rest where they stand. */
async function charge(player: Player, id: string): Promise<void> {
  const { page } = player;
  await player.tap(player.piece(id));
  await player.asked();
  const ringed = page.locator('.piece[data-halo="target"]').first();
  if ((await ringed.count()) > 0) await player.tap(ringed);
  await player.tap(page.locator('.plan:enabled').first());
}

test('a battle of Sabre is played to its end by clicking', async ({ page }) => {
  const player = await setUp(page, { scenario: 'sabre/first-charge' });
  player.delegates = true;
  await player.playUntil((kind) => kind === 'assign');
  await expect(page.getByRole('group', { name: 'Poles' })).toContainText('Command points');

  await player.tap(page.getByRole('button', { name: /^Charge/ }));
  for (const id of ['hussars', 'pancerni']) await player.tap(player.piece(id));
  await expect(page.locator('.prompt')).toContainText('Colonel 2');
  await player.tap(player.button('Send 2 commands'));
  await player.asked();
  await expect(player.piece('hussars')).toHaveAccessibleName(/on Charge, face down/);

  for (let kind = await player.asked(); kind !== 'over'; kind = await player.asked()) {
    const ready = (await player.piece('hussars').and(page.locator('[data-halo="glowing"]')).count()) > 0;
    await (kind === 'one' && ready ? charge(player, 'hussars') : player.answer(kind));
  }
  await expect(page.locator('.verdict')).toHaveText(/win|A draw/);
  await expect(page.locator('.log')).toContainText('step 4 of 8: first round of melee');
  await expect(page.locator('.log')).toContainText('End of the step.');
});
