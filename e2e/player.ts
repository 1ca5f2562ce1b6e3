import { expect, type Locator, type Page } from '@playwright/test';

type Means = 'mouse' | 'touch' | 'keyboard';

const MOST_TABS = 300;
const ADVANCE_PIXELS = 110;

/** Plays as a newcomer would, from what is on screen, and counts the taps. */
export class Player {
  taps = 0;
  /** Whether they accept each offer to have a routine question always decided for them. */
  delegates = false;
  /** Whether a unit with nothing to attack is dragged towards the middle of the table. */
  advances = false;
  readonly page: Page;
  private readonly means: Means;
  private readonly acted = new Set<string>();

  constructor(page: Page, means: Means = 'mouse') {
    this.page = page;
    this.means = means;
  }

  piece(id: string): Locator {
    return this.page.locator(`.piece[data-piece="${id}"]`);
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async tap(target: Locator): Promise<void> {
    this.taps++;
    if (this.means === 'mouse') return target.click();
    if (this.means === 'touch') return target.tap();
    for (let tabs = 0; tabs < MOST_TABS; tabs++) {
      const way = await target.evaluate((element) => {
        const focused = document.activeElement!;
        if (focused === element) return 'Enter';
        return focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING
          ? 'Shift+Tab'
          : 'Tab';
      });
      await this.page.keyboard.press(way);
      if (way === 'Enter') return;
    }
    throw new Error('The keyboard cannot reach it.');
  }

  async startLesson(): Promise<void> {
    await this.page.goto('./');
    await this.tap(this.page.locator('.exhibit .primary').first());
    await this.asked();
  }

  /** Waits for the screen to settle: the kind of question, `curtain`, or `over`. */
  async asked(): Promise<string> {
    const settled = await this.page.waitForFunction(() => {
      if (document.querySelector('.curtain')) return 'curtain';
      const prompt = document.querySelector<HTMLElement>('.prompt[aria-busy="false"]');
      return prompt && (prompt.dataset.question ?? 'over');
    });
    return (await settled.jsonValue())!;
  }

  async playUntil(done: (kind: string) => boolean | Promise<boolean>): Promise<void> {
    for (let kind = await this.asked(); !(await done(kind)); kind = await this.asked()) {
      expect(kind, 'the battle ended too soon').not.toBe('over');
      await this.answer(kind);
    }
  }

  async playToTheEnd(): Promise<void> {
    await this.playUntil((kind) => kind === 'over');
    await expect(this.page.locator('.verdict')).toBeVisible();
  }

  turn(): Promise<string> {
    return this.page.locator('.standing span').first().innerText();
  }

  /** Where a piece stands and faces. */
  pose(id: string): Promise<string | null> {
    return this.piece(id).getAttribute('style');
  }

  /** The log and every piece, to compare one moment with another. */
  position(): Promise<unknown> {
    return this.page.evaluate(() => ({
      log: document.querySelector('.log')!.textContent,
      pieces: Array.from(document.querySelectorAll<SVGElement>('.piece'), ({ style, ariaLabel }) => [
        style.transform.replace(/ rotate.*/, ''),
        ariaLabel,
      ]),
    }));
  }

  async answer(kind: string): Promise<void> {
    if (kind === 'curtain') return this.tap(this.page.locator('.curtain .primary'));
    if (kind === 'move') return this.act();
    const choices = [
      ...(this.delegates ? ['.routine button:last-child'] : []),
      '.prompt .primary:enabled',
      '.answers > button:enabled:not(.option)',
      '.routine button',
      '.piece[data-halo="glowing"]',
      '.prompt .option',
    ];
    const shown = await this.page.evaluate(
      (selectors) => selectors.find((selector) => document.querySelector(selector)),
      choices,
    );
    if (shown) return this.tap(this.page.locator(shown).first());
    throw new Error(`Nothing on screen answers a question of the kind "${kind}".`);
  }

  /** Attacks if it can, and otherwise advances or stands. */
  private async act(): Promise<void> {
    const mover = this.page.locator('.piece[data-halo="chosen"]');
    const activation = `${await this.turn()} ${await mover.getAttribute('data-piece')}`;
    const fresh = !this.acted.has(activation);
    this.acted.add(activation);
    const ringed = this.page.locator('.piece[data-halo="target"]').first();
    if ((await ringed.count()) > 0) {
      const enemy = this.piece((await ringed.getAttribute('data-piece'))!);
      await this.tap(enemy);
      return this.tap(enemy);
    }
    if (this.advances && fresh) return this.advance(mover);
    await this.tap(this.page.locator('.plan:enabled').first());
  }

  private async advance(mover: Locator): Promise<void> {
    const from = await centreOf(mover);
    const to = await centreOf(this.page.locator('.surface'));
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    this.taps++;
    await drag(this.page, mover, ADVANCE_PIXELS * Math.cos(heading), ADVANCE_PIXELS * Math.sin(heading));
    const drop = this.button('Drop this plan');
    await drop.waitFor();
    const finishing = this.page.locator('.plan:enabled', { hasText: 'and finish' });
    const plan = this.page.locator('.plan:enabled').first();
    for (const choice of [finishing, plan, drop]) if ((await choice.count()) > 0) return this.tap(choice);
  }
}

interface Choices {
  scenario: string;
  friend?: boolean;
  realDice?: boolean;
}

export async function setUp(page: Page, { scenario, friend, realDice }: Choices): Promise<Player> {
  await page.goto(`./#/new/${scenario}`);
  if (friend)
    await page.getByRole('group', { name: 'Who plays' }).getByRole('combobox').last().selectOption('friend');
  if (realDice) await page.getByLabel('We roll real dice').check();
  await page.getByRole('button', { name: 'Start the battle' }).click();
  const player = new Player(page);
  await player.asked();
  return player;
}

/** The lesson, at the first move of the Knights. */
export async function knightsToMove(page: Page, means?: Means): Promise<Player> {
  const player = new Player(page, means);
  await player.startLesson();
  await player.playUntil(async () => (await player.piece('knights').getAttribute('data-halo')) === 'glowing');
  await player.tap(player.piece('knights'));
  expect(await player.asked()).toBe('move');
  return player;
}

export async function centreOf(target: Locator): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(page: Page, target: Locator, right: number, down: number): Promise<void> {
  const { x, y } = await centreOf(target);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 4 });
  await page.mouse.up();
}

export async function resign(player: Player): Promise<void> {
  await player.tap(player.button('Menu'));
  await player.tap(player.button('Resign'));
  await player.tap(player.button('Yes, resign'));
  await expect(player.page.getByRole('dialog', { name: 'Defeat' })).toBeVisible();
}
