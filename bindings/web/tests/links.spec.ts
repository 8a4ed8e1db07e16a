import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { projectRoot } from "./support/server.ts";
import { SetPage, test } from "./support/set-page.ts";
import { expect } from "./support/test.ts";

test("a shared link deals the same cards elsewhere", async ({ set, page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./");
  await page.getByLabel("Intermediate").check();
  await set.button("Play SET").click();
  await expect(set.cards).toHaveCount(12);
  const table = await set.table();
  await set.button("Share this deal").click();
  await set.button("Copy link").click();
  await expect(page.getByText("Copied.")).toBeVisible();

  const friend = new SetPage(await browser.newPage());
  await friend.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(friend.cards).toHaveCount(12);
  expect(await friend.table()).toEqual(table);
  await expect(friend.page.getByRole("heading", { level: 1 })).toHaveText("Intermediate");
  await friend.page.close();
});

test("a bad link says what is wrong with it, as text", async ({ page }) => {
  const causes = {
    "mode=<i>x</i>&seed=1": "mode is '<i>x</i>', which is not one of classic, timed",
    "level=hard&seed=1": "level is 'hard'",
    "mode=memory&variant=proset&seed=1": "memory does not suit proset",
    "mode=sprint&variant=junior&seed=1": "a game of junior has at most 9",
    "level=basic": "it has no seed",
    "seed=-1": "'-1' is not a seed",
    "seed=18446744073709551616": "is not a seed",
    "mode=daily&date=2027-02-30": "'2027-02-30' is not a date",
    "mode=race&seed=1&player=A": "a race has 2 to 4 players, not 1",
    [`seed=${"1".repeat(3000)}`]: "over 2,000 characters",
  };
  for (const [link, cause] of Object.entries(causes)) {
    await page.goto(`./#${link}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

test("one seed deals the same 81 cards in C++, Python and the page", async ({ set, page }) => {
  const seed = "18446744073709551557";
  const output = (command: string, words: string[], input = ""): string[] =>
    execFileSync(command, words, { cwd: projectRoot, input, encoding: "utf8" }).trim().split(" ");

  const program = test.info().outputPath("deal");
  output(
    process.env.CXX ?? "c++",
    ["-std=c++20", "-Iinclude", "-xc++", "-", "-o", program],
    `#include <cstdio>
     #include <tercet/core/deal.hpp>
     int main() { for (auto card : tercet::shuffled_deck(${seed}U)) std::printf("%d ", card.code()); }`,
  );
  const fromPython = output(join(projectRoot, ".venv/bin/python"), [
    "-c",
    `import tercet; print(*(tercet.Card(int(i)).code for i in tercet.deal(1, 81, ${seed})[0]))`,
  ]);

  await set.open(`seed=${seed}&dealing=any-time`);
  for (let deal = 0; deal < 23; ++deal) await page.keyboard.press("+");
  await expect(set.cards).toHaveCount(81);
  expect(await set.table()).toEqual(output(program, []));
  expect(await set.table()).toEqual(fromPython);
});
