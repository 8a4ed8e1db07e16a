// Seats, tricks and score sheets, and what a player is told of a rival's turn.
import type { Page } from "@playwright/test";
import { linkTo, test } from "./support/table-page.ts";
import { expect, expectAccessible, phone } from "./support/test.ts";

test.use(phone);

/** The page's timers then run only when the test says so. */
async function stopClock(page: Page): Promise<void> {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
}

/** You play the last card of a hand, and take the trick that shoots the moon. */
const moon = linkTo(
  "hearts",
  `deck: ...\nhand[1]: AH\ntrick: | 2H | 3H | QS\npassing = false\nbest = 3H\ntaken[1] = 10`,
);

test("a hand ends with its last trick, then its score sheet, then the deal", async ({
  table,
  page,
}) => {
  await table.open(moon);
  const [left, across, right] = [
    await table.pointAt("2H"),
    await table.pointAt("3H"),
    await table.pointAt("QS"),
  ];
  expect(left[0] < across[0] && across[0] < right[0] && across[1] < left[1]).toBe(true);
  await stopClock(page);
  await table.card("AH").press("Enter");
  await expect(table.status).toHaveText("You take the trick.");
  await expect(table.zone("trick[1]").locator("[data-noted]")).toHaveAttribute("data-card", "AH");
  await page.clock.runFor(1500);
  await expect(page.locator("[data-swept]")).toHaveCount(4);

  await page.clock.runFor(60_000);
  const sheet = page.getByRole("region", { name: "Score sheet" });
  await expect(sheet.getByRole("row", { name: "The moon" }).getByRole("cell")).toHaveText([
    "0",
    "26",
    "26",
    "26",
  ]);
  await expect(table.status).toHaveText("You shoot the moon.");
  expect((await table.cards())["hand[1]"]).toEqual([]);
  expect(await table.misfits()).toEqual([]);
  await page.clock.resume();
  await expectAccessible(page);
  await page.reload();
  await expect(sheet.getByRole("row", { name: "The moon" })).toBeVisible();
  await table.button("Continue").press("Enter");
  await expect(table.zone("hand[1]").locator(".card")).toHaveCount(13);
  await expect(page.locator("[data-swept], [data-noted]")).toHaveCount(0);
  await expect(table.status).not.toContainText("moon");
});

test("the pace can be set, a tap hurries a trick, and Undo ends a pause", async ({
  table,
  page,
}) => {
  await table.open(moon);
  await table.button("Options").click();
  await page.getByRole("radio", { name: "Slow" }).check();
  await table.button("Close").press("Enter");
  await stopClock(page);
  await table.card("AH").press("Enter");
  await page.clock.runFor(2500);
  await expect(table.card("AH")).not.toHaveAttribute("data-swept");
  await table.card("AH").press("Enter");
  await expect(table.card("AH")).toHaveAttribute("data-swept");
  await table.button("Undo").press("Enter");
  await page.clock.runFor(60_000);
  expect(await table.cards()).toMatchObject({ "hand[1]": ["AH"], "trick[2]": ["2H"] });
  await expect(page.locator(".sheet, [data-swept]")).toHaveCount(0);
});

test("Spades tells nil from no bid, and its last sheet comes before the result", async ({
  table,
  page,
}) => {
  await table.hurry();
  await table.open("game=spades&seed=4");
  const bid = page.locator(".plates li").first().locator("dd").first();
  await expect(bid).toHaveText("-");
  await table.button("Bid 0").press("Enter");
  await expect(bid).toHaveText("nil");

  const numbers = "bids_made = 4\nbids[3] = 5\ntricks[3] = 5\ntricks[1] = 2\npoints[1] = -190";
  await table.open(
    linkTo(
      "spades",
      `deck: ...\nhand[1]: AH\ntrick: | 2H | 3H | 4H\nled = 2H\nbest = 4H\n${numbers}`,
    ),
  );
  await table.click("AH");
  const row = (name: string) => page.getByRole("row", { name }).getByRole("cell").first();
  await expect(row("Nil lost")).toHaveText("-100");
  await expect(row("Bags")).toHaveText("3");
  await expect(table.result).toHaveCount(0);
  await table.button("Continue").press("Enter");
  await expect(table.result).toContainText("Player 2 and Player 4 win");
});

test("Duel aims at no other copy, reads any card, and tells what a turn did", async ({ table }) => {
  const hands = "hand[1]: Owl Owl.2 Spark Growth\nlane[2][3]: Wolf\ndeck: ...";
  await table.hurry();
  await table.open(linkTo("duel", `${hands}\nturn = 1\nenergy[1] = 2`));
  await table.click("Owl.2", "lane[1][1]", "Spark", "Owl");
  await expect(table.status).toContainText("On arrival, draw a card.");
  expect(await table.cards()).toMatchObject({ "lane[1][1]": ["Owl.2"], discard: [] });
  await table.click("Growth");
  await expect(table.status).toContainText("A creature gains 2 power");
  await table.page.keyboard.press("Escape");
  await table.button("Attack").click();
  await expect(table.status).toContainText(/Wolf wounds you by \d/);
});
