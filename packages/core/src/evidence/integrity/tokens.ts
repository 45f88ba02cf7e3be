// Just enough of each language's syntax to tell code from comments and strings, and to see its brackets. A real
// parser for each would weigh megabytes, and would give up on the half-written files that this must read too.

export type Language = "js" | "python" | "go" | "rust" | "jvm";

export interface Token {
  /** A string is in double quotes and a number in its plain form, however they were written. A group is its opener. */
  text: string;
  kind: "word" | "literal" | "mark" | "group";
  startsLine: boolean;
  /** Absent for a token that stands in no file. */
  line?: number;
  /** What a group's brackets hold. In Python an indented block is a `{` group, and a line ends in `;`. */
  inner: Token[];
}

const LANGUAGES: readonly [RegExp, Language][] = [
  [/\.[cm]?[jt]sx?$/, "js"],
  [/\.py$/, "python"],
  [/\.go$/, "go"],
  [/\.rs$/, "rust"],
  [/\.(java|kt|cs)$/, "jvm"],
];
const QUOTED = String.raw`"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*'`;
const STRINGS: Readonly<Record<Language, string>> = {
  js: QUOTED,
  python: String.raw`[rbfuRBFU]{0,2}(?:"""(?:[^\\]|\\[^])*?"""|'''(?:[^\\]|\\[^])*?'''|${QUOTED})`,
  go: `${QUOTED}|\`[^\`]*\``,
  rust: String.raw`b?r(?<hashes>#*)"[^]*?"\k<hashes>|b?"(?:[^"\\]|\\[^])*"|b?'(?:[^'\\\n]|\\[^'\n]{0,9}|\\')'`,
  jvm: `"""[^]*?"""|@"(?:[^"]|"")*"|${QUOTED}`,
};
const REGEX_LITERAL = /\/(?![/*>])(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\/[a-z]*/y;
const CONSTANTS = new Set(["true", "false", "null", "undefined", "NaN", "True", "False", "None", "nil"]);
const CLOSERS: Readonly<Record<string, string>> = { ")": "(", "]": "[", "}": "{" };
const MAX_DEPTH = 200;

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(([pattern]) => pattern.test(path))?.[1];
}

function lexer(language: Language): RegExp {
  const comment = language === "python" ? String.raw`#.*|\\\n` : String.raw`//.*|/\*[^]*?(?:\*/|$)`;
  return new RegExp(
    String.raw`(?<space>\s+)|(?<comment>${comment})|(?<string>${STRINGS[language]})|(?<number>\d(?:(?<!0x\w*)[eE][-+]|\w|\.(?!\.|[a-z_]{2}))*|\.\d+(?<!\w\.\d+))|(?<word>[\p{L}_$][\p{L}\p{N}_$]*)|[=!]==?|[<>:]=|=>|->|\+\+|--|&&|\|\||::|\?\.|[^]`,
    "yu",
  );
}

function stringText(written: string): string {
  const [, prefix = "", quote, content = ""] =
    /^([a-z]*)#*("""|'''|["'`])(.*)\2#*$/is.exec(written.replace(/^@/, "")) ?? [];
  // A formatter also rewrites the code inside a template.
  const plain = content.replace(/\\(["'`])/g, "$1").replace(/\n\s*/g, "\n");
  const isTemplate = (quote === "`" && plain.includes("${")) || /f/i.test(prefix);
  const settled = isTemplate
    ? plain.replace(/\{.*\}/s, (code) => code.replaceAll("'", '"').replace(/[\s(),]/g, ""))
    : plain;
  return `${/b/i.test(prefix) ? "b" : ""}"${settled}"`;
}

function numberText(written: string): string {
  const plain = written.replaceAll("_", "").toLowerCase();
  if (plain.endsWith("j")) return `${numberText(plain.slice(0, -1))}j`;
  return plain.length > 15 || Number.isNaN(Number(plain)) ? plain : String(Number(plain));
}

/** The end of the JavaScript template that starts at `start`. Templates and strings may nest in its `${}`. */
function templateEnd(text: string, start: number): number {
  const inText = /\\.|`|\$\{/gs;
  const inCode = new RegExp(`${QUOTED}|[{}\`]`, "g");
  const open = ["`"];
  let at = start + 1;
  while (open.length > 0) {
    const pattern = open.at(-1) === "`" ? inText : inCode;
    pattern.lastIndex = at;
    const [found] = pattern.exec(text) ?? [];
    if (!found) return text.length;
    at = pattern.lastIndex;
    if (found === "}" || (found === "`" && pattern === inText)) open.pop();
    else if (/^(\$?\{|`)$/.test(found)) open.push(found);
  }
  return at;
}

function mayStartRegex(previous: Token | undefined): boolean {
  return !previous || (previous.kind === "mark" && previous.text !== "<") || previous.text === "return";
}

/** A file as nested groups of tokens, without comments and layout. Unbalanced brackets do no harm. */
export function tokenize(source: string, language: Language): Token[] {
  const text = source.replace(/\r\n?/g, "\n");
  const pattern = lexer(language);
  const top: Token[] = [];
  const open: { tokens: Token[]; opener: string; indent?: number }[] = [{ tokens: top, opener: "", indent: 0 }];
  let startsLine = true;
  let line = 1;
  let nextBreak = text.indexOf("\n");

  const current = (): Token[] => open.at(-1)?.tokens ?? top;
  const push = (kind: Token["kind"], tokenText: string, indent?: number): void => {
    const token: Token = { text: tokenText, kind, startsLine, line, inner: [] };
    current().push(token);
    startsLine = false;
    if (kind === "group" && open.length < MAX_DEPTH) open.push({ tokens: token.inner, opener: tokenText, indent });
  };
  const beginPythonLine = (indent: number): void => {
    if (indent > (open.at(-1)?.indent ?? 0)) push("group", "{", indent);
    else {
      while (indent < (open.at(-1)?.indent ?? 0)) open.pop();
      push("mark", ";");
    }
  };

  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    for (; nextBreak !== -1 && nextBreak < match.index; nextBreak = text.indexOf("\n", nextBreak + 1)) line++;
    const { space, comment, string, number, word } = match.groups ?? {};
    if (space !== undefined || comment !== undefined) {
      startsLine ||= space?.includes("\n") ?? false;
      continue;
    }
    if (language === "python" && startsLine) {
      if (open.at(-1)?.indent !== undefined) beginPythonLine(match.index - text.lastIndexOf("\n", match.index) - 1);
      startsLine = false;
    }
    const [written] = match;
    const previous = current().at(-1);
    REGEX_LITERAL.lastIndex = match.index;
    if (string !== undefined && language === "python" && previous?.text.endsWith('"')) {
      previous.text = previous.text.slice(0, -1) + stringText(string).replace(/^b?"/, "");
    } else if (string !== undefined) push("literal", stringText(string));
    else if (number !== undefined) push("literal", numberText(number));
    else if (word !== undefined) push(CONSTANTS.has(word) ? "literal" : "word", word);
    else if ("([{".includes(written)) push("group", written);
    else if (written in CLOSERS) {
      const depth = open.findLastIndex(({ opener, indent }) => opener === CLOSERS[written] && indent === undefined);
      if (depth > 0) open.length = depth;
      startsLine = false;
    } else if (written === "`" && language === "js") {
      pattern.lastIndex = templateEnd(text, match.index);
      push("literal", stringText(text.slice(match.index, pattern.lastIndex)));
    } else if (written === "/" && language === "js" && mayStartRegex(previous) && REGEX_LITERAL.test(text)) {
      push("literal", text.slice(match.index, REGEX_LITERAL.lastIndex));
      pattern.lastIndex = REGEX_LITERAL.lastIndex;
    } else push("mark", written === "?." ? "." : written);
  }
  return top;
}
