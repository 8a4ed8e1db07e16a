// Firefox or WebKit through WebDriver. Each driver is named, so Selenium downloads nothing.
import { writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";
import { Builder, By, type WebDriver, type WebElement } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import type * as Remote from "selenium-webdriver/remote.js";

// Only `require` finds this module under the name that its types have.
const remote: typeof Remote = createRequire(import.meta.url)("selenium-webdriver/remote");

async function withFirefox(use: (driver: WebDriver) => Promise<void>): Promise<void> {
  const options = new firefox.Options().addArguments("-headless");
  if (process.env.FIREFOX) options.setBinary(process.env.FIREFOX);
  const service = new firefox.ServiceBuilder("geckodriver").build();
  const driver = firefox.Driver.createSession(options, service);
  await use(driver).finally(() => driver.quit());
}

async function withWebKit(use: (driver: WebDriver) => Promise<void>): Promise<void> {
  const service = new remote.DriverService.Builder("WebKitWebDriver").setLoopback(true).build();
  try {
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await service.start())
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    await use(driver).finally(() => driver.quit());
  } finally {
    await service.kill();
  }
}

export class Browser {
  constructor(readonly driver: WebDriver) {}

  async open(path: string, ready: string): Promise<void> {
    await this.driver.get(process.env.TERCET_SITE_URL + path);
    await this.#watch(ready);
  }

  async reload(ready: string): Promise<void> {
    await this.expectNoErrors();
    await this.driver.navigate().refresh();
    await this.#watch(ready);
  }

  async expectNoErrors(): Promise<void> {
    expect(await this.driver.executeScript("return window.thrown")).toEqual([]);
  }

  /** The text of each match, or one of its `data-` attributes. */
  read(selector: string, data?: string): Promise<string[]> {
    return this.driver.executeScript(
      (all: string, name: string | null) =>
        Array.from(document.querySelectorAll<HTMLElement>(all), (found) =>
          name ? found.dataset[name] : found.textContent,
        ),
      selector,
      data ?? null,
    );
  }

  async expectText(selector: string, text: string): Promise<void> {
    await expect.poll(async () => (await this.read(selector)).join()).toContain(text);
  }

  async find(selector: string): Promise<WebElement> {
    await expect.poll(() => this.read(selector), selector).not.toEqual([]);
    return this.driver.findElement(By.css(selector));
  }

  async click(...selectors: string[]): Promise<void> {
    await expect.poll(() => this.#guardsTaps()).toBe(false);
    const actions = this.driver.actions();
    for (const selector of selectors)
      actions.move({ origin: await this.find(selector), duration: 0 }).click();
    await actions.perform();
  }

  async drag(from: string, to: string): Promise<void> {
    const [start, end] = [await this.find(from), await this.find(to)];
    await this.driver
      .actions()
      .move({ origin: start })
      .press()
      .move({ origin: end })
      .release()
      .perform();
  }

  /** Whether a tap would count as the second of two, or meet a button that has just appeared. */
  #guardsTaps(): Promise<boolean> {
    return this.driver.executeScript(
      () =>
        document.querySelector(".tap-shield") !== null ||
        document
          .getAnimations()
          .some(({ effect }) => (effect as KeyframeEffect).getKeyframes()[0]?.pointerEvents),
    );
  }

  async #watch(ready: string): Promise<void> {
    await this.driver.executeScript(() => {
      const thrown: string[] = [];
      Object.assign(window, { thrown });
      addEventListener("error", ({ message }) => thrown.push(message));
      addEventListener("unhandledrejection", ({ reason }) => thrown.push(String(reason)));
    });
    await this.find(ready);
  }
}

export const test = base.extend<{ other: Browser }, { driver: WebDriver }>({
  driver: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    ({}, use, { project }) => (project.name === "firefox" ? withFirefox : withWebKit)(use),
    { scope: "worker" },
  ],
  other: async ({ driver }, use, info) => {
    const browser = new Browser(driver);
    await driver.manage().window().setRect({ width: 1000, height: 800 });
    await use(browser);
    if (info.status !== "passed")
      await writeFile(info.outputPath("screen.png"), await driver.takeScreenshot(), "base64");
    await browser.expectNoErrors();
  },
});
