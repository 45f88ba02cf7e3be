const MASK = "[REDACTED]";

const SECRET_NAME =
  "(?:pass(?:word|wd|phrase)|(?<![a-z])(?:pass|pwd|sig|auth)(?=[=\"'])|secret(?:[_-]?key(?:_base)?)?|token|credentials?|signature|session[_-]?id|(?:api|access|account|private|signing|encryption|license|master)[_-]?key)";
// "Unexpected token: <" and "refresh token: connection refused" are messages, not assignments.
const NOT_PROSE = "(?<!unexpected )(?!(?:token|credentials?|signature): [a-z]{1,12} [a-z]+(?![\\w=]))";
const QUOTED_OR_BARE = String.raw`(?:\\"[^"]*\\"|"(?:[^"\\]|\\.)*"|'[^']*'|["']?[^\s"'&]+)`;

/** Group 1 of each stays; the rest of the match is the secret. */
const CREDENTIALS = [
  String.raw`()-----BEGIN [A-Z ]*PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]*-----|$)`,
  String.raw`(:\/\/[^\s:/@]*:)[^\s/]+(?=@)`,
  String.raw`(:\/\/)[\w-]{20,}(?=@)`,
  String.raw`((?:authorization|cookie)\\?["']?\s*[:=]\s*\\?["']?)[^"'\n]+`,
  String.raw`(\b(?:bearer|basic)\s+)(?![a-z]{1,15}\b(?![-._~+/=]\w))[\w.~+/=-]{6,}`,
  String.raw`(${NOT_PROSE}${SECRET_NAME}\\?["']?[ \t]*(?:=>|[:=])[ \t]*)${QUOTED_OR_BARE}`,
  String.raw`((?:--${SECRET_NAME}|identified by|with password)\s+)${QUOTED_OR_BARE}`,
  String.raw`([?&]key=|\s(?:-u|--user) [^\s:]+:)[^\s"'&]+`,
  String.raw`(\b${SECRET_NAME}(?: is)?[: ]+["']?)(?=[a-z_-]*\d)[\w.+/=!@#$%-]{8,}`,
  String.raw`()\b(?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|sk-|[sr]k_(?:live|test)_|whsec_|npm_(?=[a-z\d]{30})|hf_|AIza|ya29\.|SG\.)[\w.-]{16,}`,
  String.raw`()\b(?:AKIA|ASIA)[A-Z\d]{16}\b`,
  String.raw`()\beyJ[\w-]{6,}\.[\w-]{3,}\.[\w-]*`,
  String.raw`(hooks\.slack\.com\/services\/|discord\.com\/api\/webhooks\/)[\w/-]+`,
];

let patterns: RegExp[] | undefined;

/** The text without the passwords, tokens and keys that can be told by their name or their shape. */
export function maskCredentials(text: string): string {
  patterns ??= CREDENTIALS.map((source) => new RegExp(source, "gi"));
  return patterns.reduce((masked, pattern) => masked.replace(pattern, `$1${MASK}`), text);
}
