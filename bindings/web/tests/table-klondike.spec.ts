import { klondikeLayout, linkTo, native, tablet, test } from "./support/table-page.ts";
import { expect, expectAccessible, phone } from "./support/test.ts";

const known = linkTo("klondike", klondikeLayout);

test.use(tablet);

test("a known deal is won with the mouse, and Finish plays out the end", async ({
  table,
  page,
}) => {
  const moves = native<string[]>("rules.solve(match('klondike', 3)).moves");
  await table.open("game=klondike&seed=3");
  let played = 0;
  while (!(await table.button("Finish").count())) {
    await table.play(moves[played] as string);
    expect(await table.counter("moves").textContent()).toBe(String(++played));
  }
  expect(await page.locator("[data-layout=fan] .back").count()).toBe(0);
  await page.clock.install();
  await table.button("Finish").click();
  await page.clock.runFor(60_000);
  await expect(table.result.getByRole("heading")).toHaveText("You win!");
  const cards = await table.cards();
  expect(cards["foundation[hearts]"]).toEqual([..."A23456789TJQK"].map((rank) => `${rank}H`));
  await table.button("Play again").click();
  await expect(table.counter("moves")).toHaveText("0");
  expect(page.url()).not.toMatch(/seed=3$/);
});

test("a click makes a card's only move, or shows its targets", async ({ table }) => {
  await table.open(known);
  await table.click("7H");
  expect(await table.marked("target")).toEqual(["column[2]", "column[3]"]);
  await table.click("column[3]");
  expect(await table.cards()).toMatchObject({
    "column[1]": ["KD"],
    "column[3]": ["?", "8C", "7H"],
  });
  await table.click("AS", "6D", "stock");
  expect(await table.cards()).toMatchObject({
    "foundation[spades]": ["AS"],
    "column[7]": ["7S", "6D", "5C"],
    waste: ["2D"],
  });
});

test("a double click moves one card, and not the one under it too", async ({ table, page }) => {
  await table.open(linkTo("klondike", "stock: ...\nwaste: 2S AS"));
  await page.mouse.dblclick(...(await table.pointAt("AS")));
  await page.mouse.dblclick(...(await table.pointAt("stock")));
  await expect(table.counter("moves")).toHaveText("3");
  expect((await table.cards())["foundation[spades]"]).toEqual(["AS"]);
});

test("a drag shows the targets, carries a run, and takes any foundation", async ({ table }) => {
  await table.open(known);
  await table.drag("6D", "column[7]", async () => {
    expect(await table.marked("target")).toEqual(["column[7]"]);
    await expect(table.card("5C")).toHaveAttribute("data-held");
  });
  await table.drag("AS", "foundation[clubs]");
  expect(await table.cards()).toMatchObject({
    "column[6]": ["QD"],
    "column[7]": ["7S", "6D", "5C"],
    "foundation[spades]": ["AS"],
  });
});

test("a card that is held through an undo is put down", async ({ table, page }) => {
  await table.open(known);
  await table.click("stock");
  await table.drag("7H", "column[2]", () => page.keyboard.press("u"));
  await expect(table.counter("moves")).toHaveText("0");
  await expect(page.locator("[data-held]")).toHaveCount(0);
});

test("a refusal gives the rule file's reason and changes nothing", async ({ table }) => {
  await table.open(known);
  const [before, place] = [await table.cards(), await table.pointAt("9C")];
  await table.drag("9C", "column[2]");
  await expect(table.status).toHaveText("9♣ does not fit on column 2.");
  await table.drag("9C", "foundation[clubs]");
  await expect(table.status).toHaveText("9♣ is not next in its suit.");
  await table.drag("9C", "waste");
  await expect(table.status).toHaveText("9♣ cannot go to waste.");
  await table.click("9C");
  await expect(table.status).toHaveText("9♣ has no legal move.");
  await table.click("column[3]");
  await expect(table.status).toHaveText("9♣ does not fit on column 3.");
  await table
    .zone("column[1]")
    .locator(".card")
    .first()
    .click({ position: { x: 10, y: 3 } });
  await expect(table.status).toHaveText("That card is face down.");
  expect(await table.cards()).toEqual(before);
  expect(await table.pointAt("9C")).toEqual(place);
});

test("undo, redo, a reload and the Back button keep the match", async ({ table, page }) => {
  await table.open(known);
  const dealt = await table.cards();
  await table.click("6D");
  const moved = await table.cards();
  await table.button("Undo").click();
  expect(await table.cards()).toEqual(dealt);
  await table.button("Redo").click();
  await page.reload();
  await expect.poll(() => table.cards()).toEqual(moved);
  await table.button("New deal").click();
  await expect(table.counter("moves")).toHaveText("0");
  await page.goBack();
  await expect.poll(() => table.cards()).toEqual(moved);
  await table.button("Undo").click();
  expect(await table.cards()).toEqual(dealt);
});

test("the keyboard alone plays", async ({ table, page }) => {
  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await table.open(known);
  await press("ArrowDown", "Enter", "m", "ArrowDown");
  await expect(table.button("7 of hearts")).toBeFocused();
  await press("Enter", "Escape");
  expect(await table.marked("picked")).toEqual([]);
  await press("Space", "ArrowRight");
  await expect(table.button("8 of spades, a legal target")).toBeFocused();
  await press("Enter");
  await expect(table.card("7H")).toBeFocused();
  await press("Tab", "Tab", "Tab", "Tab", "ArrowUp", "Enter");
  await expect(table.button("queen of diamonds")).toBeFocused();
  expect(await table.cards()).toMatchObject({ waste: ["2D", "3C"], "column[2]": ["8S", "7H"] });
  await press("u", "Control+z", "r");
  await expect(table.counter("moves")).toHaveText("3");
});

test("hints come from the solver in a worker, and lead to a win", async ({ table, page }) => {
  const suit = (letter: string): string =>
    [..."A23456789TJ"].map((rank) => rank + letter).join(" ");
  const homes = `foundation: ${[..."CDHS"].map(suit).join(" | ")}`;
  await table.open(linkTo("klondike", `${homes}\nstock: ...\ncolumn: [QS] KS`));
  const working = page.waitForEvent("worker");
  await table.button("Hint").click();
  await working;
  await expect(table.status).toContainText("The solver can win from here");
  expect(await table.marked("hinted")).not.toEqual([]);
  for (let press = 0; press < 80 && !(await table.result.count()); ++press)
    await page.keyboard.press("h");
  await expect(table.result).toContainText("You win!");
  await expectAccessible(page);
});

test("options deal again, and the address remembers them", async ({ table, page }) => {
  await table.open("game=klondike&seed=1");
  await table.button("Options").click();
  await page.getByLabel("Draw").fill("3");
  await page.getByLabel("Seed").fill("seven");
  await table.button("Deal").click();
  await expect(page.locator("dialog").getByRole("alert")).toContainText("'seven' is not a seed");
  await expectAccessible(page);
  await page.getByLabel("Seed").fill("7");
  await table.button("Deal").click();
  await table.click("stock");
  expect((await table.cards()).waste).toHaveLength(3);
  expect(page.url()).toMatch(/#game=klondike&seed=7&set.draw=3$/);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("cards fly, and no click is swallowed meanwhile", async ({ table, page }) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await table.open(known);
    await table.click("stock", "stock", "6D", "AS");
    await expect(table.counter("moves")).toHaveText("4");
    const flying = await table
      .card("AS")
      .evaluate((card) => card.getAnimations({ subtree: true }).length);
    expect(flying).toBeGreaterThan(0);
  });
});

test.describe("on a phone", () => {
  test.use({ ...phone, colorScheme: "dark" });

  test("the longest column fits, and touch taps and drags", async ({ table, page }) => {
    const longest = "[2C] [3C] [4C] [5C] [6C] [7C] KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS";
    await table.open(linkTo("klondike", `stock: ...\ncolumn: 3D | 4S | | | | | ${longest}`));
    await expect(table.card("AS")).toBeInViewport({ ratio: 1 });
    for (const card of ["4S", "AS"]) await page.touchscreen.tap(...(await table.pointAt(card)));
    await expect(table.counter("moves")).toHaveText("1");

    const session = await page.context().newCDPSession(page);
    for (const [type, name] of [
      ["touchStart", "3D"],
      ["touchMove", "4S"],
      ["touchEnd", ""],
    ] as const) {
      const [x, y] = name ? await table.pointAt(name) : [];
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: x && y ? [{ x, y }] : [],
      });
    }
    await expect.poll(() => table.cards()).toMatchObject({ "column[2]": ["4S", "3D"] });
    await expectAccessible(page);

    await table.button("Rules").tap();
    await expect(table.editor).toBeInViewport();
    await expectAccessible(page);
    await table.button("Rules").tap();
    await expect(table.card("3D")).toBeInViewport({ ratio: 1 });
  });
});
