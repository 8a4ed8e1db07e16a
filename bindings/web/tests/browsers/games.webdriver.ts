import { expect } from "@playwright/test";
import { setsIn } from "../support/set-page.ts";
import { linkTo } from "../support/table-page.ts";
import { test } from "./browser.ts";

const card = (name: string): string => `.table [data-card="${name}"]`;

test("a game of SET is played to its end, through a reload", async ({ other }) => {
  const table = (): Promise<string[]> => other.read(".table [data-card]", "card");
  const claim = async (): Promise<void> => {
    const [set = []] = setsIn(await table(), "basic");
    expect(set).toHaveLength(3);
    await other.click(...set.map(card));
    await expect.poll(table).not.toContain(set[0]);
  };
  await other.open("#mode=classic&level=basic&seed=1", ".table [data-card]");
  await claim();
  const cards = await table();
  await other.reload(".table [data-card]");
  expect(await table()).toEqual(cards);
  while ((await other.read(".summary")).length === 0) await claim();
  expect(await table()).toEqual([]);
});

test("Klondike is won by a drag, clicks and a hint, through a reload", async ({ other }) => {
  const home = (suit: string): string => [..."A23456789TJQ"].map((rank) => rank + suit).join(" ");
  const layout = `foundation: ${home("C")} KC | ${home("D")} KD | ${home("H")} | ${home("S").slice(0, -3)}
    stock: KS\ncolumn: QS | KH`;
  const column = (): Promise<string[]> => other.read('[data-name="column[2]"] .card', "card");
  await other.open(`table/#${linkTo("klondike", layout)}`, card("QS"));
  await other.drag(card("QS"), card("KH"));
  await expect.poll(column).toEqual(["KH", "QS"]);
  await other.click('[data-name="stock"] .card');
  await other.reload(card("KS"));
  expect(await column()).toEqual(["KH", "QS"]);

  await other.click('[aria-label="Hint"]');
  await other.expectText(".status", "The solver can win from here");
  await other.click('[aria-label="Rules"]');
  await other.expectText(".code-declaration", "game");
  await other.click('[aria-label="Rules"]');
  await other.click('[aria-keyshortcuts="F"]');
  await other.expectText(".ending", "You win!");
});
