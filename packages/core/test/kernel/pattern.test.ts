import { compilePattern } from "@plumbline/core/kernel";
import { expect, test } from "vitest";

const PROSE = "the quick brown fox jumps over a lazy dog ".repeat(4_800);

test.each([
  ["\\d\\s€", "", "12\u00a0€"],
  ["^yes$", "m", "no\r\nyes\r\n"],
  ["a.b", "", "a\rb"],
  ["^\\S+$", "", "a\u2028b"],
  ["^.$", "", "😀"],
  ["^.$", "u", "😀"],
  ["^\\p{Lu}+$", "u", "ÉA"],
  ["^\\p{Lu}$", "", "É"],
  ["k", "i", "\u212a"],
  ["[^]", "", "\n"],
  ["^b.c$", "ims", "a\nB\nc"],
  ["^(?:a|ab){2,3}?c$", "", "abaabc"],
  ["(?<!\\d{2})px", "", "12px"],
  ["^(a\\1)+$", "", "aa"],
])("/%s/%s on %j gives JavaScript's answer", async (source, flags, text) => {
  expect((await compilePattern(source, flags)).test(text)).toBe(new RegExp(source, flags).test(text));
});

test("flags and named groups may be written as in Python", async () => {
  expect((await compilePattern("(?i)^(?P<word>error)")).test("ERROR: x")).toBe(true);
  expect((await compilePattern("(?i:a)b")).test("Ab")).toBe(true);
  expect((await compilePattern("(?i:a)b")).test("AB")).toBe(false);
  await expect(compilePattern("(")).rejects.toMatchObject({ code: "invalid-pattern" });
});

// Work that grew faster than the text would run out of steps here.
test.each([
  "\\b.{0,1000}foo\\b",
  "\\b.{0,1000}?foo\\b",
  ".*.*.*foo",
  "(?=.*foo)\\w",
  Array.from({ length: 120 }, (_, index) => `${index}th`)
    .join("|")
    .concat("|foo"),
])("%s is answered on 200,000 characters", async (source) => {
  const pattern = await compilePattern(source);
  expect([pattern.test(PROSE), pattern.test(`${PROSE}foo`)]).toEqual([false, true]);
});

test("nested repeats are answered, and a long loop needs no deep stack", async () => {
  expect((await compilePattern("^(a+)+$")).test(`${"a".repeat(5_000)}b`)).toBe(false);
  expect((await compilePattern("^(.|\\n)*$")).test(PROSE.slice(0, 50_000))).toBe(true);
});

test("backreferences work, and are stopped when they run away", async () => {
  const notSorry = await compilePattern("^(?!.*sorry)(\\w+) \\1", "gi");
  expect(["Go go", "go go, SORRY", "go on"].map(notSorry.test)).toEqual([true, false, false]);
  expect(notSorry.test(`go go ${"x".repeat(200_000)}`)).toBe(true);
  const runaway = await compilePattern("^(a+)+\\1$");
  expect(() => runaway.test(`${"a".repeat(60)}b`)).toThrow("backtracks too much");
  expect(runaway.test("aaa")).toBe(true);
});
