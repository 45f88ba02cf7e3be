// The docs that people update along with a change, going by the name alone.
import { isDocPath, isFixturePath, isSourcePath, TEST_FOLDER } from "./kinds.js";
import { fileNamed, inFolder, withExtension } from "./patterns.js";

const CHANGELOG_NAMES = ["CHANGELOG", "CHANGES", "HISTORY", "NEWS", "RELEASES", "RELEASE_NOTES", "RELEASE-NOTES"];
const CHANGELOG = fileNamed(
  CHANGELOG_NAMES.flatMap((name) => ["", ".txt", ".md", ".rst", ".adoc"].map((ending) => name + ending)),
  "i",
);
/** Changesets, towncrier, reno, changie and beachball keep a file for each change. */
const FRAGMENT_FOLDER = inFolder([".changeset", ".changes", ".changelog", "changelog.d", "newsfragments"], "i");
const TOP_FRAGMENT_FOLDER = /^(changelogs?|changes?|news|releasenotes|release-notes)\//i;

const DOC_FOLDER = inFolder(["doc", "docs", "documentation", "man", "guide", "guides", "website", "site", "wiki"], "i");
const DOC_TEXT = withExtension(["txt", "rdoc", "ronn", "1", "png", "jpg", "jpeg", "gif", "svg", "webp"], "i");
/** What `go doc` printed. Projects keep it among their test data too. */
const API_LISTING = fileNamed(["godoc*.txt"]);
/** Outside a docs folder, other Markdown is as likely to be someone's notes, a prompt or a page of the product. */
const MANUAL_NAME = fileNamed(
  [
    ...["README*", "API*", "USAGE*", "MANUAL*", "*GUIDE*", "FAQ*", "REFERENCE*", "TUTORIAL*", "EXAMPLES*"],
    ...["INSTALL*", "UPGRAD*", "MIGRAT*", "CONFIGURATION*", "OPTIONS*", "ARCHITECTURE*", "DOCUMENTATION*"],
  ],
  "i",
);
const HIDDEN_FOLDER = inFolder([".*"]);
/** They bind people or agents, and describe no change. */
const RULE_FILE = fileNamed([
  ...["AGENTS*", "CLAUDE*", "GEMINI*", "SKILL.md", "AI_RULES.md", "CONVENTIONS.md", "*.instructions.md"],
  ...["LICENCE*", "LICENSE*", "NOTICE*", "SECURITY*", "CODE_OF_CONDUCT*", "GOVERNANCE*"],
]);
const NO_DOCS = fileNamed([
  ...["requirements*.txt", "constraints*.txt", "CMakeLists.txt"],
  ...["config.json", "config.yml", "config.yaml", "pre.json"],
]);

export function isChangelogPath(path: string): boolean {
  if (isSourcePath(path) || NO_DOCS.test(path) || isFixturePath(path)) return false;
  return CHANGELOG.test(path) || FRAGMENT_FOLDER.test(path) || TOP_FRAGMENT_FOLDER.test(path);
}

/** A page that describes the product to its users or developers. */
export function isManualPath(path: string): boolean {
  if (API_LISTING.test(path)) return true;
  const isBarred = [RULE_FILE, NO_DOCS, HIDDEN_FOLDER, TEST_FOLDER].some((sign) => sign.test(path));
  if (isBarred || isFixturePath(path) || isSourcePath(path)) return false;
  if (DOC_FOLDER.test(path)) return isDocPath(path) || DOC_TEXT.test(path);
  return path.endsWith(".rdoc") || (isDocPath(path) && MANUAL_NAME.test(path));
}
