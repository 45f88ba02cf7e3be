import { expect, test } from "vitest";
import { added, kinds } from "./support.js";

const before = "const RATE = 7;\nexport function fee(hours) { return hours * RATE; }\n";
const declared = `export const TOP = 90;\n${before}`;

test.each([
  ["Limit the fee to 90", declared, "code-unused"],
  ["Limit the fee to 90", declared.replace("hours * RATE", "Math.min(TOP, hours * RATE)"), ""],
  ["Export the limit of 90 as a constant", declared, ""],
])("a limit that only tests read: %s %s", async (request, after, found) => {
  const tree = { "src/fee.js": [before, after], "test/fee.test.js": added("expect(TOP).toBe(90);") };
  expect(await kinds(request, tree)).toBe(found);
});
