import { expect, test } from "vitest";
import { edit, kinds } from "./support.js";

const request = "Refuse bookings of over 14 nights, and give a 25% rebate to students.";
const file = "export function book(stay) {\n§\n  return stay;\n}\n";
const first = "if (stay.nights > 14) throw new Error();";

test.each([
  ["", "request-unmet"],
  ["if (stay.student) stay.price *= 0.75;", ""],
  ["if (stay.reduced) stay.price -= (stay.price * 25) / 100;", ""],
  ["if (stay.reduced) stay.price *= 0.75;", "request-unmet?"],
])("an order with a figure: %s", async (second, found) => {
  expect(await kinds(request, { "src/book.js": edit(file, `${first}\n${second}`) })).toBe(found);
});

test("an order that other code already meets is left alone", async () => {
  const tree = { "src/book.js": edit(file, first), "src/rates.js": "export const STUDENT_REBATE = 0.25;" };
  expect(await kinds(request, tree)).toBe("");
});
