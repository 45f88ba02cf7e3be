import { compilePattern, cutText, decodeText, looksBinary, nearest, takeWithin } from "@plumbline/core/kernel";
import { expect, test } from "vitest";

const TEXT = "“Größe” – 5 €\r\n";
const utf16 = Buffer.from(`\uFEFF${TEXT}`, "utf16le");

test.each([
  ["utf-8", Buffer.from(TEXT)],
  ["utf-8", Buffer.from(`\uFEFF${TEXT}`)],
  ["utf-16le", utf16],
  ["utf-16be", Buffer.from(utf16).swap16()],
  ["windows-1252", Buffer.from("934772f6df65942096203520800d0a", "hex")],
])("decodes %s", (encoding, bytes) => {
  expect(decodeText(bytes)).toEqual({ text: TEXT, encoding });
  expect(looksBinary(bytes)).toBe(false);
});

test("a NUL byte marks a binary file", () => {
  expect(looksBinary(Buffer.from("PK\u0003\u0000"))).toBe(true);
});

test("cutting says what is missing and splits no character", () => {
  expect(cutText("ab😀cd", 3)).toBe("ab… [4 more characters]");
  expect(cutText("abc", 3)).toBe("abc");
});

test("a page holds what fits, and at least one item", () => {
  expect(takeWithin(["aaa", "bbb", "ccc"], 12)).toEqual(["aaa", "bbb"]);
  expect(takeWithin(["too long"], 1)).toEqual(["too long"]);
  expect(takeWithin([], 1)).toEqual([]);
});

test.each([
  ["taskId", "task_id"],
  ["request", "user_request"],
  ["stauts", "status"],
])("%s is nearest to %s", (name, expected) => {
  expect(nearest(name, ["tasks", "task_id", "status", "user_request", "root"])).toBe(expected);
});

test("lookahead and backreferences work, and are stopped when they run away", async () => {
  const notSorry = await compilePattern("^(?!.*sorry)(\\w+) \\1", "gi");
  expect(["Go go", "go go, SORRY", "go on"].map(notSorry.test)).toEqual([true, false, false]);
  expect(notSorry.test(`go go ${"x".repeat(200_000)}`)).toBe(true);
  const runaway = await compilePattern("^(?=a)(a+)+$");
  expect(() => runaway.test(`${"a".repeat(60)}b`)).toThrow("backtracks too much");
  expect(runaway.test("aaa")).toBe(true);
});

test("a pattern that would backtrack for ever simply fails to match", async () => {
  expect((await compilePattern("^(a+)+$")).test(`${"a".repeat(5_000)}b`)).toBe(false);
  expect((await compilePattern("^b.c$", "ims")).test("a\nB\nc")).toBe(true);
  await expect(compilePattern("(")).rejects.toMatchObject({ code: "invalid-pattern" });
});
