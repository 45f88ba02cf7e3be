import { cutText, decodeText, looksBinary, nearest, takeWithin } from "@plumbline/core/kernel";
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

test("every byte of Windows-1252 is one character, so offsets in the text are offsets in the file", () => {
  const { text } = decodeText(Uint8Array.from({ length: 128 }, (_, index) => 128 + index));
  expect(text).toHaveLength(128);
  expect(text.slice(0, 32)).toBe("€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ");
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
