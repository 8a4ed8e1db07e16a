import { serveSite } from "./support/server.ts";
import { expect, expectAccessible, test } from "./support/test.ts";

test.use({ serviceWorkers: "allow" });

test("the site works offline after one visit", async ({ page }) => {
  const site = await serveSite();
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await site.close();
  await page.reload();
  await expect(page.getByRole("heading", { name: "tercet" })).toBeVisible();
  await expectAccessible(page);
});
