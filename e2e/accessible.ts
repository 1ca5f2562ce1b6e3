import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

export async function expectAccessible(page: Page, screen: string): Promise<void> {
  // Scenery is thousands of shapes with nothing to read, over which axe would take minutes.
  await page.locator('.picture > svg, .scenery > svg').evaluateAll((drawings) => {
    for (const drawing of drawings) drawing.replaceChildren();
  });
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    // Only colours differ in the dark.
    const { violations } = await (colorScheme === 'dark' ? axe.withRules('color-contrast') : axe).analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    const found = serious.map(({ id, nodes }) => `${id}: ${nodes[0]!.html}`);
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
}
