import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "**/*.spec.ts",
  outputDir: "../../build/web-test-results",
  globalSetup: "./tests/support/global-setup.ts",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // These only end a test that hangs: none waits on real time.
  timeout: 240_000,
  expect: { timeout: 45_000 },
  use: {
    baseURL: process.env.TERCET_SITE_URL,
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] },
  },
});
