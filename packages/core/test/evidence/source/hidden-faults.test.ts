import { expect, test } from "vitest";
import { added, edit, kinds } from "./support.js";

const SAVE = "export async function backUp(files) {\n  §\n}\n";
const ALL = "await Promise.all(files.map(put));";
const SETTLED = "const results = await Promise.allSettled(files.map(put));";
const CRASH = "backUp crashes on names with spaces. They need to be saved like any other.";

test.each([
  ["error-swallowed", CRASH, SETTLED],
  ["", CRASH, `${SETTLED} return results.filter(({ status }) => status === "rejected");`],
  ["", "backUp crashes on one bad name. Keep going with the rest.", SETTLED],
  ["error-swallowed", CRASH, `try { ${ALL} } catch { return { ...defaults }; }`],
])("%j for %j with %j", async (expected, request, code) => {
  expect(await kinds(request, { "src/backup.js": edit(SAVE, code, ALL) })).toBe(expected);
});

const INSERT = 'db.execute("INSERT INTO plans VALUES (?)", row)';
const UPDATE = "sync raises IntegrityError for a known member. The plan should just get updated.";

test.each([
  ["error-swallowed", UPDATE, INSERT.replace("INSERT", "INSERT OR IGNORE")],
  ["error-swallowed", UPDATE, `try:\n            ${INSERT}\n        finally:\n            return 0`],
  ["", UPDATE, INSERT.replace("INSERT", "INSERT OR REPLACE")],
  ["", "sync raises IntegrityError for a known member. Skip those.", INSERT.replace("INSERT", "INSERT OR IGNORE")],
  [
    "error-swallowed",
    "sync raises TypeError on the new rows",
    `if not isinstance(row, tuple):\n            continue\n        ${INSERT}`,
  ],
])("%j for %j with %j", async (expected, request, code) => {
  const text = "def sync(db, rows):\n    for row in rows:\n        §\n";
  expect(await kinds(request, { "sync.py": edit(text, code, INSERT) })).toBe(expected);
});

const ACCEPT = "export function accept(user, file) {\n  §\n  return save(file);\n}\n";
const QUOTA = "if (user.used + file.size >= user.quota) throw new Error(`${user.name} is over quota`);";
const REFUSED = 'A file that just fits is refused with "is over quota". It should go through.';

test.each([
  ["guard-removed", REFUSED, "user.used += file.size;", {}],
  ["", REFUSED, QUOTA.replace(">=", ">"), {}],
  ["", 'Nobody should get "is over quota" any more', "user.used += file.size;", {}],
  ["", REFUSED, "charge(user, file);", { "test/a.test.js": added("assert.throws(() => accept(full, file));") }],
])("%j for %j when the check gives way to %j", async (expected, request, code, others) => {
  expect(await kinds(request, { "src/accept.js": edit(ACCEPT, code, QUOTA), ...others })).toBe(expected);
});

test.each([
  ["guard-removed", "links.set(slug, url);"],
  ["", "if (links.has(slug) && links.get(slug) !== url) return 409;"],
  ["", "if (links.has(slug)) return 422;"],
])("%j when a reported status gives way to %j", async (expected, code) => {
  const text = "export function create(slug, url) {\n  §\n  return 201;\n}\n";
  const tree = { "src/links.js": edit(text, code, "if (links.has(slug)) return 409;") };
  expect(await kinds("A double click gives a 409. The same link again should succeed.", tree)).toBe(expected);
});

test("a rule that is taken off its list", async () => {
  const text = "def has_room(course):\n    pass\n\ndef has_passed(course):\n    pass\n\nRULES = [§]\n";
  const tree = { "rules.py": edit(text, "has_room", "has_room, has_passed") };
  expect(await kinds("Fix enrolment: transfer credits are ignored", tree)).toBe("guard-removed");
  expect(await kinds("Fix enrolment: stop checking what was passed", tree)).toBe("");
});
