import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { type Figure, ours, startServer, tempRepo, writeFiles } from "../harness/index.js";

const slug = (method: string): string => `export const slug = (text) => text.toLowerCase().${method}(" ", "-");\n`;
const TESTS = `import assert from "node:assert";
import test from "node:test";
import { slug } from "../src/slug.js";
test("one space", () => assert.equal(slug("A b"), "a-b"));
`;

/** What a small fix costs an agent that does as promptpilot's instructions say, with brief results. */
export default async function ceremony(): Promise<Figure[]> {
  const cwd = tempRepo({
    "package.json": JSON.stringify({ type: "module", scripts: { test: "node --test" } }),
    "src/slug.js": slug("replace"),
    "test/slug.test.js": TESTS,
  });
  const server = await startServer(ours("promptpilot", "--results", "brief"), { cwd });
  const request = "Fix slug in src/slug.js so that it replaces every space";
  const results = [
    await server.call("create_task_spec", { request, allowedFiles: ["src/slug.js"] }),
    await server.call("record_baseline", { runChecks: true }),
  ];
  writeFiles(cwd, {
    "src/slug.js": slug("replaceAll"),
    "test/slug.test.js": `${TESTS}test("two spaces", () => assert.equal(slug("a b c"), "a-b-c"));\n`,
  });
  const review = (await server.call("review_implementation", { runChecks: true })) as { verdict: string };
  await server.close();
  if (review.verdict !== "ready-for-human-review") throw new Error(`The fix is not ready: ${JSON.stringify(review)}`);

  const texts = [...results, review].map((result) => JSON.stringify(result));
  const name = `a small fix through promptpilot, in ${texts.length} calls`;
  return [{ name, value: countTokens(texts.join("\n")), unit: "tokens", atMost: 1_500 }];
}
