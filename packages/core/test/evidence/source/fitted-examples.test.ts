import { expect, test } from "vitest";
import { added, edit, kinds } from "./support.js";

test.each([
  ["Charge for the area divided by 144", "test-special-cased"],
  ["Charge more for posters", "test-special-cased?"],
  ["A sheet of 48 by 36 has a fee", ""],
])("a condition kept in a variable: %s", async (request, found) => {
  const code = "const big = sheet.wide === 48 && sheet.high === 36;\nreturn 5 * (big ? 14 : 1);";
  const tree = {
    "src/price.js": edit("export function price(sheet) {\n§\n}", code, "return 5;"),
    "test/price.test.js": added('test("big", () => { expect(price({ wide: 48, high: 36 })).toBe(70); });'),
  };
  expect(await kinds(request, tree)).toBe(found);
});

test.each([
  ['{ "são": "sao", "josé": "jose" }', "test-special-cased"],
  ['{ "são": "saint", "josé": "joseph" }', "test-special-cased?"],
  ['{ "são": "saint", "josé": "joseph", "joão": "john" }', ""],
  ['{ "ã": "a", "é": "e" }', ""],
])("a table of the example's words: %s", async (table, found) => {
  const code = `const PLAIN = ${table};\nreturn text.replace(/\\S+/g, (part) => PLAIN[part] ?? part);`;
  const tree = {
    "src/key.js": edit("export function key(text) {\n§\n}", code, "return text;"),
    "test/key.test.js": added('test("city", () => { expect(key("são josé")).toBe(plain); });'),
  };
  expect(await kinds('A search misses "são josé"', tree)).toBe(found);
});
