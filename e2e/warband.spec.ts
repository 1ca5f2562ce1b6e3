import { expect, test } from './test.ts';
import { setUp, type Player } from './player.ts';

const LESSON = { scenario: 'warband/first-steps' };
const GLOWING = '.piece[data-halo="glowing"]';

/** The chance of two failures or more on two dice and on three, by the face needed. */
const RISKS: Readonly<Record<string, [string, string]>> = {
  2: ['3%', '7%'],
  3: ['11%', '26%'],
  4: ['25%', '50%'],
  5: ['44%', '74%'],
};

/** Picks the foremost figure, and risks three dice on it. */
async function wager(player: Player): Promise<void> {
  const choice = player.page.locator(`${GLOWING}, .option:has-text("Three dice")`).first();
  return (await choice.count()) > 0 ? player.tap(choice) : player.answer('one');
}

/** Goes for an enemy: one that it can attack, if there is one. */
async function press(player: Player): Promise<void> {
  const { page } = player;
  const ringed = page.locator('.piece[data-halo="target"]');
  await player.tap(
    ((await ringed.count()) > 0 ? ringed : page.locator('.piece[data-piece^="raiders."]')).last(),
  );
  const plan = page.locator('.plan.primary');
  if (await plan.isEnabled()) return player.tap(plan);
  await player.tap(player.button('Drop this plan'));
  await player.tap(player.button('Finish'));
}

test('each number of dice shows its chance of losing the turn', async ({ page }) => {
  const player = await setUp(page, LESSON);
  await player.playUntil(async () => (await page.locator(GLOWING).count()) > 0);
  await player.tap(page.locator(GLOWING).first());
  const prompt = await page.locator('.sentence', { hasText: 'how many dice' }).innerText();
  const [two, three] = RISKS[/(\d)\+/.exec(prompt)![1]!]!;
  await expect(page.getByRole('button', { name: 'One die' })).toContainText('never loses the turn');
  await expect(page.getByRole('button', { name: 'Two dice' })).toContainText(`${two} to lose the turn`);
  await expect(page.getByRole('button', { name: 'Three dice' })).toContainText(`${three} to lose the turn`);
});

test('a battle of Warband is played to its end by clicking', async ({ page }) => {
  const player = await setUp(page, LESSON);
  player.delegates = true;
  for (let kind = await player.asked(); kind !== 'over'; kind = await player.asked())
    await (kind === 'move' ? press(player) : wager(player));
  await expect(page.locator('.verdict')).toHaveText(/win|A draw/);
  await expect(page.locator('.log')).toContainText(/ beats /);
});
