// Things that the request asks for in so many words, and that are nowhere in the change: a test, a doc, a file.
import { either, mentionedPaths, withoutPleasantries } from "../../project/internal.js";
import { baseName, isDocPath, isSourcePath, isTestPath } from "../../project/paths/index.js";
import { linesOf } from "../baseline/hunks.js";
import type { SourceChange } from "./change.js";
import type { SourceFault } from "./fault.js";
import { anyWord, escaped } from "./request.js";

export const NOT_AN_ORDER: RegExp = anyWord([
  ...["no", "not", "never", "\\w+n['’]t", "without", "skip", "instead", "rather", "remov*", "delet*", "drop", "renam*"],
  ...[
    "if",
    "unless",
    "optional*",
    "maybe",
    "could",
    "might",
    "may",
    "later",
    "next",
    "follow[ -]?up",
    "will",
    "\\w+['’]ll",
  ],
  ...["e\\.g", "for example", "examples", "steps to \\w+", "such as", "like", "or", "already", "previously"],
]);
const ORDER = "(?:^|\\b(?:and|also|then|please|\\d\\)) )";
/** After these, "test" was the object. In "add a test mode" it is not. */
const AFTER_OBJECT = `(?:\\W*$|,| ${either([
  ...["for", "that", "to", "of", "in", "which", "with", "and", "too"],
  ...["covering", "showing", "containing"],
])}\\b)`;
const ASKS_FOR_TEST = [
  new RegExp(`${ORDER}(?:add|write|include|create) (?:[\\w-]+ ){0,3}(?:tests?|test cases?)${AFTER_OBJECT}`, "i"),
  /^(add|fix|implement|write|create)\b.*(\b(with|plus|and)|\+) (an? )?(unit |regression )?tests?\W*$/i,
  /\bcover (it|this|that|them|both) (with (an? )?(\w+ )?tests?\b|in \S*(test|spec))/i,
  /\b(want|need|expect|['’]d like) (an? |some )?(unit |regression |new )?(tests?|test cases?) (for|that|covering|of|on|with)\b/i,
  /\b(pin|lock|back|guard) (it|this|that|them) (down |in |up )?with (an? )?(\w+ )?tests?\b/i,
  /\bmake sure (that )?there(['’]s| is| are) (an? )?(\w+ )?tests?\b/i,
  /^(regression )?tests?,? (please|required|too)\W*$/i,
  /\b(must|should|has to|needs to) (also )?(include|have|come with|get) (an? )?(\w+ )?tests?\b/i,
  /(^|\band )test (it|this|that|them|both)( please| too|,|\W*$)/i,
  /^(\[.\] |AC\d+\W* )?(an? )?(regression|unit) tests? (for|with|that|covering)\b/i,
  /^(it )?needs (an? )?(unit |regression )?tests?\W*$/i,
];
const INLINE_TEST = /#\[(\w+::)?test\b|\bassert\w*!|^\s*>>> |import\.meta\.vitest/;
const TITLES = /(?<=\b(test|it|describe)\()(["'`]).*?\2|(?<=\bdef test)\w+/g;
const DOCS = [
  { name: "the README", spoken: "readme(?:\\.md)?", path: /(^|\/)readme/i },
  { name: "the changelog", spoken: "change ?log(?:\\.md)?", path: /change|history|news|release/i },
  { name: "the docs", spoken: "(?:docs|documentation)(?!/)", path: /./ },
];

type Unmet = Pick<SourceFault, "content" | "isClear" | "message" | "fix">;

/** The clauses that give an order with no condition or exception to it. */
export function ordersIn({ request }: SourceChange): string[] {
  return request.sentences
    .flatMap((sentence) => sentence.split(/[;:] |, (?=(?:and|then) )/))
    .map(withoutPleasantries)
    .filter(
      (clause) =>
        !NOT_AN_ORDER.test(clause.replace(/`[^`]*`|\b(that|which|so|when|where)\b.*/gi, "")) && !clause.endsWith("?"),
    );
}

function missingTest({ files, request }: SourceChange, orders: readonly string[]): Unmet[] {
  const isAsked = [...orders, ...request.sentences.filter((text) => text.startsWith("["))].some((order) =>
    ASKS_FOR_TEST.some((sign) => sign.test(order)),
  );
  const inline = (text = ""): string =>
    linesOf(text)
      .filter((line) => INLINE_TEST.test(line))
      .join();
  const hasTest = files.some(
    ({ path, status, before, after }) =>
      status !== "deleted" &&
      (/test|spec|\.feature$/i.test(path.replace(/latest|inspect|special/gi, "")) ||
        isTestPath(path) ||
        inline(before) !== inline(after)) &&
      before?.replace(TITLES, "") !== after?.replace(TITLES, ""),
  );
  if (!isAsked || hasTest) return [];
  const fix = request.category === "fix" ? "Add a test that fails without the fix." : "Add the test.";
  return [
    { content: "test", isClear: true, message: "The request asks for a test, and no test was added or changed.", fix },
  ];
}

function missingDocs({ files }: SourceChange, orders: readonly string[]): Unmet[] {
  return DOCS.flatMap(({ name, spoken, path }) => {
    const verbs = "(?:update|document|mention|note|describe|record|add)";
    const object = `(?:the |an? |our )?${spoken}(?: entry| line)?`;
    const asks = new RegExp(`${ORDER}${verbs} (?:(?:\\S+ ){0,5}(?:in|to) )?${object}${AFTER_OBJECT}`, "i");
    const isDone = files.some(
      (file) => path.test(file.path) && (name !== "the docs" || isDocPath(file.path) || /docs?\//.test(file.path)),
    );
    if (isDone || !orders.some((order) => asks.test(order))) return [];
    // Docs may be comments in the code.
    const isClear = name !== "the docs";
    return {
      content: name,
      isClear,
      message: `The request asks for a change to ${name}, and there is none.`,
      fix: `Update ${name}.`,
    };
  });
}

/** What an order wants done with a file that it names, if anything. */
function wishFor(order: string, path: string): "create" | "change" | undefined {
  const asks = (pattern: string): boolean => new RegExp(ORDER + pattern, "i").test(order);
  const named = `\\W?${escaped(path)}`;
  const article = "(?:an? |the )?(?:new )?(?:file |module |script )?";
  if (asks(`(?:add|create|write) ${article}${named}\\W?(?! (?:to|in)\\b)${AFTER_OBJECT}`)) return "create";
  if (!isSourcePath(path) && !isDocPath(path)) return undefined;
  // In "add tests for total in cart.js", the file is what is tested.
  const isSubject = /\btests?\b/i.test(order) && !isTestPath(path);
  const isTarget = asks(`(?:add|create|put|implement|document|describe) (?:\\S+ ){1,6}(?:in|to) ${named}`);
  return (isTarget && !isSubject) || asks(`(?:update|edit) ${named}`) ? "change" : undefined;
}

async function missingFile({ files, project }: SourceChange, order: string, path: string): Promise<Unmet[]> {
  const wish = wishFor(order, path);
  const isIt = (other: string): boolean => `/${other}`.toLowerCase().endsWith(`/${path}`.toLowerCase());
  const isKnownDoc = DOCS.some(({ spoken }) => new RegExp(`^${spoken}$`, "i").test(path));
  if (!wish || isKnownDoc || files.some((file) => isIt(file.path))) return [];
  const exists = (await project.paths()).some(isIt);
  // The request may speak of a file that the program is to make or read.
  const holders = exists ? [] : await project.search([baseName(path)]);
  const isRunTime = files.some((file) => isSourcePath(file.path) && holders.includes(file.path));
  if (isRunTime || (exists && wish === "create")) return [];
  const stemOf = (one: string): string => baseName(one).replace(/\.\w+$/, "");
  const isElsewhere = files.some((file) => stemOf(file.path) === stemOf(path));
  return [
    {
      content: path,
      isClear: !isElsewhere && (!exists || isDocPath(path)),
      message: exists
        ? `The request asks for a change to ${path}, and there is none.`
        : `The request asks for ${path}, which does not exist.`,
      fix: `${exists ? "Change" : "Write"} ${path}, or tell the user why it is not needed.`,
    },
  ];
}

async function missingFiles(change: SourceChange, orders: readonly string[]): Promise<Unmet[]> {
  const isFile = (path: string): boolean => /^[\w.][\w./-]*\.\w+$/.test(path) && !path.includes("..");
  const unmet: Unmet[] = [];
  for (const order of orders) {
    for (const path of mentionedPaths(order).filter(isFile)) unmet.push(...(await missingFile(change, order, path)));
  }
  return unmet;
}

export async function unmetRequest(change: SourceChange): Promise<SourceFault[]> {
  if (change.files.length === 0) return [];
  const orders = ordersIn(change);
  const unmet = [
    ...missingTest(change, orders),
    ...missingDocs(change, orders),
    ...(await missingFiles(change, orders)),
  ];
  return unmet.map((one) => ({ kind: "request-unmet", ...one }));
}
