// Checks a page as it stands with axe-core.

import { expect } from "@playwright/test";
import axe from "axe-core";

export async function expectNoViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
  expect(found).toEqual([]);
}
