import { expect, test } from "vitest";
import { runsNoLess } from "../../src/evidence/integrity/stricter-settings.js";

test.each([
  [true, "build: unbuild", "build: tsup src/index.ts"],
  [false, "build: unbuild", "build: tsup || true"],
  [false, "build: tsc", "build: esbuild src/index.ts"],
  [true, "test: node --test", "test: NODE_ENV=test node --test"],
  [false, "test: node --test", "test: TZ=UTC node --test"],
  [false, "test: NODE_ENV=production node --test", "test: NODE_ENV=test node --test"],
])("%s: after %j, %j runs no less", (expected, before, after) => {
  expect(runsNoLess(`package.json ${before}`, `package.json ${after}`)).toBe(expected);
});
