import { expect, test } from './test.ts';
import { expectAccessible } from './accessible.ts';
import { knightsToMove, Player, resign, setUp } from './player.ts';

test('axe finds nothing serious on the pages', async ({ page }) => {
  const pages = {
    '': '.exhibit',
    'new/attrition': '.scenario',
    rules: '.paragraph',
  };
  for (const [address, landmark] of Object.entries(pages)) {
    await page.goto(`./#/${address}`);
    await page.locator(landmark).first().waitFor();
    await expectAccessible(page, `#/${address}`);
  }
  await page.getByRole('link', { name: 'Every card' }).click();
  await page.getByLabel('Find a card').fill('knights');
  await expectAccessible(page, 'the cards');
  await setUp(page, { scenario: 'attrition/first-blood', friend: true });
  await expectAccessible(page, 'the curtain');
});

test('axe finds nothing serious in a battle', async ({ page }) => {
  const player = await knightsToMove(page);
  await player.answer('move');
  await player.asked();
  await expectAccessible(page, 'the table');
  await player.button('Menu').click();
  await expectAccessible(page, 'the menu');
  await player.button('Close').click();
  await resign(player);
  await expectAccessible(page, 'the end');
  await page.getByRole('dialog').getByRole('link', { name: 'Watch the replay' }).click();
  await page.getByRole('slider').waitFor();
  await expectAccessible(page, 'the replay');
});

test('a rule has an address, and a card can be found', async ({ page }) => {
  await page.goto('./#/rules/attrition/A22');
  await expect(page.getByRole('heading', { name: /A22/ })).toBeInViewport();
  await page.getByRole('link', { name: 'Every card' }).click();
  await page.getByLabel('Find a card').fill('knights');
  await page.locator('.card').first().click();
  await expect(page.getByRole('dialog')).toContainText(/Knights/);
});

test('a user’s house rule is checked, then played', async ({ page }) => {
  await page.goto('./#/new/attrition/first-blood');
  const open = (turns: string): Promise<void> =>
    page.getByLabel('Open your own house rule').setInputFiles({
      name: 'short.yaml',
      mimeType: 'text/yaml',
      buffer: Buffer.from(`extends: attrition\nname: Short day\nsettings:\n  turns: ${turns}\n`),
    });
  await open('few');
  await expect(page.getByRole('alert')).toContainText('short.yaml:4');
  await open('2');
  await expect(page.getByLabel('Short day')).toBeChecked();
  await page.getByRole('button', { name: 'Start the battle' }).click();
  await new Player(page).asked();
  await expect(page.locator('.standing')).toContainText('of 2');
});

test('the address of a battle that is not here says what to do', async ({ page }) => {
  await page.goto('./#/battle/elsewhere');
  await expect(page.getByRole('alert')).toContainText('export one there');
});
