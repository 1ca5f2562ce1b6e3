import { readFile } from 'node:fs/promises';
import type { BrowserContext, Page } from '@playwright/test';
import { expectAccessible } from './accessible.ts';
import { OwnServer } from './own-server.ts';
import { Player } from './player.ts';
import { expect, leaveUnpainted, test as base } from './test.ts';

const SHORT_DAY = 'extends: attrition\nname: Short day\nsettings:\n  turns: 2\n';

async function hurry(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => localStorage.setItem('sandtable.speed', '"instant"'));
}

const test = base.extend<{ server: OwnServer; friend: Page }>({
  async server({ context }, use, info) {
    await hurry(context);
    const server = new OwnServer(info.outputPath('data'));
    await server.start();
    await use(server);
    await server.kill();
  },
  async friend({ browser }, use) {
    const context = await browser.newContext({ viewport: { width: 1180, height: 820 } });
    await Promise.all([hurry(context), leaveUnpainted(context)]);
    await use(await context.newPage());
    await context.close();
  },
});

/** Waits for one of the players to have a question; nobody, once the battle is over. */
async function nextAsked(players: Player[]): Promise<Player | undefined> {
  for (;;) {
    for (const player of players) if ((await player.asked()) !== 'over') return player;
    if (await players[0]!.page.locator('.verdict').isVisible()) return undefined;
  }
}

async function playUntil(players: Player[], done: () => Promise<boolean>): Promise<void> {
  for (let player = await nextAsked(players); player && !(await done()); player = await nextAsked(players))
    await player.answer(await player.asked());
}

test('two friends play a battle to its end, across a crash of the server', async ({
  page,
  friend,
  server,
}) => {
  const [host, guest] = [new Player(page), new Player(friend)];
  const players = [host, guest];

  await test.step('one sets it up with a house rule, and the other follows the link', async () => {
    await page.goto(`${server.url}#/new/attrition/first-blood`);
    await page.getByRole('group', { name: 'Who plays' }).getByRole('combobox').last().selectOption('online');
    const file = { name: 'short.yaml', mimeType: 'text/yaml', buffer: Buffer.from(SHORT_DAY) };
    await page.getByLabel('Open your own house rule').setInputFiles(file);
    await expect(page.getByLabel('Short day')).toBeChecked();
    await host.button('Start the battle').click();
    await expect(page.getByRole('img', { name: 'QR code: Saracens' })).toBeVisible();
    await friend.goto(await page.getByLabel('Link: Saracens').inputValue());
    await friend.getByLabel('Your name').fill('Alix');
    await guest.button('Done').click();
    await expect(page.locator('.link-card').first()).toContainText('Saracens (Alix) connected');
    await expectAccessible(page, 'the invitations');
    await page.getByRole('link', { name: 'Go to the battle' }).click();
    await expect(friend.locator('.standing')).toContainText('of 2');
    await expect(page).toHaveTitle(/Your move/);
    await expect(friend).not.toHaveTitle(/Your move/);
  });

  await test.step('what they say stays text', async () => {
    await friend.getByRole('button', { name: /^Chat/ }).click();
    await friend.getByLabel('Message').fill('<b>Good luck</b>');
    await friend.keyboard.press('Enter');
    await friend.keyboard.press('Escape');
    await page.getByRole('button', { name: /1 new message/ }).click();
    await expect(page.getByRole('log', { name: 'Chat' })).toContainText('<b>Good luck</b>');
    await page.keyboard.press('Escape');
  });

  await test.step('an undo past the enemy’s answer waits for consent', async () => {
    const undo = page.locator('.undo:enabled[title]');
    await playUntil(players, () => undo.isVisible());
    await undo.click();
    await guest.button('Allow').click();
    for (const screen of [page, friend]) await expect(screen.locator('.log')).toContainText('take back');
  });

  await test.step('an order given while the server is down is played once it is back', async () => {
    const player = (await nextAsked(players))!;
    const { page: screen } = player;
    const standing = async (): Promise<unknown> => [
      await screen.locator('.prompt .sentence').innerText(),
      await player.position(),
    ];
    const before = await standing();
    await server.kill();
    await player.answer(await player.asked());
    await expect(screen.getByText('your order will be sent')).toBeVisible();
    await server.start();
    for (const each of players) {
      await expect(each.page.getByText('Reconnecting')).toBeHidden();
      await each.asked();
    }
    const after = await standing();
    expect(after).not.toEqual(before);
    await screen.reload();
    await player.asked();
    expect(await standing()).toEqual(after);
  });

  await test.step('both see the same end, which downloads, and a rematch is listed', async () => {
    await playUntil(players, () => Promise.resolve(false));
    await expect(friend.locator('.verdict')).toHaveText((await page.locator('.verdict').textContent())!);
    await friend.keyboard.press('Escape');
    await guest.button('Menu').click();
    const downloading = friend.waitForEvent('download');
    await guest.button('Download the battle').click();
    const save: unknown = JSON.parse(await readFile(await (await downloading).path(), 'utf8'));
    expect(save).toMatchObject({ system: 'attrition', setup: { houseRules: [{ en: 'Short day' }] } });
    await friend.keyboard.press('Escape');
    await guest.button('Rematch').click();
    await expect(friend.getByText('You have offered a rematch')).toBeVisible();
    await expect(friend.getByText('They are not connected')).toBeHidden();
    await page.getByRole('dialog').getByRole('button', { name: 'Join the rematch' }).click();
    await expect(friend.getByText('You have offered a rematch')).toBeHidden();
    await expect(page.locator('.standing')).toContainText('Turn 1');
    await page.goto(server.url);
    await expect(page.locator('.online-battles li')).toHaveText([/Your move.*Alix/, /Alix/]);
    await expect(page.locator('.online-battles li').first()).toContainText(/\d \w+ \d{4}, \d\d:\d\d/);
  });
});

test('with no server, set-up and a link both say so', async ({ page }) => {
  await page.route('**/api/**', (route) => route.fulfill({ status: 404, body: 'Not found' }));
  await page.routeWebSocket(/socket$/, (socket) => socket.close());
  await page.goto('./#/new/attrition');
  await expect(page.getByRole('option', { name: 'A friend online (needs a server)' }).first()).toBeDisabled();
  await page.goto('./#/online/0123456789abcdef/token');
  await expect(page.getByText('does not answer at this address')).toBeVisible();
});
