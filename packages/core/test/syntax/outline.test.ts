import fc from "fast-check";
import { expect, test } from "vitest";
import { exportsIn, functionsIn, importsIn, parse } from "../../src/syntax/index.js";

/** Each has one import, a public `total` with a required and an optional parameter, and a private `round`. */
const SAMPLES = [
  [
    "cart.ts",
    'import { rate as tax } from "./tax.js";\nexport class Cart {\n  total(price: number, count = 1) {}\n  private round() {}\n}',
    "./tax.js",
    ["Cart", "Cart.total"],
  ],
  [
    "cart.cjs",
    'const { rate: tax } = require("./tax");\nconst total = (price, ...rest) => <b>it\'s {price}</b>;\nfunction round() {}\nmodule.exports = { total };',
    "./tax",
    ["total"],
  ],
  [
    "cart.py",
    "from .tax import rate as tax\ndef total(price: int, count=1):\n    def round(): pass\n",
    ".tax",
    ["total"],
  ],
  [
    "cart.go",
    'package cart\nimport "shop/tax"\nfunc (c *Cart) Total(price int, counts ...int) int { return 1 }\nfunc round() {}',
    "shop/tax",
    ["Cart.Total"],
  ],
  [
    "Cart.java",
    "import shop.tax;\npublic class Cart {\n  public int total(int price, int... counts) {}\n  void round() {}\n}",
    "shop",
    ["Cart", "Cart.total"],
  ],
  [
    "Cart.kt",
    "import shop.Rate as tax\nfun total(price: Int, count: Int = 1) = price\nprivate fun round() {}\n",
    "shop",
    ["total"],
  ],
  [
    "Cart.cs",
    "using tax = Shop.Tax;\nnamespace Shop { public class Cart {\n  public int Total(int price, int count = 1) => 1;\n  void round() {}\n} }",
    "Shop.Tax",
    ["Cart", "Cart.Total"],
  ],
  [
    "cart.rb",
    'require_relative "tax"\nclass Cart\n  def total(price, count: 1)\n  end\n  private\n  def round\n  end\nend',
    "./tax",
    ["Cart", "Cart.total"],
  ],
  [
    "Cart.php",
    "<?php use Shop\\Rate as tax;\nclass Cart {\n  function total(int $price, $count = 1) {}\n  private function round() {}\n}",
    "Shop",
    ["Cart", "Cart.total"],
  ],
];

test.each(SAMPLES)("%s: imports, functions and exports, however it is saved", async (path, text, from, exported) => {
  for (const saved of [text, `\uFEFF${text.replaceAll("\n", "\r\n")}`]) {
    const source = await parse(path, saved);
    expect(source.hasErrors).toBe(false);
    expect(importsIn(source).map((one) => one.from)).toEqual([from]);
    expect(importsIn(source)[0].names.every(({ local }) => local === "tax")).toBe(true);
    expect(exportsIn(source).map(({ name }) => name)).toEqual(exported);
    const [total, round] = functionsIn(source);
    expect([total.name.toLowerCase(), round.name]).toEqual(["total", "round"]);
    expect(total.parameters).toMatchObject([
      { name: expect.stringMatching(/^\$?price$/), isOptional: false },
      { isOptional: true },
    ]);
    expect(text.split("\n")[total.line - 1]).toMatch(/total/i);
  }
});

test("Rust: `pub use` is passed on, and `pub(crate)` is not public", async () => {
  const text = "pub use a::{b as c, d::*};\nimpl Cart { pub fn total(&self, n: u8) {} pub(crate) fn round() {} }";
  expect(exportsIn(await parse("lib.rs", text)).map(({ name }) => name)).toEqual(["Cart.total", "c", "* from a::d"]);
});

test("offsets index the string, after characters outside ASCII too", async () => {
  const source = await parse("a.js", 'const é = "😀";\nlet b = 1 < 2;');
  const [node] = source.root.descendants("binary_expression");
  expect([source.text.slice(node.start, node.end), node.line, node.child("operator").text]).toEqual(["1 < 2", 2, "<"]);
});

test("a half-written or damaged file still gives an answer", async () => {
  const half = await parse("a.ts", "export function total(a) { return a; }\nexport function tax(b) { if (");
  expect([half.hasErrors, exportsIn(half)[0].name]).toEqual([true, "total"]);
  expect(functionsIn(await parse("a.js", `const f = () => ${"[".repeat(5000)}${"]".repeat(5000)}`))).toHaveLength(1);
  const damage = fc.asyncProperty(fc.constantFrom(...SAMPLES), fc.nat(150), fc.nat(30), async ([path, text], at, n) => {
    const source = await parse(path, text.slice(0, at) + text.slice(at + n));
    const lines = [...importsIn(source), ...exportsIn(source), ...functionsIn(source)].map(({ line }) => line);
    expect(lines.every((line) => line >= 1 && line <= text.split("\n").length)).toBe(true);
  });
  await fc.assert(damage, { seed: 1, numRuns: 300 });
});

test("other languages are not read", async () => {
  expect(await parse("notes.md", "# Notes")).toBeUndefined();
});
