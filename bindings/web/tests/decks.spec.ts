// The other decks and ways to play, against a rulebook of the tests' own.
import { claimsIn, type Rules, rulebook } from "./support/rulebook.ts";
import { choices, type SetPage, setsIn, test, wrongIn } from "./support/set-page.ts";
import { expect, expectAccessible, phone } from "./support/test.ts";

const variants = Object.entries<Rules>(rulebook);
const faceUp = (set: SetPage) => set.page.locator(".table .tercet-card");

/** Deals until there is a claim, and gives all that there are. */
async function claimsOn(set: SetPage, rules: Rules, last: string[] = []): Promise<string[][]> {
  const claims = claimsIn(rules, await set.table(), last);
  if (claims.length > 0) return claims;
  await expect(set.status).toContainText(
    new RegExp(`No ${rules.claim} here.*deal three more`, "i"),
  );
  await set.page.keyboard.press("+");
  return claimsOn(set, rules, last);
}

for (const [variant, rules] of variants.filter(
  ([name]) => !["standard", "junior"].includes(name),
)) {
  test(`${rules.title} counts, takes and hints at its own claims`, async ({ set, page }) => {
    await set.open(`mode=${variant}&seed=2`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(rules.title);
    await expect(set.cards).toHaveCount(rules.table);
    await expect(set.counter("Cards left")).toHaveText(String(rules.deck - rules.table));
    let [last, score] = [[] as string[], 0];
    for (const found of [1, 2, 3]) {
      const claims = await claimsOn(set, rules, last);
      const label = rules.links && found > 1 ? "Links" : `${rules.claim}s`;
      await expect(set.counter(`${label} here`)).toHaveText(String(claims.length));
      last = claims[0] ?? [];
      await set.pick(last);
      score += variant === "proset" ? last.length : 3;
      await expect(set.status).toContainText(`${rules.claim}! +`);
    }
    await page.reload();
    await expect(set.counter("Score")).toHaveText(String(score));
    const claims = await claimsOn(set, rules, last);
    await page.keyboard.press("?");
    await expect(set.status).toContainText(
      new RegExp(`This card is part of an? ${rules.claim}\\.`, "i"),
    );
    expect(claims.flat()).toContain(await page.locator("[data-hinted]").getAttribute("data-card"));
  });
}

test("every example in How to play is what its caption says", async ({ set, page }) => {
  for (const [variant, rules] of variants) {
    await set.open(`variant=${variant}&mode=timed&seed=2`);
    await set.button("How to play").click();
    const dialog = page.getByRole("dialog", { name: `How to play ${rules.title}` });
    await expect(dialog).toContainText("in three minutes");
    const examples = await dialog.getByRole("figure").evaluateAll((figures) =>
      figures.map((figure) => {
        const cardsIn = (part: string): string[] =>
          Array.from(
            figure.querySelectorAll<HTMLElement>(`${part} .face`),
            (face) => `${face.dataset.face}`,
          );
        const isDenied = figure.querySelector("figcaption")?.textContent.startsWith("Not");
        return { cards: cardsIn(".line > .card-row"), thirds: cardsIn(".third"), isDenied };
      }),
    );
    expect(examples.length).toBeGreaterThan(0);
    for (const { cards, thirds, isDenied } of examples) {
      expect(rules.sizes).toContain(new Set(cards).size);
      expect(rules.holds(cards), `${variant}: ${cards}`).toBe(!isDenied);
      for (const [pair, third] of thirds.entries())
        expect(setsIn([...cards.slice(2 * pair, 2 * pair + 2), third])).toHaveLength(1);
    }
    const [first, second] = examples.map(({ cards }) => cards);
    if (rules.links)
      expect(second?.filter((card) => first?.includes(card))).toHaveLength(rules.links);
  }
});

test("Home offers each deck the ways that suit it, and remembers the deck", async ({
  set,
  page,
}) => {
  const ways = page.locator(".ways strong");
  await page.goto("./");
  for (const [, rules] of variants.filter(([, { links }]) => !links)) {
    await page.getByRole("radio", { name: rules.title, exact: true }).check();
    await expect(set.button(`Play ${rules.title}`)).toBeVisible();
    const fan = await page
      .locator(".fan .face")
      .evaluateAll((all) => all.map((face) => `${face.dataset.face}`));
    expect(rules.holds(fan), rules.title).toBe(true);
  }
  await page.reload();
  await expect(ways).toHaveText(["Sprint", "Timed", "Find all", "Shuffle", "Race", "Rival"]);
  await page.getByRole("radio", { name: "Junior" }).check();
  await expect(ways).toHaveText(["Timed", "Find all", "Shuffle", "Memory", "Race", "Rival"]);
  await page.getByRole("radio", { name: "Quads", exact: true }).check();
  await set.button("Chain Link quad to quad").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Quads chain");
  await page.goBack();
  await set.button(/^Race/).click();
  await expect(page.getByRole("dialog")).toContainText("When you see a quad");
  await set.button("Start the race").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Race, Quads");
});

test("ProSet says what a pick lacks, and clears the table", async ({ set }) => {
  await set.open("mode=proset&seed=2");
  const odd = choices(await set.table(), 3).find((cards) => !rulebook.proset.holds(cards)) ?? [];
  await set.pick(odd);
  await expect(set.status).toHaveText(/^Not yet\. The \w+ dot is on \w+ cards?, an odd number\.$/);
  await set.pick(odd.slice(0, 1));
  await expect(set.status).toContainText("Choose three or more cards");
  await set.page.keyboard.press("Escape");
  await set.playOut((table) => claimsIn(rulebook.proset, table)[0]);
  await expect(set.status).toContainText("You cleared the table");
  await expect(set.counter("Wrong")).toHaveText("0");
  expect((await set.statistics("ProSet")).slice(0, 2)).toEqual(["1", "63"]);
});

test("a sprint stops at ten, and has statistics of its own", async ({ set, page }) => {
  await set.holdTime();
  await set.open("mode=sprint&variant=quads&seed=2");
  await expect(set.counter("Found")).toHaveText("0/10");
  await page.clock.runFor(42_000);
  expect(await set.playOut((table) => claimsIn(rulebook.quads, table)[0])).toBe(10);
  await expect(set.status).toHaveText("You found all 10 quads.");
  await expect(page.getByRole("button", { name: /missed$/ })).toHaveCount(0);
  expect(await set.statistics("Sprint, Quads")).toEqual(["1", "–", "00:42"]);
  expect(await set.statistics("Quads")).toEqual(["0", "–", "–"]);
  await set.button("Statistics").click();
  await expect(page.getByText("4.2 s per quad")).toBeVisible();
});

test("in find all, the cards stay until every SET is found", async ({ set, page }) => {
  await set.open("mode=find-all&variant=junior&seed=1");
  const table = await set.table();
  const [first = [], ...rest] = setsIn(table);
  await set.pick(first);
  await expect(set.status).toHaveText(`SET! +3 – ${rest.length} to go.`);
  await page.reload();
  await expect(set.counter("To find")).toHaveText(String(rest.length));
  await expect(set.cards).toHaveCount(9);
  await set.pick(first);
  await expect(set.status).toHaveText("That one has been found already.");
  for (const cards of rest) await set.pick(cards);
  await expect(set.status).toContainText("All found: here is a new table.");
  expect((await set.table()).filter((card) => table.includes(card))).toEqual([]);
  for (const _table of [2, 3]) for (const cards of setsIn(await set.table())) await set.pick(cards);
  await expect(set.status).toHaveText("You found every SET on every table.");
  expect((await set.statistics("Find all, Junior"))[0]).toBe("1");
});

test("in shuffle, the other cards change places", async ({ set, page }) => {
  await set.open("mode=shuffle&seed=11");
  const before = await set.table();
  const taken = await set.pickSet();
  await expect(set.status).toContainText("The table is shuffled.");
  const after = await set.table();
  const kept = before.filter((card) => !taken.includes(card));
  expect(after).toEqual(expect.arrayContaining(kept));
  expect(after.filter((card) => kept.includes(card))).not.toEqual(kept);
  await page.reload();
  await expect.poll(() => set.table()).toEqual(after);
});

test.describe("on a phone", () => {
  test.use(phone);
  test("in memory, only the turned cards are shown or named", async ({ set, page }) => {
    await set.open("mode=memory&seed=11");
    await expect(set.cards).toHaveCount(21);
    const table = await set.table();
    const [first = "", ...others] = wrongIn(table);
    await set.card(first).tap();
    await set.card(first).tap();
    await page.reload();
    await expect(faceUp(set)).toHaveCount(1);
    await expectAccessible(page);
    for (const card of others) await set.card(card).tap();
    await expect(set.status).toContainText("Not a SET");
    await expect(faceUp(set)).toHaveCount(3);
    await page.keyboard.type("??");
    await expect(set.status).toHaveText(/part of a SET\. card \d+, card \d+$/);
    await expect(faceUp(set)).toHaveCount(0);
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(/oval|diamond|squiggle/);
    await set.pickSet();
    await expect(set.status).toHaveText(/^SET! \+12 New cards: card \d+, card \d+, card \d+\.$/);
    await set.giveUp();
    await expect(faceUp(set)).toHaveCount(21);
  });
});

test("hints, reasons and names follow color-blind cards", async ({ set, page }) => {
  await set.openStacked({ deck: ["1111", "2112", "3113", "1212", "1213"] });
  await page.keyboard.press("?");
  await expect(set.status).toContainText("all red");
  await set.button("Settings").click();
  await page.getByLabel("Color-blind cards").check();
  await set.button("Close").click();
  await expect(set.status).toContainText("all orange (straight border)");
  await set.pick(["1111", "1212", "1213"]);
  await expect(set.status).toContainText("two are teal (dotted border)");
  for (const link of ["mode=daily&date=2027-03-14", "mode=proset&seed=2", "mode=quads&seed=2"]) {
    await set.open(link);
    await page.keyboard.type(link.includes("quads") ? "qazw" : "qaz");
    await expect(set.status).toContainText("Not ");
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(/\b(red|green|purple|gold)\b/);
  }
});
