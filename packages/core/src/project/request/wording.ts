import { BARE_FILE, EXTENSION, LIMIT, NO_NAME, PLEASANTRY, PRODUCT_NAME, SOURCE_FOLDER } from "./words/names.js";

const ANALYSED_CHARS = 8_000;
const MAX_WORD_CHARS = 300;
const SPELLINGS_OF_NAMES = [
  /`([\w$.]+)(?:\(\))?`/,
  /\b([A-Za-z_$][\w$]{1,80})\(/,
  /\b(\w{0,40}(?:[a-z][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z])\w{0,40})\b/,
];
const NAME_FROM_CODE = new RegExp(SPELLINGS_OF_NAMES.map(({ source }) => source).join("|"), "g");

/** The labels of Conventional Commits, which people also put on issues and requests. */
const LABELS = [
  ...["fix", "bugfix", "hotfix", "bug", "feat", "feature", "refactor", "perf", "docs", "doc", "test", "tests"],
  ...["chore", "build", "ci", "style", "types", "deps"],
];
const LABEL = new RegExp(`^\\s*(${LABELS.join("|")})(?:\\(([^()\\n]{0,80})\\))?!?: *`, "i");
const BRACKETED_LABEL = new RegExp(`^\\s*\\[(${LABELS.join("|")})\\]:? *`, "i");
/** Each points to a tracker, and says nothing of the work. */
const REFERENCES = [
  / ?\((?:(?:close|fix|resolve|ref|see)\w{0,2}:? )?(?:[#!]|gh-)\d+(?:, #\d+){0,9}\)/gi,
  /,? (?:close|fixe|resolve|ref)[sd]:? #\d+/gi,
  /(?<=^|\s)(?:#|GH-)\d{1,5}(?<!#\d{3})(?![\w-])|(?<=\b(?:issue|ticket|PR|bug)) #\d+| #\d+\.?$/gim,
  /^\[[A-Z]{2,10}-\d+\]:? |^[A-Z]{2,10}-\d+: | \([A-Z]{2,10}-\d{2,}\)$/g,
];

export function withoutReferences(request: string): string {
  return REFERENCES.reduce((text, reference) => text.replace(reference, ""), analysedPart(request));
}

/** `fix(parser): Keep quotes` is the label `fix`, the area `parser` and the rest. */
export function splitLabel(request: string): { label?: string; area: string; rest: string } {
  const text = withoutReferences(request);
  const [matched = "", label, area = ""] = LABEL.exec(text) ?? BRACKETED_LABEL.exec(text) ?? [];
  return { label: label?.toLowerCase(), area, rest: text.slice(matched.length) };
}

/** Only the start of a request is analysed: the rest of a long one is pasted logs or code. */
export function analysedPart(request: string): string {
  return request.trimStart().slice(0, ANALYSED_CHARS);
}

/** The sentences and list items of a request, without its code blocks and stack traces. */
export function proseOf(request: string): string[] {
  return analysedPart(request)
    .replace(/```[\s\S]*?(```|$)/g, "\n")
    .replace(/^[ \t]+(at |File ").*/gm, "")
    .replace(/(?<=[a-z,])\r?\n(?=[a-z])/g, " ")
    .split(/[\r\n]+|(?<=[.!?])(?<!\b(?:e\.g|i\.e|etc|vs)\.)\s+/)
    .map((sentence) => sentence.replace(/^\s*(?:[-*•]|\d+[.)]|#+)(?:\s+|$)(?:\[.\] )?/, "").trim())
    .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}

/** A request apart from its words about what must stay as it is, and those words. */
export function splitOffLimits(request: string): { wanted: string; offLimits: string } {
  const analysed = analysedPart(request);
  return { wanted: analysed.replace(LIMIT, ""), offLimits: analysed.match(LIMIT)?.join("\n") ?? "" };
}

/** A sentence from its verb on: "Could you please add…" becomes "add…". */
export function withoutPleasantries(sentence: string): string {
  return sentence.replace(PLEASANTRY, "");
}

/** The files, folders and globs that a text names, as written but with forward slashes. */
export function mentionedPaths(text: string): string[] {
  const quotedWithSpaces = /["`]([^"`\s]*\/[^"`\n]* [^"`\n]*\.\w{1,5})["`]/g;
  const analysed = analysedPart(text);
  const quoted = [...analysed.matchAll(quotedWithSpaces)].map((match) => match[1] ?? "");
  const words = analysed
    .replace(quotedWithSpaces, " ")
    .split(/[\s`"'“”‘’<>,;]+/)
    .filter((word) => word.length < MAX_WORD_CHARS);
  const paths = words
    .map((word) =>
      word
        .replace(/\\/g, "/")
        .replace(/^[([@]+(?![^/]*[)\]]\/)|(:\d+)*[)\].:!?]*$/g, "")
        .replace(/^\.\//, ""),
    )
    .filter((word) => !/:\/\/|^\.\w{1,4}$(?<!\.env)|^\w+\(/.test(word) && !PRODUCT_NAME.test(word))
    .filter(
      (word) =>
        EXTENSION.test(word) || BARE_FILE.test(word) || SOURCE_FOLDER.test(word) || /^[\w.-]+\/(.*\/)?\**$/.test(word),
    );
  return [...new Set([...quoted, ...paths])];
}

/** Names from code: in backticks, called, or spelled in camelCase or snake_case. */
export function mentionedIdentifiers(text: string): string[] {
  const withoutPaths = mentionedPaths(text).reduce((left, path) => left.replaceAll(path, " "), analysedPart(text));
  const found = withoutPaths.matchAll(NAME_FROM_CODE);
  const names = [...found].flatMap((match) => (match[1] ?? match[2] ?? match[3] ?? "").split("."));
  const described = withoutPaths.matchAll(/\b(?:the|an?|new) ([A-Za-z_]\w+) (?:function|method|class|helper)\b/g);
  const owners = withoutPaths.match(/\b[A-Z]\w{1,80}(?=::\w|[.#]\w{1,80}\()/g) ?? [];
  names.push(...owners, ...[...described].map((match) => match[1] ?? "").filter((name) => !NO_NAME.test(name)));
  return [...new Set(names.filter((name) => /^[A-Za-z_$].+/.test(name)))];
}

/** Text in quotes, such as a label or an error message, which may stand in a file as it is. */
export function quotedPhrases(text: string): string[] {
  const found = analysedPart(text).matchAll(
    /"([^"\n]{4,200})"|“([^”\n]{4,200})”|(?<!\w)'([^'\n]{4,200})'(?!\w)|(?<![\w-])(--[a-z][\w-]+)/g,
  );
  return [...new Set([...found].map((match) => match.slice(1).find(Boolean) ?? ""))];
}
