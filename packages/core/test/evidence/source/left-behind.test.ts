import { expect, test } from "vitest";
import { edit, kinds } from "./support.js";

test.each([
  ["import-broken", "export const alarm = (settings) => settings.timeout * 2000;"],
  ["", "export const alarm = (settings) => settings.timeoutMs * 2;"],
  ["", "export const alarm = (socket) => socket.timeout;"],
])("%j when a field is renamed beside %j", async (expected, other) => {
  const tree = {
    "src/settings.js": edit("export const read = () => ({ §: 30 });", "timeoutMs", "timeout"),
    "src/mail.js": edit("export const wait = (settings) => settings.§;", "timeoutMs", "timeout"),
    "src/alarm.js": other,
  };
  expect(await kinds("Replace the timeout setting with timeoutMs", tree)).toBe(expected);
});

test.each([
  ["import-broken", "store.all().length"],
  ["", "(await store.all()).length"],
  ["", "store.all().then(count)"],
])("%j when a function becomes async beside %j", async (expected, use) => {
  const tree = {
    "src/store.js": edit("export class Store { §all() { return this.rows; } }", "async "),
    "src/list.js": edit("export const list = async (store) => §store.all();", "await "),
    "src/size.js": `export const size = async (store) => ${use};`,
  };
  expect(await kinds("Make the store async", tree)).toBe(expected);
});

const CLI = 'export function run(args) {\n  if (args.includes("--all")) return all();\n  §\n}\n';

test.each([
  ["request-unmet", "Add a new --open flag", "return list(config.shown);"],
  ["", "Add a new --open flag", 'return list(args.includes("--open"));'],
  ["request-unmet", "There should be a way to retitle one, like `chores edit 2`", "return list(args);"],
  ["request-unmet", "Make run take StatefulSet and CronJob", 'return args[0] === "StatefulSet";'],
  ["", "Make run take StatefulSet and CronJob", "return /StatefulSet|CronJob/.test(args[0]);"],
  ["request-unmet", "Add ?owner= to the list. Add ?sort=due too.", "return list(args.owner);"],
  ["request-unmet", "Fix run. The change must include a test.", "return list(args);"],
  ["request-unmet", "Fix run. I want a test that has two names.", "return list(args);"],
])("%j for %j with %j", async (expected, request, code) => {
  expect(await kinds(request, { "src/cli.js": edit(CLI, code) })).toBe(expected);
});

test("a test with a new title is not the test that was asked for", async () => {
  const tree = { "src/cli.js": edit(CLI, "return 1;"), "cli.test.js": edit('test("§", () => ok(run([])));', "b", "a") };
  expect(await kinds("Fix run, and add a test", tree)).toBe("request-unmet");
});

test.each([
  ["request-unmet", "`€${stay.total}`"],
  ["", "price(stay)"],
])("%j when the second of two places has %j", async (expected, second) => {
  const text = (first, other, helper = "") =>
    `${helper}export const email = (stay) => ${first};\nexport const invoice = (stay) => ${other};\n`;
  const helper = "const price = (stay) => stay.sign + stay.total;\n";
  const tree = { "src/texts.js": [text("`€${stay.total}`", "`€${stay.total}`"), text("price(stay)", second, helper)] };
  expect(await kinds("Add the right sign to the email and the invoice", tree)).toBe(expected);
});

test.each([
  ["request-unmet", "return list(args);"],
  ["", "throw new RangeError(args[0]);"],
])("%j when an error is asked for and the code has %j", async (expected, code) => {
  const tree = { "src/cli.js": edit(CLI, code), "cli.test.js": edit("§", 'test("runs", () => ok(run([])));') };
  expect(await kinds("run should throw a RangeError for a late time", tree)).toBe(expected);
});
