import { defineConfig } from "vitest/config";

const BUILT = ["tests/cli/*.test.ts", "tests/packs/adventure.test.ts", "tests/project/build.test.ts"];
const BROWSER = ["tests/{e2e,pdf,release,sandbox}/*.test.ts"];

const common = {
  testTimeout: 60_000,
  hookTimeout: 120_000,
  expect: { requireAssertions: true, poll: { timeout: 10_000 } },
  // No test changes a module's state, so a worker loads the game's tables once and not for each file.
  isolate: false,
};

const PROJECTS = [
  { name: "unit", include: ["tests/**/*.test.ts"], exclude: [...BUILT, ...BROWSER] },
  { name: "built", include: BUILT },
  { name: "browser", include: BROWSER },
];

const FREEZE = [{ name: "freeze", include: ["tests/release/freeze.ts"] }];

export default defineConfig(({ mode }) => ({
  test: {
    // Browser tests start a world of their own, and two at once is what a small machine can bear.
    maxWorkers: 2,
    projects: (mode === "freeze" ? FREEZE : PROJECTS).map((project) => ({ test: { ...common, ...project } })),
  },
}));
