// Finds the tests none of whose assertions counts: each is made to fail, and the test still passes. It sits in a branch
// or a callback that never runs, or its failure is caught.
import type { SourceFile, SyntaxNode } from "../../syntax/index.js";
import { valueAssertionsOf } from "./assertions.js";
import { statusOf, type TestUnderStudy } from "./changed-tests.js";
import { broken, replace, type Splice } from "./mutants/splice.js";
import type { Suite } from "./suite.js";

function failing(node: SyntaxNode, { language }: SourceFile): Splice[] {
  return replace(node, language === "js" ? 'JSON.parse("Broken on purpose")' : 'int("Broken on purpose")');
}

/** Empty for a test with an assertion in a helper, which other tests share. */
function sabotageOf({ test, source }: TestUnderStudy): Splice[] {
  const nodes = [...new Set(valueAssertionsOf(test).map(({ code }) => code.node))];
  const isWithin = (inner: SyntaxNode, outer: SyntaxNode): boolean =>
    inner !== outer && outer.start <= inner.start && inner.end <= outer.end;
  const isReadable = source.language === "js" || source.language === "python";
  if (!isReadable || !nodes.every((node) => isWithin(node, test.code.node))) return [];
  const outermost = nodes.filter((node) => !nodes.some((other) => isWithin(node, other)));
  return outermost.flatMap((node) => failing(node, source));
}

export async function withIdleAssertions<Test extends TestUnderStudy>(
  suite: Suite,
  tests: readonly Test[],
): Promise<Test[]> {
  const tried = tests.filter((test) => sabotageOf(test).length > 0);
  if (tried.length === 0) return [];
  const splicesIn = ({ path }: SourceFile): Splice[] => {
    const all = tried.filter(({ source }) => source.path === path).flatMap(sabotageOf);
    // A subtest's assertions can be its parent's too.
    return [...new Map(all.map((splice) => [splice.start, splice])).values()];
  };
  const trial = await suite.run(new Map(tried.map(({ source }) => [source.path, broken(source, splicesIn(source))])));
  return tried.filter(({ fact }) => statusOf(fact, trial.tests) === "passed");
}
