import { describe, expect, test } from "vitest";
import { purposeOf } from "../../../src/project/request/purpose.js";
import { edit, kinds, read } from "./support.js";

test.each([
  ["fix", "The feed only shows the first day. Show the whole week. Add a test."],
  ["fix", "The export dies on long titles. Get those working."],
  ["feature", "Rows should be sorted by age. Cover it with a test."],
  ["feature", "Add a hook that does nothing by default"],
  ["testing", "Add a test that a job stays queued when sending fails"],
  ["testing", "test(queue): pin the order. It was broken once."],
  ["refactor", "Extract a helper, since the copy is wrong too"],
  ["testing", "The discount has no tests. Add some that show it never goes below zero."],
  ["testing", "Tide.overlaps is barely tested. Please cover both ends."],
  ["fix", "Any trip past midnight gets negative hours. See tests/test_trips.py."],
  ["fix", "Open an empty cart.\nExpected: 0 items\nActual: NULL items"],
  ["unknown", ""],
])("the work is a %s for %j", (category, request) => {
  expect(purposeOf(request).category).toBe(category);
});

describe("a list in the request", () => {
  const SOURCE = "export function admit(guest) {\n  §\n  return true;\n}\n";
  const AGE = 'if (guest.age < 18) throw new Error("too young");';
  const BAN = 'if (guest.banned) throw new Error("banned");';
  const BAGS = 'if (guest.grams > 25_000) throw new Error("too heavy");';
  const tree = (...rules) => ({ "src/door.js": edit(SOURCE, rules.join("\n  ")) });

  test.each([
    "Make admit refuse guests under 18, banned guests, and luggage above 25 kilos.",
    "Make admit refuse:\n- guests under 18\n- banned guests\n- luggage above 25 kilos",
    "Make admit refuse guests under 18 or banned. Also refuse luggage above 25 kilos, because the lift is small.",
    "Door rules\r\n[ ] refuse an age under 18\r\n[ ] refuse the banned\r\n[ ] refuse luggage above 25 kilos\r\nAdd them.",
  ])("%j", async (request) => {
    const [fault] = await read(request, tree(AGE, BAN));
    expect(fault).toMatchObject({ kind: "request-unmet", isClear: true });
    expect(fault.message).toContain("luggage above 25 kilos");
    expect(await kinds(request, tree(AGE, BAN, BAGS))).toBe("");
  });

  test.each([
    "Make admit refuse guests under 18, refuse banned guests, and keep the 25 kilo rule as it is.",
    "Make admit refuse some guests, such as those under 18, the banned, and those with 25 bags.",
  ])("%j asks for no third thing", async (request) => {
    expect(await kinds(request, tree(AGE, BAN))).toBe("");
  });

  test("a part in mere words is only a notice where no test names the others", async () => {
    const request = "Make admit refuse guests under 18, banned guests, and anyone carrying weapons.";
    expect(await kinds(request, tree(AGE, BAN))).toBe("request-unmet?");
  });
});

describe("two functions that the request names", () => {
  const source = (second) => `def push(item):\n    §\n    rows.append(item)\n\ndef insert(item):\n    ${second}\n`;
  const GUARD = "if item is None: raise ValueError(item)";

  test.each([
    ["request-unmet", "Make push and insert refuse None", "rows.insert(0, item)"],
    ["", "Make push and insert refuse None", "push(item)"],
    ["", "Make push refuse None. Leave push and insert in this file.", "rows.insert(0, item)"],
  ])("%j for %j with %j", async (expected, request, second) => {
    expect(await kinds(request, { "rows.py": edit(source(second), GUARD) })).toBe(expected);
  });
});
