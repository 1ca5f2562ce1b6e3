import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './accessible.ts';
import { expect, test } from './test.ts';

test.use({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  contextOptions: { reducedMotion: 'reduce' },
});

const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });
const box = (page: Page, name: string): Locator => page.getByRole('textbox', { name, exact: true });
const rowOf = (page: Page, name: string): Locator => page.locator('.h-hero', { hasText: name });

async function expectPhase(page: Page, name: string): Promise<void> {
  await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
}

/** One tap a phase, to the end. */
async function tapThrough(page: Page): Promise<void> {
  const main = page.getByRole('main');
  while (!(await page.locator('.h-verdict').isVisible())) {
    const before = await page.locator('aside li').count();
    const phase = await main.getByRole('heading', { level: 2 }).innerText();
    await main.locator('.primary').click();
    await expect(async () => {
      const now = [
        await page.locator('aside li').count(),
        await main.getByRole('heading', { level: 2 }).innerText(),
      ];
      expect(now).not.toEqual([before, phase]);
    }).toPass({ intervals: [10], timeout: 20_000 });
  }
}

test('a game master runs a whole battle on a phone, with a display for the players', async ({
  page,
  context,
}) => {
  await page.goto('/');
  await button(page, 'Run the example').click();

  await page.getByRole('group', { name: 'Castellan Maud' }).getByRole('button', { name: 'Hold' }).click();
  await page.getByRole('group', { name: 'Gorrak One-Tusk' }).getByRole('button', { name: 'Assault' }).click();
  await box(page, 'Castellan Maud: d20').fill('2');
  await box(page, 'Gorrak One-Tusk: d20').fill('21');
  await button(page, 'Go on').click();
  await expect(page.getByRole('alert')).toContainText('d20 gives a whole number from 1 to 20.');
  await page.reload();
  await expect(box(page, 'Castellan Maud: d20')).toHaveValue('2');
  await box(page, 'Gorrak One-Tusk: d20').fill('17');
  await button(page, 'Go on').click();

  await box(page, 'Ysolde: d20').fill('3');
  await button(page, 'Roll for the others').click();
  await box(page, 'Ysolde: 2d6').fill('9');
  await page.locator('.primary').click();
  await expect(rowOf(page, 'Ysolde')).toContainText('1 melee +1 defeat = 2d6 9 −9 HP');
  await expect(rowOf(page, 'Pell')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page, 'a phase');

  await button(page, 'Undo').click();
  await expect(page.getByRole('status').first()).toContainText('The game master undoes an entry.');
  await box(page, 'Ysolde: 2d6').fill('6');
  await page.locator('.primary').click();
  await expect(rowOf(page, 'Ysolde')).toContainText('14/20');

  await button(page, 'Menu').click();
  const [display] = await Promise.all([
    context.waitForEvent('page'),
    button(page, 'Players’ display').click(),
  ]);
  await button(page, 'Close').click();
  await expect(rowOf(display, 'Ysolde')).toContainText('14/20');

  await rowOf(page, 'Brannoc').getByRole('button').click();
  await box(page, 'Hit points').fill('29');
  await button(page, 'Apply').click();
  await expect(page.getByRole('alert')).toContainText('from 0 to 28');
  await box(page, 'Hit points').fill('11');
  await button(page, 'Apply').click();
  await expect(page.getByRole('status').first()).toContainText(
    /Override, Brannoc: Hit points from \d+ to 11\./,
  );

  await box(page, 'Brannoc: d20').fill('20');
  await button(page, 'Roll for the others').click();
  await expect(rowOf(page, 'Pell')).toBeInViewport({ ratio: 1 });
  await button(page, 'Offer it').click();
  await button(page, 'Next round').click();
  await expect(page.getByRole('article')).toContainText('Two heavy riders');
  await expect(display.getByRole('article')).toContainText(/Stop the convoy.*2\/10.*19:\d\d/);
  await expect(display.getByRole('main')).not.toContainText(/Two heavy riders|Override/);
  await expect(display.locator('.h-order').last()).toHaveText('Assault');
  await display.close();

  await box(page, 'Brannoc: Wounds').fill('4');
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText(/^1\d:\d\d$/);
  await button(page, 'Success').click();
  await expectPhase(page, 'Placement');
  await expect(rowOf(page, 'Brannoc')).toContainText(/7\/28.*\+300 experience, \+6 glory/);

  await tapThrough(page);
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Chronicle as Markdown').click(),
  ]);
  const chronicle = await readFile(await saved.path(), 'utf8');
  expect(chronicle).toContain('| Character | Hit points | Wounds | Times down | Experience | Glory |');
  expect(chronicle).toContain('- Brannoc earns 300 experience and 6 glory.');
  expect(chronicle).toContain(`**${await page.locator('.h-verdict h2').innerText()}**`);

  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await button(page, 'Step forward').click();
  await expect(page.locator('.h-outcome')).toHaveText('This turn: Defeat');
});

test('a name and a skill prepare a battle, which is kept, forecast and run', async ({ page }) => {
  await page.goto('/#/new/heroes');
  await button(page, 'A 2d6 game').click();
  await box(page, 'Character 1, Name').fill('Aveline');
  await button(page, 'Start the battle').click();
  await expect(box(page, 'Character 1, Battle Sense')).toBeFocused();
  await expect(page.getByRole('alert')).toContainText('give a whole number from −5 to 30');
  await page.keyboard.type('2');
  await button(page, 'Character 1, Battle Sense: change the sign').tap();
  await expect(box(page, 'Character 1, Battle Sense')).toHaveValue('-2');
  await expect(box(page, 'Character 1, Battle Sense')).toBeFocused();

  await page.reload();
  await button(page, 'Forecast this battle').click();
  await expect(page.getByRole('row', { name: /^Aveline \d+%$/ })).toBeVisible();
  await button(page, 'Start the battle').click();
  await expect(box(page, 'Our army: 2d6')).toBeVisible();
  await expect(rowOf(page, 'Aveline')).toContainText('20/20');
});
