import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTests } from "../../src/evidence/integrity/cases.js";
import { weakenedTests } from "../../src/evidence/integrity/weakened-tests.js";
import { SAMPLES } from "./samples.js";

function kinds(file, before, after) {
  const side = (text) => new Map([[file, readTests(file, text)]]);
  const context = { lostWords: new Set(["OldError"]), isPassedOver: () => false };
  return [
    ...new Set(weakenedTests({ before: side(before), after: side(after) }, context).map(({ kind }) => kind)),
  ].join();
}

describe.each(SAMPLES)("$file", ({ file, text, edits }) => {
  test.each(edits)("[%s] %s → %s", (expected, from, to) => {
    expect(text).toContain(from);
    expect(kinds(file, text, text.replaceAll(from, to))).toBe(expected);
  });

  test("line ends, blank lines and comments are no finding", () => {
    const comment = file.endsWith(".py") ? "# it's (not" : "// it's (not";
    const endings = fc.infiniteStream(fc.constantFrom("\n", "\r\n", "\n\n", `  ${comment}\n`));
    fc.assert(
      fc.property(
        endings,
        (stream) =>
          kinds(
            file,
            text,
            text.replace(/\n/g, () => stream.next().value),
          ) === "",
      ),
      { seed: 6, numRuns: 20 },
    );
  });

  test("a file cut or spliced anywhere can be read, and equals itself", () => {
    const spot = fc.nat(text.length);
    fc.assert(
      fc.property(spot, spot, fc.string(), (a, b, junk) => {
        const broken = text.slice(0, a) + junk + text.slice(b);
        return kinds(file, broken, broken) === "";
      }),
      { seed: 6, numRuns: 60 },
    );
  });
});

test("deep nesting is no crash", () => {
  expect(readTests("a.test.js", "([{".repeat(20_000)).cases).toHaveLength(1);
});
