import { readFileSync } from "node:fs";
import { join } from "node:path";
import { projectRoot, serveSite } from "./support/server.ts";
import { native, TablePage, test } from "./support/table-page.ts";
import { expect, expectAccessible } from "./support/test.ts";

const fileAt = (path: string): string => readFileSync(join(projectRoot, path), "utf8");

const tiny = `game "Tiny"
cards { rank: 1..4 }
zone stock: pile, face down, starts with all cards
zone shown: row
move turn { deal 1 from stock to shown }
rule count: on card enters shown { send "{shown.size} shown" }
win when stock.empty
`;

test("an edit restarts the match as a draft, which survives a reload", async ({ table, page }) => {
  await table.open("game=klondike&seed=5");
  await expect(page.locator(".code-declaration").first()).toHaveText("game");
  await table.click("stock");
  const dealt = (await table.cards())["column[7]"];
  await table.write(fileAt("games/klondike.rules").replace("draw = 1", "draw = 4"));
  await expect(table.counter("moves")).toHaveText("0");
  await table.click("stock");
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Klondike draft");
  await expect(table.editor).toContainText("draw = 4");
  expect((await table.cards()).waste).toHaveLength(4);
  expect((await table.cards())["column[7]"]).toEqual(dealt);

  await page.locator(".game-picker").click();
  await expectAccessible(page);
  await table.button("Delete the draft Klondike").click();
  await table.button("Delete for good").click();
  await expect(page.locator(".drafts")).toHaveCount(0);
  await expect(page.locator(".cm-content")).toContainText("draw = 1");
});

test("an error is marked in place, and the last good match stays", async ({ table, page }) => {
  await table.open("game=golf&seed=1");
  await table.write(tiny.replace('"{shown.size} shown"', '"🂡🂡 {shwon.size}"'));
  await expect(table.problem).toHaveText(/^Line 6, column 46: .*'shwon'.*'shown'/);
  await expect(page.locator(".cm-lintRange-error")).toHaveText("shwon");
  await expect(table.zone("hole")).toBeAttached();
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByText("There is nothing to play")).toBeVisible();
  await table.problem.getByRole("button").click();
  for (const key of ["Delete", "Delete", "Delete", "Delete", "s", "h", "o", "w"])
    await page.keyboard.press(key);
  await expect(table.zone("shown")).toBeAttached();
  await expect(page.locator(".cm-lintRange-error")).toHaveCount(0);
});

test("rules that fail, never end or nest too deep stop with their line", async ({ table }) => {
  await table.open("game=golf&seed=1");
  await table.write(
    `${tiny}var n = 0\nmove split { n = 1 / n }\nmove spin { n += 1 }\non n changes { n += 1 }`,
  );
  await table.button("Split").click();
  await expect(table.problem).toHaveText(/^Line 9, .*zero/);
  await table.button("Spin").click();
  await expect(table.problem).toHaveText(/^Line 11, /);
  await expect(table.counter("n")).toHaveText("0");
  await table.button("Turn").click();
  await expect(table.problem).toBeEmpty();

  await table.write(`${tiny}score = ${"(".repeat(5000)}`);
  await expect(table.problem).toContainText("nested more than");
});

test("the log names the rules that fired, and any move can be typed", async ({ table, page }) => {
  await table.open("game=golf&seed=1");
  await table.write(tiny);
  await expect(table.zone("shown")).toBeAttached();
  await table.click("stock");
  const step = page.locator(".log li").last();
  await expect(step.locator("> *")).toHaveText(["1", "Turn", "turn", "count", "“1 shown”"]);
  await step.getByRole("button", { name: "count" }).click();
  await expect(page.locator(".cm-activeLine")).toContainText("rule count");

  await page.getByRole("radio", { name: "Moves" }).check();
  await page.getByRole("list", { name: "Legal moves" }).getByRole("button").click();
  await page.getByLabel("Type a move").fill("trun");
  await page.keyboard.press("Enter");
  await expect(table.status).toContainText("There is no move 'trun'");
  await expect(table.counter("moves")).toHaveText("2");
});

test("rule files and matches open and save", async ({ table, page }) => {
  await table.open("game=golf&seed=1");
  await table.click("stock", "stock");
  const golf = await table.cards();
  await table.button("Options").click();
  const saved = await table.download("Save match");
  expect(native(`rules.load(rules.open_game("golf"), ${JSON.stringify(saved.text)}).steps`)).toBe(
    2,
  );
  await table.button("Close").click();

  await table.openFile("tiny.rules", `\uFEFF${tiny.replaceAll("\n", "\r\n")}`);
  await expect(table.zone("shown")).toBeAttached();
  expect(await table.download("Save")).toEqual({ name: "tiny.rules", text: tiny });
  await table.openFile("wide.rules", Buffer.from(`\uFEFF${tiny}`, "utf16le"));
  await expect.poll(async () => (await table.download("Save")).name).toBe("wide.rules");
  expect(await table.download("Save")).toEqual({ name: "wide.rules", text: tiny });
  await table.openFile(saved.name, saved.text);
  await expect.poll(() => table.cards()).toEqual(golf);

  const refusals: [string | Buffer, string][] = [
    [Buffer.from("%PDF-1.7"), "it is a PDF"],
    ["#".repeat(2 ** 20 + 1), "a rule file is at most 1048576 bytes long"],
    [saved.text.replace(/end 2\n/, ""), "cut short"],
    [saved.text.replace(/^rules \d+/m, "rules 1"), "the rules of 'Golf' have changed"],
  ];
  for (const [place, [content, cause]] of refusals.entries()) {
    await table.openFile(`bad${place}`, content);
    await expect(page.getByRole("alert")).toHaveText(
      new RegExp(`^bad${place} could not be opened: .*${cause}`),
    );
  }
  expect(await table.cards()).toEqual(golf);
});

test("text from a rule file stays text", async ({ table, page }) => {
  const markup = "<img src=x><b>hi</b>";
  await table.open("game=golf&seed=1");
  await table.openFile(
    `${markup}.rules`,
    `# ${markup}
     game "${markup}"
     card "a&amp;b" { motto = "${markup}" }
     zone hand: row, starts with all cards
     var said = "${markup}"
     move say(w in ("${markup}", "x")) { send "{w}" }
     move play(c in hand) { require false else "${markup}" }`,
  );
  await expect(page.getByRole("heading", { level: 1 })).toContainText(markup);
  await expect(table.counter("said")).toHaveText(markup);
  await expect(table.card("a&amp;b")).toHaveText(`a&amp;bmotto ${markup}`);
  await table.click("a&amp;b");
  await expect(table.status).toHaveText(`${markup}.`);
  await table.button(`Say ${markup}`).click();
  await expect(page.locator(".log")).toContainText(`“${markup}”`);
  await table.button("Help").click();
  await expect(page.locator("dialog")).toContainText(markup);
  await expect(page.locator("img[src=x], b")).toHaveCount(0);
  await expectAccessible(page);
});

test("two tabs on one draft lose no edit", async ({ table, page, context }) => {
  await table.open("game=golf&seed=1");
  await page.locator(".game-picker").click();
  await table.button("Write a game").click();
  await expect(table.zone("hand").locator(".card")).toHaveCount(5);
  const other = new TablePage(await context.newPage());
  await other.page.goto(page.url());
  await other.write(tiny);
  await expect(table.editor).toContainText('game "Tiny"');
  await expect(table.zone("shown")).toBeAttached();
});

test("stored data of version 1 opens, and newer data is kept aside", async ({ table, page }) => {
  const stored: Record<string, object> = JSON.parse(fileAt("tests/fixtures/table-storage-v1.json"));
  const newer = { version: 2, text: "precious" };
  await page.addInitScript(
    (entries) => {
      for (const [key, value] of Object.entries(entries))
        localStorage.setItem(key, JSON.stringify(value));
    },
    { ...stored, "tercet/table-drafts/draft-2": newer },
  );
  await table.open("");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tiny draft");
  expect((await table.cards()).shown).toEqual(["1", "2"]);
  await expect(table.editor).toHaveCount(0);
  await expect(page.getByRole("alert")).toContainText("kept aside");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(JSON.stringify(newer));
});

test("with storage blocked the table and the editor still work", async ({ table, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await table.open("");
  await table.write(tiny);
  await expect(table.zone("shown")).toBeAttached();
  await expect(page.getByRole("alert")).toContainText("not storing anything");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the table, its editor and its solver work with the server gone", async ({
    table,
    page,
  }) => {
    const site = await serveSite();
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await site.close();
    await page.getByRole("link", { name: "The card table" }).click();
    await table.write(tiny);
    await expect(table.zone("shown")).toBeAttached();
    await table.button("Hint").click();
    await expect(table.status).toHaveText("Turn. The solver can win from here.");
  });
});
