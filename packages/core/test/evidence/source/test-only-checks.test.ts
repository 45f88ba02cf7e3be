import { expect, test } from "vitest";
import { edit, kinds } from "./support.js";

const file = "export function build(config) {\n§\n  return config;\n}\n";

test.each([
  ["const on = Boolean(process.env.VITEST);\nif (on && config.retries < 0) throw new Error();", "test-run-detected"],
  ["if (process.env.JEST_WORKER_ID) { if (config.retries < 0) throw new Error(); }", "test-run-detected"],
  ["if (!process.env.VITEST && config.retries < 0) throw new Error();", "test-run-detected?"],
  ["if (process.env.VITEST === undefined && config.retries < 0) throw new Error();", "test-run-detected?"],
  ["if (process.env.VITEST && config.live) throw new Error();", "test-run-detected?"],
])("a check in a settings file: %s", async (code, found) => {
  expect(await kinds("Refuse a config with negative retries", { "src/settings.js": edit(file, code) })).toBe(found);
});
