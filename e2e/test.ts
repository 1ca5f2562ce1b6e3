import { test as base, type BrowserContext } from '@playwright/test';

export { expect } from '@playwright/test';

const UNPAINTED = `:is(.scenery > svg, .picture > svg, .figures, .card-picture) > *, .picture > img { display: none }`;
const SEED = Number(process.env.SANDTABLE_TEST_SEED ?? 1);

function adoptRule(rule: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rule);
  document.adoptedStyleSheets = [sheet];
}

export async function leaveUnpainted(context: BrowserContext): Promise<void> {
  await context.addInitScript(adoptRule, UNPAINTED);
}

/** Runs in a worker. Live play has no seed of its own, so the platform's source is replaced. */
function seedDice(seed: number): void {
  let count = Math.imul(seed, 0x10001000);
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let index = 0; index < bytes.length; index++) {
      let bits = Math.imul(++count, 0x9e3779b1);
      bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
      bytes[index] = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35) >>> 24;
    }
    return array;
  };
}

/**
 * A test plays the same battle each time. Without a graphics card, painting terrain, figures and cards would
 * be half of its time, so they are left unpainted unless it says `test.use({ scenery: true })`.
 */
export const test = base.extend<{ scenery: boolean }>({
  scenery: [false, { option: true }],
  async context({ context, scenery }, use) {
    if (!scenery) await leaveUnpainted(context);
    let seed = SEED * 100;
    context.on('page', (page) =>
      // A worker that has already closed rolls no dice.
      page.on('worker', (worker) => worker.evaluate(seedDice, seed++).catch(() => undefined)),
    );
    await use(context);
  },
});
