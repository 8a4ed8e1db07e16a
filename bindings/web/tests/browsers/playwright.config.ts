// Playwright only runs these tests: it cannot drive a browser that it did not build.
import { defineConfig } from "@playwright/test";
import chromium from "../../playwright.config.ts";

export default defineConfig({
  ...chromium,
  testMatch: "*.webdriver.ts",
  outputDir: "../../../../build/browser-test-results",
  globalSetup: "../support/global-setup.ts",
  workers: 1,
  projects: [{ name: "firefox" }, { name: "webkit" }],
});
