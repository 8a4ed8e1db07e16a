import type { Page } from "@playwright/test";
import { test } from "./support/set-page.ts";
import { expect } from "./support/test.ts";

/** Holds each scripted animation part-way, so that a test is always "during the animation". */
async function holdAnimations(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...settings) {
      const animation = animate.apply(this, settings);
      animation.pause();
      animation.currentTime = 120;
      return animation;
    };
  });
}

function heldAnimations(page: Page): Promise<number> {
  return page.evaluate(
    () => document.getAnimations().filter(({ playState }) => playState === "paused").length,
  );
}

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("two deals and two claims in mid-animation leave one card a place", async ({
    set,
    page,
  }) => {
    await holdAnimations(page);
    await set.open("seed=11&dealing=any-time");
    await expect.poll(() => heldAnimations(page)).toBe(12);
    await set.button("Deal 3").click();
    await set.button("Deal 3").click();
    await set.pickSet();
    await set.pickSet();
    await expect(set.counter("Found")).toHaveText("2");
    await expect(page.locator(".flier")).toHaveCount(6);

    await page.mouse.move(0, 0); // A card under the pointer is lifted.
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.finish();
    });
    await expect(page.locator(".flier")).toHaveCount(0);
    const places = await set.places();
    expect(new Set(places.map(({ code }) => code)).size).toBe(12);
    expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBe(12);
    for (const { code, ...box } of places)
      expect(await set.card(code).locator(".card-body").boundingBox()).toEqual(box);
  });
});

test("nothing moves under reduced motion", async ({ set, page }) => {
  await holdAnimations(page);
  await set.open("seed=11&dealing=any-time");
  await set.button("Deal 3").click();
  await set.pickSet();
  await expect(set.counter("Found")).toHaveText("1");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});
