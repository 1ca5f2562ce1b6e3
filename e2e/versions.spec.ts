import type { Page } from '@playwright/test';
import { expectAccessible } from './accessible.ts';
import { centreOf, Player } from './player.ts';
import { expect, test } from './test.ts';

/** A version's own scenario, on its own table, cut down to a few pieces and one turn with nothing to bid for. */
async function start(page: Page, version: string, sides: [string, string[]][], more = ''): Promise<Player> {
  const armies = sides.map(
    ([id, units], seat) =>
      `{ id: ${id}, name: ${id}, colour: '${seat === 0 ? '#27509b' : '#b8352b'}', units: [${units.join()}] }`,
  );
  const text = `
extends: attrition-${version}
scenarios:
  ${version}:
    name: Short
    settings: { turns: 1, bidsFromTurn: 9, momentumFromTurn: 9, openingCards: 0 }
    sides: [${armies.join()}]
    ${more}`;
  await page.goto(`./#/new/attrition-${version}`);
  const file = { name: 'short.yaml', mimeType: 'text/yaml', buffer: Buffer.from(text) };
  await page.getByLabel('Open your own scenario').setInputFiles(file);
  await expect(page.getByRole('radio', { name: /Short/ })).toBeChecked();
  await page.getByRole('button', { name: 'Start the battle' }).click();
  const player = new Player(page);
  await player.asked();
  return player;
}

function unit(name: string, card: number, quality: string, at: number[], facing: number, more = ''): string {
  return `{ id: ${name.toLowerCase()}, name: ${name}, card: ${card}, quality: ${quality}, at: [${at.join()}], facing: ${facing}, ${more} }`;
}

/** Taps the table above a piece, by so many times its own height on screen. */
async function tapAbove(player: Player, id: string, heights: number): Promise<void> {
  const { x, y } = await centreOf(player.piece(id));
  await player.page.mouse.click(x, y - heights * (await player.piece(id).boundingBox())!.height);
}

test('a mass battle: one unit marches, and its neighbour comes into line', async ({ page }) => {
  const player = await start(page, 'mass-battle', [
    ['Franks', [unit('Left', 150, 'warriors', [25, 30], 0), unit('Right', 150, 'warriors', [29.7, 30], 0)]],
    ['Fatimids', [unit('Spears', 155, 'warriors', [30, 5], 180)]],
  ]);
  await player.tap(player.piece('left'));
  await player.asked();
  await tapAbove(player, 'left', 2.5);
  await expect(page.locator('.prompt')).toContainText('Both flanks are open here');
  await player.tap(player.button('Move and finish'));
  await player.tap(player.button('Come into line and finish'));
  await player.playToTheEnd();
  const [left, right] = [await centreOf(player.piece('left')), await centreOf(player.piece('right'))];
  expect(right.y).toBeCloseTo(left.y, 0);
});

test('a raid: a hero climbs the wall with his grapnel, and takes up the chest', async ({ page }) => {
  const player = await start(page, 'raid', [
    ['heroes', [unit('Hugh', 160, 'hero', [19, 14], 0, 'skills: [492]')]],
    ['guards', [unit('Wat', 166, 'hireling', [30, 22], 0)]],
  ]);
  await tapAbove(player, 'hugh', 2);
  await expect(page.locator('.prompt')).toContainText('Grapnel (Hugh): +2 hits for a feat');
  await expectAccessible(page, 'planning a climb');
  await player.tap(page.getByRole('button', { name: /^Climb: spend a card/ }));
  await player.tap(page.locator('.prompt .card.option').first());
  await expect(page.locator('.log')).toContainText('Wall: Hugh climbs over.');
  await player.asked();
  const chest = await centreOf(page.getByRole('img', { name: /The ransom/ }));
  await page.mouse.click(chest.x, chest.y);
  await expect(page.locator('.prompt')).toContainText('The prize is taken up here');
  await player.tap(player.button('Move and finish'));
  await player.playToTheEnd();
  await expect(page.locator('.log')).toContainText('Hugh takes up the prize');
});

test('at sea: a frigate brings her broadside to bear, and rakes', async ({ page }) => {
  const player = await start(page, 'naval', [
    ['Navy', [unit('Hermione', 171, 'crack', [20, 26], 0)]],
    ['Corsairs', [unit('Gazelle', 173, 'pressed', [20, 17], 0)]],
  ]);
  await expect(page.locator('.range.arc')).toHaveCount(2);
  await player.tap(player.piece('gazelle'));
  await player.tap(player.button('Bring to bear and fire'));
  await player.playToTheEnd();
  await expect(page.locator('.log')).toContainText('Hermione rakes Gazelle.');
});

test('in space: fighters fly through the asteroids at a ship’s engines', async ({ page }) => {
  const player = await start(page, 'space', [
    ['Terrans', [unit('Wing', 183, 'ace', [14.5, 24.5], 90)]],
    ['Devourers', [unit('Shade', 185, 'raw', [25, 24.5], 90)]],
  ]);
  await player.tap(player.piece('shade'));
  await player.tap(player.button('Pass from astern'));
  await player.playToTheEnd();
  await expect(page.locator('.log')).toContainText('Wing makes a close pass at Shade from astern.');
});
