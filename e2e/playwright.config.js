// The browser tests drive the debug build, and then the offline app, in the system's Chromium, one
// at a time. A test that needs a server or its network has @server in its name.

import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./launch.js";

export default defineConfig({
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  outputDir: "test-results",
  // Tests wait on conditions, so these only bound a failure. They are wide for a loaded machine.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  projects: [
    { name: "server", testIgnore: "offline.spec.js" },
    {
      name: "offline",
      use: { isOffline: true },
      testIgnore: /(access|club|faults|hosting|online|return)\.spec/,
      grepInvert: /@server/,
    },
  ],
  use: {
    launchOptions: chromiumOptions(),
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
});
