const MB = 1024 * 1024;

/** Every limit that all servers share. */
export const LIMITS = {
  textArgumentChars: 200_000,
  pomlSourceBytes: 5 * MB,
  fileBytes: 50 * MB,
  requestBytes: 8 * MB,
  nestingDepth: 200,
  /** Clients cut tool output somewhat above this. */
  resultChars: 30_000,
  /** How long a regular expression or a template may run. */
  runawayMs: 2_000,
} as const;
