import { expect, test } from './test.ts';
import { knightsToMove, Player, setUp } from './player.ts';

test.describe(() => {
  test.use({ scenery: true });

  test('the lesson starts in one click and ends within 80 taps', async ({ page }) => {
    const player = new Player(page);
    player.advances = true;
    await player.startLesson();
    await expect(page.getByRole('region', { name: 'Tip' })).toBeVisible();
    await player.playToTheEnd();
    await expect(page.locator('.log .line').last()).toBeInViewport();
    console.log(`The lesson took ${player.taps} taps.`);
    expect(player.taps).toBeLessThanOrEqual(80);

    await expect(page.locator('.verdict')).toHaveText(/win\.|A draw/);
    await page.getByRole('dialog').getByRole('button', { name: 'Rematch' }).click();
    await expect(page.locator('.prompt[data-question]')).toBeVisible();
  });
});

test('the ford plays to a result, within 35 taps a turn', async ({ page }) => {
  const player = await setUp(page, { scenario: 'attrition/ford' });
  player.delegates = true;
  player.advances = true;
  const tapsBefore = new Map<string, number>();
  await player.playUntil(async (kind) => {
    const turn = await player.turn();
    if (!tapsBefore.has(turn)) tapsBefore.set(turn, player.taps);
    return kind === 'over';
  });
  await expect(page.locator('.verdict')).toBeVisible();
  const marks = [...tapsBefore.values(), player.taps];
  const turns = marks.slice(1).map((taps, index) => taps - marks[index]!);
  console.log(`The turns of the ford took ${turns.join(', ')} taps.`);
  expect(Math.max(...turns)).toBeLessThanOrEqual(35);
});

test('a shared screen shows nothing between seats, and each side only its own hand', async ({ page }) => {
  const player = await setUp(page, { scenario: 'attrition/ford', friend: true });
  await player.playUntil((kind) => kind === 'assign');
  const seated = new Set<string>();
  while (seated.size < 2) {
    await player.playUntil((kind) => kind === 'curtain');
    await expect(page.locator('.card, .piece')).toHaveCount(0);
    const side = (await page.getByRole('heading', { level: 2 }).innerText()).replace(' to play', '');
    await player.answer('curtain');
    await expect(page.getByRole('group', { name: side }).locator('.face-up')).not.toHaveCount(0);
    await expect(page.locator('.army').filter({ hasNotText: side }).locator('.face-up')).toHaveCount(0);
    seated.add(side);
  }
  await page.reload();
  expect(await player.asked()).toBe('curtain');
});

test('real dice are tapped or typed in, and the log shows those faces', async ({ page }) => {
  const player = await setUp(page, { scenario: 'attrition/first-blood', realDice: true });
  await player.playUntil((kind) => kind === 'dice');
  const count = await page.locator('.die-slot').count();
  await expect(player.button('Confirm')).toBeDisabled();
  await page.keyboard.press('1');
  await page.keyboard.press('Backspace');
  await player.tap(player.button('6'));
  await page.keyboard.type('6'.repeat(count - 1));
  await page.keyboard.press('Enter');
  await player.asked();
  const sixes = page.locator('.log .dice').filter({ hasNot: page.getByRole('img', { name: /[1-5]/ }) });
  await expect(sixes.first().getByRole('img', { name: /6, counts/ })).toHaveCount(count);
});

test('a routine choice can be left to the captain, and taken back', async ({ page }) => {
  const player = await setUp(page, { scenario: 'attrition/ford' });
  const always = player.button('Always decide this for me');
  await player.playUntil(() => always.isVisible());
  await always.click();
  await player.asked();
  await player.button('Menu').click();
  const delegated = page.getByRole('group', { name: 'Always decided for me' }).getByRole('checkbox');
  await expect(delegated).toBeChecked();
  await delegated.click();
  await expect(delegated).not.toBeChecked();
});

test('the momentum is declined unless the player means to pay for it', async ({ page }) => {
  const player = await setUp(page, { scenario: 'attrition/ford', friend: true });
  const decline = player.button('Let the enemy act');
  await player.playUntil(() => decline.isVisible());
  await expect(decline).toBeFocused();
  await expect(page.locator('.piece[data-grab]')).toHaveCount(0);
  await page.locator('.piece[data-halo="glowing"]').first().click();
  expect(await player.asked()).toBe('number');
  const least = page.locator('.prompt .option').first();
  const offer = await least.innerText();
  await least.click();
  await player.playUntil((kind) => kind === 'move');
  await expect(page.getByRole('log')).toContainText(`offer ${offer} cards`);
});

test('two computers are watched to the end of their battle', async ({ page }) => {
  await page.goto('./#/new/attrition/first-blood');
  await page.getByLabel('Franks').selectOption({ label: 'Computer, strong' });
  await page.getByRole('button', { name: 'Start the battle' }).click();
  await expect(page.locator('.verdict')).toBeVisible();
  await expect(page.getByText('(you)')).toHaveCount(0);
});

test('the computer’s moves are acted out, and can be skipped', async ({ page }) => {
  const player = await knightsToMove(page);
  await player.button('Menu').click();
  await page.getByLabel('Speed of moves').selectOption('slow');
  await player.button('Close').click();
  await player.answer('move');
  await expect(page.locator('[data-acting]')).toBeVisible();
  await player.button('Skip').click();
  await player.asked();
  await expect(page.locator('[data-acting]')).toHaveCount(0);
});

test.describe('in French, by touch', () => {
  test.use({ locale: 'fr-CA', hasTouch: true, viewport: { width: 820, height: 1180 } });

  test('the lesson plays to its end, and switches language', async ({ page }) => {
    const player = new Player(page, 'touch');
    await player.startLesson();
    await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
    await expect(player.piece('knights')).toHaveAccessibleName(/Chevaliers/);
    await player.playToTheEnd();
    await expect(page.locator('.verdict')).toHaveText(/Vainqueurs|Match nul/);
    await player.tap(player.button('Fermer'));
    await player.tap(player.button('Menu'));
    await page.getByLabel('Langue').selectOption('en');
    await expect(page.getByRole('log', { includeHidden: true })).toContainText('Knights');
  });
});
