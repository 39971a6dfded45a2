import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === "freeze" ? "tests/release/freeze.ts" : "tests/**/*.test.ts"],
    // Browser tests start a world of their own, and two at once is what a small machine can bear.
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 10_000 } },
  },
}));
