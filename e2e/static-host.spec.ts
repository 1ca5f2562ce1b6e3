import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import serveFiles from '@fastify/static';
import { fastify } from 'fastify';
import { knightsToMove } from './player.ts';
import { expect, test as base } from './test.ts';

const APP = resolve('dist/web');
const FOLDER = '/our-club/games/';
const MOST_FIRST_SCRIPT = 250_000;

/** A host that only hands out files, and not from its root. `fetched` is every file that it was asked for. */
const test = base.extend<{ fetched: Set<string> }>({
  fetched: ({ browserName: _ }, use) => use(new Set()),
  async baseURL({ fetched }, use) {
    const host = fastify({ forceCloseConnections: true });
    host.addHook('onRequest', async ({ url }) => void fetched.add(url.replace(FOLDER, '')));
    await host.register(serveFiles, { root: APP, prefix: FOLDER });
    await use((await host.listen({ host: '127.0.0.1', port: 0 })) + FOLDER);
    await host.close();
  },
  storageState: ({ baseURL, storageState }, use) => {
    const [{ localStorage }] = (storageState as { origins: [{ localStorage: [] }] }).origins;
    return use({ cookies: [], origins: [{ origin: new URL(baseURL!).origin, localStorage }] });
  },
});

const systemsAmong = (files: Set<string>): string[] =>
  [...files].flatMap(
    (file) =>
      /^assets\/(attrition|charge|warband|heroes|platoon|fireteam|magelord|sabre)-.{8}\.js$/.exec(
        file,
      )?.[1] ?? [],
  );

test.describe(() => {
  test.use({ scenery: true });

  test('the first page is light, can be installed, and loads a system only when it is chosen', async ({
    page,
    fetched,
  }) => {
    await page.goto('./', { waitUntil: 'networkidle' });
    await expect(page.locator('.exhibit img').first()).not.toHaveJSProperty('naturalWidth', 0);
    const scripts = [...fetched].filter((file) => file.endsWith('.js'));
    const sizes = await Promise.all(
      scripts.map(async (file) => gzipSync(await readFile(resolve(APP, file))).length),
    );
    const size = sizes.reduce((sum, each) => sum + each);
    test.info().annotations.push({ type: 'bytes of compressed script', description: String(size) });

    expect(size, scripts.join(' ')).toBeLessThan(MOST_FIRST_SCRIPT);
    expect(systemsAmong(fetched)).toEqual([]);

    const { url, data, errors } = await (
      await page.context().newCDPSession(page)
    ).send('Page.getAppManifest');
    const manifest = JSON.parse(data!);
    expect(errors).toEqual([]);
    expect(manifest.display).toBe('standalone');
    expect(new URL(manifest.start_url, url).href).toBe(page.url());
    expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
    for (const { src } of manifest.icons)
      await expect(await page.request.get(new URL(src, url).href)).toBeOK();

    await page.goto('./#/rules/magelord');
    await page.locator('.paragraph').first().waitFor();
    expect(systemsAmong(fetched)).toEqual(['magelord']);
  });
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('offline, a battle is played, and a project changed, undone after a reload and printed', async ({
    page,
    context,
  }) => {
    const press = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
    await page.goto('./');
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, { timeout: 90_000 });
    await context.setOffline(true);
    await page.reload();
    const player = await knightsToMove(page);
    await player.answer('move');
    await player.asked();
    await expect(page.locator('.log .dice').first()).toBeAttached();

    await page.goto('./#/workshop/heroes');
    await press('New project');
    await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('Ours');
    await press('Create');
    await page.getByRole('link', { name: 'Settings' }).click();
    const losses = page.getByLabel('Charge beats Assault: the loser loses');
    await losses.fill('4');
    await losses.press('Enter');
    await expect(page.getByText('Saved on this device')).toBeVisible();
    await page.reload();
    await expect(losses).toHaveValue('4');
    await press('Undo');
    await expect(losses).toHaveValue('2');

    await press('Print it');
    const download = page.waitForEvent('download');
    await press('Download the kit');
    expect(await readFile(await (await download).path(), 'latin1')).toMatch(/^%PDF-/);
  });
});
