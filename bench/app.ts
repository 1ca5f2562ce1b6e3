import type { Page } from '@playwright/test';
import { inBrowser } from './browser.ts';
import { number, type Figure } from './measure.ts';

const SCENARIOS = ['attrition/ford', 'warband/barrows'];
const HINTS = 12;
/** A person looks at the form before running it. */
const READING_MILLISECONDS = 2000;
const MOST_MILLISECONDS = { estimate: 1000, hint: 2000 };

const under = (name: string, value: number, most: number): Figure => ({
  name,
  value: number(value),
  target: { text: `under ${number(most)}`, met: value < most },
});

/** Presses a button, and times on the page's own clock how long something takes to show. */
function waitAfter(page: Page, button: string, shown: string): Promise<number> {
  return page.evaluate<number>(`new Promise((resolve) => {
    const started = performance.now();
    new MutationObserver((_, observer) => {
      if (!document.querySelector(${JSON.stringify(shown)})) return;
      observer.disconnect();
      resolve(performance.now() - started);
    }).observe(document.body, { childList: true, subtree: true });
    document.querySelector(${JSON.stringify(button)}).click();
  })`);
}

async function firstEstimate(page: Page, scenario: string): Promise<Figure> {
  await page.goto(`#/playtest/${scenario}`);
  await page.locator('.lab-field svg').first().waitFor();
  await page.waitForTimeout(READING_MILLISECONDS);
  const wait = await waitAfter(page, '.lab-run button', '.report .answer');
  return under(`${scenario}, first estimate, ms`, wait, MOST_MILLISECONDS.estimate);
}

/** The player follows every hint. The first of them also starts the general's worker. */
async function slowestHint(page: Page, scenario: string): Promise<Figure> {
  await page.addInitScript(`localStorage.setItem('sandtable.speed', '"instant"')`);
  await page.goto(`#/new/${scenario}`);
  await page.getByRole('button', { name: 'Start the battle' }).click();
  const [ask, take] = ['.top-bar .worded[aria-expanded=false]:enabled', '.hint-card .primary'];
  const waits: number[] = [];
  while (waits.length < HINTS) {
    await page.locator('.prompt[aria-busy=false][data-question]').waitFor();
    await page.locator(ask).waitFor();
    waits.push(await waitAfter(page, ask, take));
    await page.locator(take).click();
    await page.locator(take).waitFor({ state: 'detached' });
  }
  return under(`${scenario}, slowest of ${HINTS} hints, ms`, Math.max(...waits), MOST_MILLISECONDS.hint);
}

/** What a person waits for in the browser. Each figure is taken in a new profile. */
export function app(): Promise<Figure[]> {
  return inBrowser(async (visit) => {
    const figures: Figure[] = [];
    for (const measure of [firstEstimate, slowestHint])
      for (const scenario of SCENARIOS) figures.push(await visit((page) => measure(page, scenario)));
    return figures;
  });
}
