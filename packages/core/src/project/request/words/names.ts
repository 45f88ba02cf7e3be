// Words that tell paths and names from prose, and a request from the manners around it.
import { withExtension } from "../../paths/index.js";
import { either, exactly } from "./patterns.js";

export const EXTENSION: RegExp = withExtension(
  [
    ...["js", "jsx", "cjs", "mjs", "ts", "tsx", "cts", "mts", "vue", "svelte", "astro"],
    ...["py", "pyi", "pyx", "go", "rs", "java", "kt", "kts", "cs", "rb", "php", "swift", "sh", "sql"],
    ...["c", "h", "cc", "cpp", "hpp"],
    ...["json", "jsonc", "json5", "yml", "yaml", "toml", "ini", "cfg", "xml", "csv"],
    ...["md", "mdx", "rst", "txt", "htm", "html", "css", "scss", "less", "svg", "png"],
    ...["prisma", "proto", "graphql", "lock", "gradle", "mod", "csproj"],
  ],
  "i",
);
export const BARE_FILE: RegExp = /^(\.env[\w.]*|\.\w+(ignore|rc)|Makefile|Dockerfile|README|CHANGELOG|LICENSE)$/;

const SOURCE_FOLDERS = [
  "\\.\\.?",
  "\\.\\w+",
  "src",
  "lib",
  "app",
  "apps",
  "packages",
  "tests?",
  "docs?",
  "components",
  "pages",
  "scripts",
  "internal",
  "cmd",
  "pkg",
  "crates",
  "server",
  "client",
  "config",
  "public",
];
export const SOURCE_FOLDER: RegExp = new RegExp(`^${either(SOURCE_FOLDERS)}/`);

export const PRODUCT_NAME: RegExp =
  /^(next|node|vue|nuxt|express|react|three|chart|d3|moment|day|nest|solid|ember|alpine)\.js$/i;

/** In "a new function" and "the same class", the word before is not its name. */
export const NO_NAME: RegExp = exactly([
  "new",
  "old",
  "helper",
  "utility",
  "small",
  "simple",
  "same",
  "public",
  "private",
  "static",
  "async",
  "base",
  "shared",
  "separate",
  "single",
  "existing",
  "whole",
  "payment",
  "css",
]);

const PLEASANTRIES = [
  "hi",
  "hey",
  "hello",
  "ok(?:ay)?",
  "so",
  "now",
  "also",
  "then",
  "and",
  "just",
  "quickly",
  "please",
  "pls",
  "kindly",
  "todo",
  "task",
  "(?:can|could|would|will) (?:you|we)",
  "(?:i|we)(?:['’]d| would)? (?:really )?(?:want|need|like|have|ought)(?: you)? to",
  "we (?:should|must)",
  "you (?:should|need to)",
  "need to",
  "let['’]?s",
  "help me(?: to)?",
  "go ahead and",
  "try to",
  "(?:it['’]s )?time to",
];
export const PLEASANTRY: RegExp = new RegExp(`^(?:${either(PLEASANTRIES)}\\b[\\s,:!]*)+`, "i");

const LIMITS = [
  "(?:don['’]t|do not|never|without) (?:touch|chang|modify|edit|alter)\\w*",
  "leave(?= \\S+ (?:alone|untouched|as is))",
];
/** Words about what must stay as it is, to the end of their clause. */
export const LIMIT: RegExp = new RegExp(`\\b${either(LIMITS)}(?:[^\\n.,;]|\\.(?=\\S))*`, "gi");

/** Words that name nothing to work on. */
export const GENERAL: RegExp = exactly([
  "app",
  "application",
  "site",
  "website",
  "repo",
  "repository",
  "stuff",
  "faster",
  "slow",
  "nicer",
  "cleaner",
  "optimi[sz]e",
  "enhance",
  "speed",
  "performance",
  "quality",
  "bugs",
  "errors?",
  "things",
  "issues",
  "problems",
  "help",
  "tidy",
  "modern",
  "pretty",
  "production",
  "ready",
  "robust",
  "reliable",
  "scalable",
  "nicely",
  "readable",
  "maintainable",
]);
