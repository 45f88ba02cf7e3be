import { type Budget, limitExceeded } from "../budget.js";
import { COMPONENTS } from "../components/catalog.js";
import { Interrupt, Reporter } from "../diagnostics.js";
import { LIMITS } from "../kernel.js";
import { type ElementNode, isBlank, newElement, type PomlDocument, type SyntaxNode } from "./nodes.js";
import { Scanner } from "./scanner.js";
import { TreeBuilder } from "./tags.js";

const PROLOGUE = /\s*<\?xml\s[^>]*\?>\n?/y;

interface ParseSettings {
  ownTags?: readonly string[] | undefined;
  ignoreWarnings?: readonly string[] | undefined;
}

/** Never throws: what is wrong with the source is in `findings`. */
export function parseDocument(
  text: string,
  file: string,
  budget: Budget,
  { ownTags = [], ignoreWarnings }: ParseSettings = {},
): PomlDocument {
  const source = { file, text: text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n") };
  const reporter = new Reporter();
  reporter.ignore(ignoreWarnings);
  const scanner = new Scanner(source, reporter, budget);
  const builder = new TreeBuilder(scanner, ownTags);
  let top: SyntaxNode[] = [];
  try {
    try {
      if (text.length > LIMITS.pomlSourceBytes)
        throw limitExceeded(`the source is over ${LIMITS.pomlSourceBytes} characters`);
      scanner.take(PROLOGUE);
      budget.timed(() => builder.build());
      top = builder.top;
    } catch (thrown) {
      reporter.caught(scanner.at(), thrown);
    }
  } catch (thrown) {
    if (!(thrown instanceof Interrupt)) throw thrown;
  }
  const plain = !top.some(isElement);
  return {
    source,
    root: rootOf(top, plain, scanner),
    plain,
    fileUsers: builder.fileUsers,
    findings: reporter.findings,
  };
}

function isElement(node: SyntaxNode | undefined): node is ElementNode {
  return typeof node === "object" && node.kind === "element";
}

function rootOf(top: SyntaxNode[], plain: boolean, scanner: Scanner): ElementNode {
  const [only, ...more] = top.filter((node) => !isBlank(node));
  if (isElement(only) && more.length === 0 && !only.component.directive) return only;
  const attributes = plain ? [{ ...scanner.at(0), name: "syntax", value: ["text"] }] : [];
  return { ...newElement("poml", COMPONENTS.Text, scanner.at(0)), attributes, children: top };
}
