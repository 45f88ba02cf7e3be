const ANALYSED_CHARS = 8_000;
const MAX_WORD_CHARS = 300;
const EXTENSION =
  /\.([cm]?[jt]sx?|json[c5]?|py[ix]?|go|rs|java|kts?|cs|csproj|rb|php|swift|[ch](pp)?|cc|mdx?|rst|txt|ya?ml|toml|ini|cfg|xml|html?|s?css|less|vue|svelte|astro|sql|sh|prisma|proto|graphql|lock|gradle|mod|csv|svg|png)$/i;
const BARE_FILE = /^(\.env[\w.]*|\.\w+(ignore|rc)|Makefile|Dockerfile|README|CHANGELOG|LICENSE)$/;
const SOURCE_FOLDER =
  /^(\.\.?|\.\w+|src|lib|app|apps|packages|tests?|docs?|components|pages|scripts|internal|cmd|pkg|crates|server|client|config|public)\//;
const PRODUCT_NAME = /^(next|node|vue|nuxt|express|react|three|chart|d3|moment|day|nest|solid|ember|alpine)\.js$/i;
const NO_NAME =
  /^(new|old|helper|utility|small|simple|same|public|private|static|async|base|shared|separate|single|existing|whole|payment|css)$/i;
const PLEASANTRY =
  /^(?:(?:hi|hey|hello|ok(?:ay)?|so|now|also|then|and|just|quickly|please|pls|kindly|todo|task|(?:can|could|would|will) (?:you|we)|(?:i|we)(?:['’]d| would)? (?:really )?(?:want|need|like|have|ought)(?: you)? to|we (?:should|must)|you (?:should|need to)|need to|let['’]?s|help me(?: to)?|go ahead and|try to|(?:it['’]s )?time to)\b[\s,:!]*)+/i;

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
  const limit =
    /\b(?:(?:don['’]t|do not|never|without) (?:touch|chang|modify|edit|alter)\w*|leave(?= \S+ (?:alone|untouched|as is)))(?:[^\n.,;]|\.(?=\S))*/gi;
  const analysed = analysedPart(request);
  return { wanted: analysed.replace(limit, ""), offLimits: analysed.match(limit)?.join("\n") ?? "" };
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
  const found = withoutPaths.matchAll(
    /`([\w$.]+)(?:\(\))?`|\b([A-Za-z_$][\w$]{1,80})\(|\b(\w{0,40}(?:[a-z][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z])\w{0,40})\b/g,
  );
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
