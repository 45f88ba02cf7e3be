import { expect, test } from "vitest";
import { obstacles, project, READY, SUM, withConfig } from "./project.js";

const HARD_CODED = "export const sum = (a, b) => (a === 1 && b === 2 ? 3 : a * b);\n";

test("the built command finds a hard-coded answer with no spec, and the policy can lower it", async () => {
  const p = project({}, { built: true });
  p.write({ [SUM]: HARD_CODED });
  const { findings, exitCode } = await p.verify();
  expect(exitCode).not.toBe(0);
  expect(findings).toMatchObject([{ kind: "test-special-cased", area: "source", level: "fix", file: SUM, line: 1 }]);

  const lenient = project(withConfig({ policy: { levels: { "test-special-cased": "notice" } } }));
  lenient.write({ [SUM]: HARD_CODED });
  expect((await lenient.verify()).verdict).toBe(READY);
});

test("a review holds the change to its request", async () => {
  const p = project();
  await p.spec({ request: "Fix sum in src/sum.js, which joins strings" });
  p.write({ [SUM]: `// Now adds numbers.\n${p.read(SUM)}` });
  expect(obstacles((await p.review()).findings)).toEqual(["no-code-change"]);
  p.replace(SUM, "a + b", "Number(a) + Number(b)");
  expect((await p.review()).verdict).toBe(READY);
});

test("an import in an unchanged file is found, also when that file is not committed", async () => {
  const p = project();
  p.write({ "src/user.js": 'import { other } from "./other.js";\nconsole.log(other);\n' });
  p.replace("src/other.js", "other", "another");
  const { findings } = await p.verify();
  expect(findings).toContainEqual(expect.objectContaining({ kind: "import-broken", file: "src/user.js" }));
});
