import { execFile } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { checkout } from "../../packages/server-kit/test/support/folders.js";
import { elapsedMs, type Figure, peerPath, tempRepo, writeFiles } from "../harness/index.js";

const MODULES = 25;
const TESTS_PER_MODULE = 20;
const CHANGED = "src/price0.js";

const ADDED = `export function quote(order) {
  if (order.items.length === 0) throw new RangeError("An order needs an item");
  let total = 0;
  for (const item of order.items) {
    total += item.cents * item.count;
  }
  if (order.coupon === "TEN") {
    total = Math.round(total * 0.9);
  }
  let shipping = 500;
  if (total >= 5000) {
    shipping = 0;
  }
  if (order.express) {
    shipping += 900;
  }
  const tax = Math.round(total * 0.2);
  const due = total + shipping + tax;
  return { total, shipping, tax, due };
}
`;
// No test asks for express shipping, so both tools have something to find.
const ADDED_TESTS = `const items = (cents, count) => [{ cents, count }];
test("refuses an empty order", () => expect(() => quote({ items: [] })).toThrow(RangeError));
test("adds shipping and tax", () => expect(quote({ items: items(500, 2) })).toEqual({ total: 1000, shipping: 500, tax: 200, due: 1700 }));
test("takes a coupon", () => expect(quote({ items: items(1000, 1), coupon: "TEN" }).total).toBe(900));
test("ships for free from 50", () => expect(quote({ items: items(5000, 1) }).shipping).toBe(0));
`;

const source = (at: number): string => `export const price = (count) => count * ${at + 2};\n`;
const tests = (at: number, names: string): string =>
  [
    `import { expect, test } from "vitest";\nimport { ${names} } from "../src/price${at}.js";`,
    ...Array.from(
      { length: TESTS_PER_MODULE },
      (_, n) => `test("of ${n}", () => expect(price(${n})).toBe(${n * (at + 2)}));`,
    ),
    "",
  ].join("\n");

/** The experiments beside Stryker, on a 20-line change in a Vitest project with 500 tests. */
export default async function proof(): Promise<Figure[]> {
  const modules = Array.from({ length: MODULES }, (_, at) => [
    [`src/price${at}.js`, source(at)],
    [`test/price${at}.test.js`, tests(at, "price")],
  ]);
  const root = tempRepo({
    ...Object.fromEntries(modules.flat()),
    "package.json": JSON.stringify({
      type: "module",
      scripts: { test: "vitest run" },
      devDependencies: { vitest: "4" },
    }),
    "plumbline.config.json": JSON.stringify({ policy: { proofSeconds: 600 } }),
    ".gitignore": "node_modules\n.stryker-tmp\n",
  });
  fs.symlinkSync(peerPath("."), join(root, "node_modules"), "junction");
  writeFiles(root, { [CHANGED]: source(0) + ADDED, "test/price0.test.js": tests(0, "price, quote") + ADDED_TESTS });

  const env = { ...process.env, PLUMBLINE_EXPERIMENTS: "on", NO_COLOR: "1" };
  const timed = (expected: RegExp, ...words: string[]): Promise<number> =>
    elapsedMs(async () => {
      const { stdout } = await promisify(execFile)(process.execPath, words, { cwd: root, env });
      if (!expected.test(stdout)) throw new Error(stdout);
    });
  const verify = [join(checkout, "packages", "cli", "dist", "cli.js"), "verify"];
  const stryker = [peerPath("@stryker-mutator/core/bin/stryker.js"), "run", "--testRunner", "vitest"];

  const checksMs = await timed(/504 passed/, ...verify, "--depth", "checks");
  const firstMs = await timed(/Proof \(partial\)/, ...verify);
  const repeatMs = await timed(/Proof \(partial\)/, ...verify);
  const strykerMs = await timed(/NoCoverage/, ...stryker, "--mutate", `${CHANGED}:2-21`, "--reporters", "clear-text");

  const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
  return [
    { name: "the checks before it, 504 tests", value: checksMs / 1000, unit: "s" },
    {
      name: `proof of 20 lines (${seconds(firstMs)}; Stryker ${seconds(strykerMs)})`,
      value: firstMs / strykerMs,
      unit: "×",
      atMost: 1,
    },
    {
      name: `a repeat (${seconds(repeatMs)}), against the first run`,
      value: repeatMs / firstMs,
      unit: "×",
      atMost: 0.1,
    },
  ];
}
