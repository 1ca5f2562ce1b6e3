import { expect, test } from './test.ts';
import { Player, setUp } from './player.ts';

const LESSON = { scenario: 'magelord/first-command' };

/** Leaves the band where it stands, and makes every attack that it has. */
async function standFirm(player: Player): Promise<void> {
  const { page } = player;
  const ringed = page.locator('.piece[data-halo="target"][data-piece^="choir."]');
  const all = page.getByRole('button', { name: 'Everyone attacks' });
  if ((await all.count()) > 0) return player.tap(all);
  if ((await ringed.count()) > 0) await player.tap(ringed.first());
  await player.tap(page.locator('.plan:enabled, .answers > button:enabled').first());
}

test('a battle of Magelord shows who a move leaves out of command, and is played to its end', async ({
  page,
}) => {
  const player = await setUp(page, LESSON);
  await player.tap(player.piece('league.lancer.1'));
  await player.asked();
  await player.tap(player.piece('choir.rattler.3'));
  await expect(page.locator('.prompt .notes')).toContainText('Out of command after this: Lancer');
  await player.tap(page.getByRole('button', { name: /^Charge/ }));

  while ((await player.asked()) !== 'over') await standFirm(player);
  await expect(page.locator('.verdict')).toHaveText(/win|A draw/);
  await expect(page.locator('.log')).toContainText('Lancer is out of command');
});

test('each side picks its faction at set-up', async ({ page }) => {
  await page.goto('./#/new/magelord/mirror');
  const picks = page.getByRole('group', { name: 'Factions' }).getByRole('combobox');
  await picks.first().selectOption({ label: 'The Briar Wardens' });
  await picks.last().selectOption({ label: 'The Thunderhide Clans' });
  await page.getByRole('button', { name: 'Start the battle' }).click();
  const player = new Player(page);
  await expect(player.piece('west.thornSpeaker.1')).toBeAttached();
  await expect(player.piece('east.cragTroll.1')).toBeAttached();
});
