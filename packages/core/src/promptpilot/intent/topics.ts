import type { Level } from "../specs/schema.js";

/** A subject that brings its own risk, an unspoken requirement, or a choice that requests tend to leave open. */
export interface Topic {
  pattern: RegExp;
  risk?: readonly [Level, string];
  requirement?: string;
  /** Asked when something new is built, unless the request has settled it. */
  choice?: { question: string; options: readonly string[]; settledBy: RegExp; blocking?: true };
}

export const TOPICS: readonly Topic[] = [
  {
    pattern:
      /\b(auth[nz]?|oauth\w*|authenticat\w+|authori[sz]\w+|log[ -]?ins?|sign[ -]?(in|up)|passwords?|permissions?|jwt|sso|2fa|rbac|session (cookie|token|expir)\w*|access control)\b/i,
    risk: ["high", "It touches authentication or access control."],
    requirement: "Nobody gains access that they did not have, and no credential is logged.",
  },
  {
    pattern:
      /\b(add|implement|build|set up|need) (an? |user )?(auth|authentication|log[ -]?in|sign[ -]?in)( system)?(?! (page|form|button|link|test|header))\b/i,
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
    pattern: /\b(payments?|billing|(?<!git )checkout|refunds?|invoices?|stripe|paypal|credit cards?)\b/i,
    risk: ["high", "It touches payments or billing."],
    requirement: "Amounts stay exact, and a repeated request never charges twice.",
  },
  {
    pattern:
      /\b(secrets?|api[ -]keys?|encrypt\w*|private keys?|credentials?|pii|gdpr|vulnerab\w+|xss|csrf|sql injection|security)\b|\.env\b/i,
    risk: ["high", "It touches security, secrets or personal data."],
  },
  {
    pattern:
      /\b(database|db|sql|postgres\w*|mysql|mongo\w*|sqlite|prisma)\b.*\b(migrat|schema|column|table|drop)|\b(migrat\w+|schema|columns?|drop)\b.*\b(database|db|postgres\w*|mysql|mongo\w*|sqlite|(?<=the \w{1,40} )table)\b|\bdrop (the )?\w+ (table|column)|\bbackfill/i,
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
    pattern:
      /\b((entire|whole) (app\w*|code ?base|project|repo\w*|site|system|ui|api|front-?end|back-?end)|everywhere|everything|across the|all (the |of the |our )?(files|pages|components|endpoints|modules)|from scratch|rewrite|overhaul)\b/i,
    risk: ["medium", "It reaches across much of the project."],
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
    requirement: "An upload's type and size are checked on the server.",
    choice: {
      question: "Where are uploads kept?",
      options: ["On the local disk", "In object storage", "In the database"],
      settledBy: /\b(s3|disk|bucket|storage|folder)\b/i,
    },
  },
  {
    pattern: /\b(notif(y|ications?))\b/i,
    choice: {
      question: "How do notifications reach people?",
      options: ["Inside the app", "By email", "By push or webhook"],
      settledBy: /\b(e-?mail|push|sms|slack|in-app|toast|webhook)/i,
    },
  },
  {
    pattern: /\bdark (mode|theme)\b/i,
    choice: {
      question: "What switches the theme?",
      options: ["The system's setting", "A toggle that is remembered", "Both, with the toggle winning"],
      settledBy: /\b(toggle|switch|system|prefers)/i,
    },
  },
  {
    pattern: /\b(nav ?bar|navigation|menu)\b/i,
    choice: {
      question: "Which links belong in it?",
      options: ["The ones it has now", "Every top-level page", "A list that you give"],
      settledBy: /\b(links?|items?|entry)\b/i,
    },
  },
];
