import { expect, test } from './test.ts';
import { INCH } from '../src/field/length.ts';
import type { Point } from '../src/field/point.ts';
import { centreOf, drag, knightsToMove, setUp } from './player.ts';

test('a unit is dragged, turned by its handle, moved, and the move undone', async ({ page }) => {
  const player = await knightsToMove(page);
  const before = await player.position();
  await drag(page, player.piece('knights'), -90, -60);
  await expect(page.locator('.tape.move')).toContainText(/\d/);
  await drag(page, page.locator('[data-grab="handle"]'), 160, 120);
  const facing = /rotate\((\d+)\)/.exec((await page.locator('.ghost').getAttribute('transform'))!)![1];
  expect(Number(facing)).toBeGreaterThan(45);
  expect(Number(facing)).toBeLessThan(180);
  await page.locator('.ghost').click();
  await player.asked();
  expect(await player.pose('knights')).toContain(`rotate(${facing}deg)`);

  await player.button('Undo').click();
  await expect.poll(() => player.position()).toEqual(before);
});

test('tapes agree with the rules: a charge at its whole length, a shot from edge to edge', async ({
  page,
}) => {
  const player = await knightsToMove(page);
  await player.piece('ghazis').click();
  await expect(page.locator('.notes')).toContainText('7.5″ in 2 moves');
  await expect(page.locator('.tape.move')).toHaveText('7.5″');

  await player.piece('archers').click();
  await expect(player.piece('archers')).toHaveAttribute('data-halo', 'chosen');
  await player.piece('light-foot').click();
  await expect(page.locator('.notes')).toContainText(`${await page.locator('.tape.aim').textContent()} away`);
});

test('tapping another unit before acting picks it instead', async ({ page }) => {
  const player = await knightsToMove(page);
  await player.piece('archers').click();
  await expect(page.locator('.prompt[data-question="move"] .sentence')).toContainText('Archers');
});

test('a deployment that breaks a rule is refused with the rule, and can be mended', async ({ page }) => {
  const player = await setUp(page, { scenario: 'attrition/ford' });
  await player.playUntil((kind) => kind === 'place');
  const unit = player.piece(
    (await page.locator('[data-halo="glowing"]').first().getAttribute('data-piece'))!,
  );
  await drag(page, unit, 0, -330);
  await expect(player.button('Deploy like this')).toBeDisabled();
  await page.locator('.refusal').getByRole('button').click();
  await expect(page.getByRole('dialog')).toContainText('A7');
  await player.button('Close').click();
  await player.button('Put them back').click();
  await expect(player.button('Keep this deployment')).toBeEnabled();
});

test('the ruler measures the same at any zoom', async ({ page }) => {
  const player = await knightsToMove(page);
  const width = async (): Promise<number> => (await player.piece('spearmen').boundingBox())!.width;
  const measure = async (): Promise<string> => {
    await player.piece('spearmen').click();
    await player.piece('archers').click();
    return page.locator('.table-note').innerText();
  };
  await player.button('Ruler').click();
  const [length, fitted] = [await measure(), await width()];
  expect(length).toMatch(/^\d/);
  await player.button('Zoom in').click();
  await expect.poll(width).toBeGreaterThan(fitted * 1.2);
  expect(await measure()).toBe(length);
});

test('the lesson is played by keyboard alone, moving and turning included', async ({ page }) => {
  const player = await knightsToMove(page, 'keyboard');
  await expect(player.piece('knights')).toBeFocused();
  const [x, y] = (await player.pose('knights'))!.match(/\d+/g)!.map(Number);
  for (const key of ['ArrowUp', 'ArrowUp', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Enter']) {
    await page.keyboard.press(key);
  }
  await player.asked();
  expect(await player.pose('knights')).toContain(`translate(${x}px, ${y! - 2 * INCH}px) rotate(30deg)`);
  await player.playToTheEnd();
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: { width: 1024, height: 768 } });

  test('a pinch zooms the table and gives no order', async ({ page, context }) => {
    const player = await knightsToMove(page, 'touch');
    const width = async (): Promise<number> => (await player.piece('spearmen').boundingBox())!.width;
    const fitted = await width();
    const { x, y } = await centreOf(page.locator('.surface'));
    const screen = await context.newCDPSession(page);
    const fingers = (apart: number): Point[] => [
      { x: x - apart, y },
      { x: x + apart, y },
    ];
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(40) });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(80) });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(width).toBeGreaterThan(fitted * 1.5);
    await expect(page.locator('.ghost')).toHaveCount(0);
  });
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('a unit moves by a tap on the ground and a tap on its ghost', async ({ page }) => {
    const player = await knightsToMove(page, 'touch');
    const before = await player.pose('knights');
    const { x, y } = await centreOf(player.piece('knights'));
    const table = await page.locator('.surface').boundingBox();
    await player.tap(player.piece('ghazis'));
    await expect(page.locator('.odds-bar')).toBeVisible();
    const tip = (await page.locator('.tips').boundingBox())!;
    expect((await page.locator('.prompt').boundingBox())!.y).toBeGreaterThan(tip.y + tip.height - 1);
    expect(await page.locator('.surface').boundingBox()).toEqual(table);
    await page.touchscreen.tap(x - 50, y + 25);
    await page.locator('.ghost').tap();
    await expect.poll(() => player.pose('knights')).not.toBe(before);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
