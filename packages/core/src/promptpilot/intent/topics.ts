import { anyWord, either } from "../../project/internal.js";
import type { Level } from "../specs/schema.js";
import type { Ground } from "./ground.js";
import type { Trait } from "./traits.js";

const SIGN_IN = either(["auth", "authentication", "log[ -]?in", "sign[ -]?in"]);
const PAGE_PARTS = either(["page", "form", "button", "link", "test", "header"]);
const DATABASES = either(["database", "db", "sql", "postgres\\w*", "mysql", "mongo\\w*", "sqlite", "prisma"]);

/** A subject that brings its own risk, an unspoken requirement, or a choice that requests tend to leave open. */
export interface Topic {
  pattern: RegExp;
  /** In a project without this, the words mean something else: an upload in an HTTP client, a menu in a terminal. */
  needs?: Trait;
  risk?: readonly [Level, string];
  /** No request about it is small. */
  isBroad?: true;
  requirement?: string;
  /** Asked when something new is built, unless the request has settled it. */
  choice?: { question: string; options: readonly string[]; settledBy: RegExp; blocking?: true };
}

const TOPICS: readonly Topic[] = [
  {
    pattern: anyWord([
      "auth[nz]?",
      "oauth\\w*",
      "authenticat\\w+",
      "authori[sz]\\w+",
      "log[ -]?ins?",
      "sign[ -]?(in|up)",
      "passwords?",
      "permissions?",
      "jwt",
      "sso",
      "2fa",
      "rbac",
      "session (cookie|token|expir)\\w*",
      "access control",
    ]),
    risk: ["high", "It touches authentication or access control."],
    requirement: "Nobody gains access that they did not have, and no credential is logged.",
  },
  {
    pattern: anyWord([`(add|implement|build|set up|need) (an? |user )?${SIGN_IN}( system)?(?! ${PAGE_PARTS})`]),
    needs: "application",
    choice: {
      question: "How should users sign in?",
      options: [
        "Email and password",
        "An OAuth provider, such as Google or GitHub",
        "An emailed link",
        "API keys or tokens",
      ],
      settledBy: /\b(oauth\w*|password|google|github|jwt|magic|sso|tokens?|api keys?|using|with)\b/i,
      blocking: true,
    },
  },
  {
    pattern: /\b(payments?|billing|(?<!git |sparse[ -])checkout|refunds?|invoices?|stripe|paypal|credit cards?)\b/i,
    risk: ["high", "It touches payments or billing."],
    requirement: "Amounts stay exact, and a repeated request never charges twice.",
  },
  {
    pattern: anyWord([
      "secrets?",
      "api[ -]keys?",
      "encrypt\\w*",
      "private keys?",
      "credentials?",
      "pii",
      "gdpr",
      "vulnerab\\w+",
      "xss",
      "csrf",
      "sql injection",
      "security",
      "(?<=\\.)env",
    ]),
    risk: ["high", "It touches security, secrets or personal data."],
  },
  {
    pattern: anyWord([
      `${DATABASES}\\b.*\\b(migrat|schema|column|table|drop)\\w*`,
      `(migrat\\w+|schema|columns?|drop)\\b.*\\b(${DATABASES}|(?<=the \\w{1,40} )table)`,
      "drop (the )?\\w+ (table|column)s?",
      "backfill\\w*",
    ]),
    risk: ["high", "It changes a database's schema or data."],
    requirement: "Existing data survives, and the change can be rolled back.",
  },
  {
    pattern: /\b(production|prod|deploy\w*|ci|infrastructure|terraform|kubernetes)\b/i,
    risk: ["medium", "It touches deployment or production."],
  },
  {
    pattern: /\b(public api|breaking change|backwards?[ -]compat\w*)\b/i,
    risk: ["medium", "Other people's code may depend on what changes."],
  },
  {
    pattern: /\b(race|concurren\w+|deadlock|thread\w*|mutex)\b/i,
    risk: ["medium", "Faults in concurrent code are hard to reproduce in tests."],
  },
  {
    pattern: anyWord([
      "(entire|whole) (app\\w*|code ?base|project|repo\\w*|site|system|ui|api|front-?end|back-?end)",
      "everywhere",
      "everything",
      "across the",
      "all (the |of the |our )?(files|pages|components|endpoints|modules)",
      "from scratch",
      "rewrite",
      "overhaul",
    ]),
    risk: ["medium", "It reaches across much of the project."],
    isBroad: true,
  },
  {
    pattern: /\bcach(e|ing)\b/i,
    choice: {
      question: "When should a cached value stop being used?",
      options: ["After a fixed time", "When its source changes", "When the process restarts"],
      settledBy: /\b(ttl|expir\w+|invalidat\w+|lru|seconds?|minutes?|hours?|clear)\b/i,
    },
  },
  {
    pattern: /\b(rate[ -]?limit|throttl)\w*/i,
    needs: "server",
    choice: {
      question: "What is the limit, and for whom is it counted?",
      options: ["For each user or API key", "For each IP address", "For the whole service"],
      settledBy: /\d/,
    },
  },
  {
    pattern: /\bretr(y|ies)\b/i,
    requirement: "Only operations that are safe to repeat are retried, a bounded number of times.",
    choice: {
      question: "How many attempts, and how far apart?",
      options: ["Three, with exponential backoff", "One more, at once", "Set by the caller"],
      settledBy: /\d|\b(twice|three|backoff)\b/i,
    },
  },
  {
    pattern: /\b(add|implement|build) (an? )?search\b/i,
    choice: {
      question: "What should a search match?",
      options: ["Part of a name or title", "Full text, ranked", "Exact values of chosen fields"],
      settledBy: /\b(by|fuzzy|full[ -]text)\b/i,
    },
  },
  {
    pattern: /\bpaginat\w+/i,
    choice: {
      question: "How are pages addressed?",
      options: ["Page number and size", "A cursor", "Endless scrolling"],
      settledBy: /\b(cursor|offset|per page|page size|limit)\b/i,
    },
  },
  {
    pattern: /\buploads?\b/i,
    needs: "server",
    requirement: "An upload's type and size are checked on the server.",
    choice: {
      question: "Where are uploads kept?",
      options: ["On the local disk", "In object storage", "In the database"],
      settledBy: /\b(s3|disk|bucket|storage|folder)\b/i,
    },
  },
  {
    pattern: /\b(notif(y|ications?))\b/i,
    needs: "application",
    choice: {
      question: "How do notifications reach people?",
      options: ["Inside the app", "By email", "By push or webhook"],
      settledBy: /\b(e-?mail|push|sms|slack|in-app|toast|webhook)/i,
    },
  },
  {
    pattern: /\bdark (mode|theme)\b/i,
    needs: "screen",
    choice: {
      question: "What switches the theme?",
      options: ["The system's setting", "A toggle that is remembered", "Both, with the toggle winning"],
      settledBy: /\b(toggle|switch|system|prefers)/i,
    },
  },
  {
    pattern: /\b(nav ?bar|navigation|menu)\b/i,
    needs: "screen",
    choice: {
      question: "Which links belong in it?",
      options: ["The ones it has now", "Every top-level page", "A list that you give"],
      settledBy: /\b(links?|items?|entry)\b/i,
    },
  },
];

/** The topics that a request raises in its project. */
export function topicsOf({ prose, traits }: Ground): Topic[] {
  return TOPICS.filter(({ pattern, needs }) => (!needs || traits?.has(needs) !== false) && pattern.test(prose));
}
