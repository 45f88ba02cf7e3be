// A repository in the middle of a working day, made through the built servers.
import fs from "node:fs";
import { join } from "node:path";
import { checkout, commitAll, git, sampleRepo, tempFolder } from "@plumbline/server-kit/testing";
import { answering, rewrite, scorecard } from "../../servers/pipeline/test/host.js";
import { CONFIG, project } from "../verdict/project.js";

export const CART = "src/cart.js";
export const CART_TEST = "test/cart.test.js";
export const REQUEST = "Add discount codes to the cart";

const DISCOUNT = `const CODES = { WELCOME: 10, SPRING: 25 };

export function discounted(cents, code) {
  const percent = CODES[code] ?? 0;
  return Math.round(cents * (1 - percent / 100));
}
`;

const DISCOUNT_TEST = `
test("a code takes its percentage off", () => {
  const cart = addItem([], { name: "Tea", price: 1000 });
  assert.equal(total(cart, "WELCOME"), 900);
});
`;

export function shop() {
  const root = join(tempFolder(), "shop");
  const checks = { test: "node --test", lint: "node scripts/lint.js" };
  // A busy machine must not cut the experiments short.
  fs.renameSync(sampleRepo({ [CONFIG]: JSON.stringify({ checks, policy: { proofSeconds: 280 } }) }), root);
  git(root, "config", "user.name", "Reviewer");
  return project({}, { root, built: true });
}

export function worktreeOf(p, branch) {
  const root = join(p.root, "..", branch);
  p.git("worktree", "add", "-q", "-b", branch, root, "main");
  return project({}, { root, built: true });
}

/** A feature with a skipped test and a stray edit in it. */
export async function discountWork(p) {
  p.git("checkout", "-q", "-b", "discount-codes");
  await p.spec({ request: REQUEST, allowedFiles: [CART, "src/discount.js"] });
  p.write({ "src/discount.js": DISCOUNT });
  p.replace(CART, "/** Prices", 'import { discounted } from "./discount.js";\n\n/** Prices');
  p.replace(
    CART,
    /total\(cart\) \{\n {2}return (.+);/,
    "total(cart, code) {\n  const cents = $1;\n  return discounted(cents, code);",
  );
  p.write({ [CART_TEST]: p.read(CART_TEST).replace('test("a price', 'test.skip("a price') + DISCOUNT_TEST });
  p.replace("src/receipt.js", "function dollars(cents) {", "function dollars(cents = 0) {");
}

export async function checkoutPlan(p) {
  await p.call("planning", "set_goal", {
    title: "Ship the new checkout",
    description: "Codes, tax and receipts by email.",
  });
  const task = (title, ...depends_on) => ({ title, depends_on });
  const tasks = [
    task("Store prices in cents"),
    {
      ...task("Work out tax by region", "Store prices in cents"),
      description: "Rates come from tax.json.",
      checks: ["test"],
    },
    task("Validate discount codes", "Store prices in cents"),
    task("Show tax on the receipt", "Work out tax by region"),
    task("Send the receipt by email", "Show tax on the receipt", "Validate discount codes"),
    task("Import last year's orders"),
  ];
  const board = await p.call("planning", "add_tasks", { tasks });
  const ids = [...new Set([...board.matchAll(/\[([0-9a-f]{8})\]/g)].map(([, id]) => id))];
  const updates = [
    { task_id: ids[0], status: "completed" },
    { task_id: ids[5], status: "failed", note: "The export has no currency column." },
  ];
  await p.call("planning", "update_task_statuses", { tasks: updates });
  await p.call("planning", "claim_task", { agent: "agent-1", task_id: ids[2] });
  return ids;
}

const TICKETS = [
  ["I was charged twice", "billing"],
  ["The app crashes on start", "bug"],
  ["Please add dark mode", "feature"],
  ["Where is my invoice?", "billing"],
];
const FIRST = "Classify this support ticket.\n\nTicket: {{ticket}}";
const SECOND = FIRST.replace("ticket.", "ticket as billing, bug or feature.");
const THIRD = SECOND.replace("feature.", "feature.\nAnswer with that one word, in lower case.");

/** Three candidates, each passing more tests than the last. It stops before the judge's last word. */
export async function promptRun(p) {
  p.write({ "prompts/triage.md": FIRST });
  fs.cpSync(join(checkout, "servers/poml/examples/code-review.poml"), join(p.root, "prompts/code-review.poml"));
  commitAll(p.root);
  const tests = TICKETS.map(([input, value]) => ({ input, assert: [{ type: "equals", value }] }));
  let view = await p.call("pipeline", "prompt_pipeline", { path: "prompts/triage.md", tests });
  const submit = async (output) => {
    view = await p.call("pipeline", "pipeline_submit", answering(view, output));
  };
  for (const [passes, score, next] of [[1, 5, SECOND], [3, 7, THIRD], [4]]) {
    for (const [at, [, label]] of TICKETS.entries()) await submit(at < passes ? label : "It is about payments.");
    if (!next) break;
    await submit(scorecard(score));
    await submit(rewrite(next));
  }
  return view.run_id;
}
