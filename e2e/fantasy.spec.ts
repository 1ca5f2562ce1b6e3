import type { Page } from '@playwright/test';
import { expectAccessible } from './accessible.ts';
import { Player } from './player.ts';
import { expect, test } from './test.ts';

/** One turn of a skirmish in which the armies start within a march of each other. */
const skirmish = (pack: string, settings: string, ours: string, theirs: string): string => `
extends: ${pack}
name: Skirmish
scenarios:
  skirmish:
    name: Skirmish
    settings: { turns: 1, bidsFromTurn: 9, momentumFromTurn: 9, openingCards: 0, ${settings} }
    table: { width: 30, depth: 24 }
    sides:
      - { id: ours, name: Ours, colour: '#27709b', units: [${ours}] }
      - { id: theirs, name: Theirs, colour: '#a3302a', units: [${theirs}] }
`;

const unit = (id: string, card: number, y: number, facing: string): string =>
  `{ id: ${id}, card: ${card}, quality: veterans, at: [15, ${y}], facing: ${facing} }`;

async function start(page: Page, from: string, text: string): Promise<Player> {
  await page.goto(`./#/new/${from}`);
  const file = { name: 'skirmish.yaml', mimeType: 'text/yaml', buffer: Buffer.from(text) };
  await page.getByLabel('Open your own scenario').setInputFiles(file);
  await expect(page.getByRole('radio', { name: /Skirmish/ })).toBeChecked();
  await page.getByRole('button', { name: 'Start the battle' }).click();
  const player = new Player(page);
  await player.asked();
  return player;
}

test('wizards lend a spell, and the battle is played to its end', async ({ page }) => {
  const ours = [unit('wizards', 131, 21, 'north'), unit('dwarves', 135, 15, 'north')].join();
  const player = await start(
    page,
    'attrition/fantasy',
    skirmish('attrition-fantasy', '', ours, unit('orcs', 140, 8, 'south')),
  );
  await player.tap(player.piece('wizards'));
  await expect(page.locator('.prompt')).toContainText('tap a friend to lend a spell');
  await player.tap(player.piece('dwarves'));
  await expect(page.locator('.prompt .notes')).toContainText('until the mage next activates');
  await expectAccessible(page, 'lending a spell');
  await player.tap(page.getByRole('button', { name: /^Lend Flaming Blades/ }));
  await expect(player.piece('dwarves')).toHaveAccessibleName(/was lent Flaming Blades/);
  await player.playToTheEnd();
  await expect(page.locator('.log')).toContainText('Flaming Blades is lent to the Dwarf Warriors');
});

test('a forced march leads to a charge, with a sure hit and a card kept back', async ({ page }) => {
  const options = 'forcedMarch: true, sureHits: true, bluff: true';
  const text = skirmish(
    'attrition',
    options,
    unit('spears', 102, 19, 'north'),
    unit('ghazis', 120, 7, 'south'),
  );
  const player = await start(page, 'attrition/ford', text);
  const cards = page.locator('.prompt .card.option');
  await player.tap(player.piece('ghazis'));
  await expect(page.locator('.prompt')).toContainText('for the attack that follows');
  await player.tap(page.getByRole('button', { name: /^Forced march, to charge/ }));
  await player.tap(cards.first());
  expect(await player.asked()).toBe('move');
  await player.answer('move');
  await expect(cards.last()).toContainText(/Win \d+→\d+%/);
  await player.tap(cards.last());
  await expect(page.locator('.prompt')).toContainText('Your whole hand is shown');
  await player.tap(cards.first());
  await expect(page.locator('.prompt')).toContainText('One card stays hidden');
  await player.playToTheEnd();
  await expect(page.locator('.log')).toContainText(/forced march.*given up for 4 sure hits/s);
});
