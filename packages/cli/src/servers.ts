/** What a user gets without naming servers. The orchestrator spends their money, so it has to be named. */
export const DEFAULT_SERVERS = ["poml", "pipeline", "planning", "workflow", "promptpilot"] as const;
export const SERVERS = [...DEFAULT_SERVERS, "orchestrator"] as const;
export type ServerName = (typeof SERVERS)[number];

/** A server's name in a client's config. */
export function entryName(server: ServerName): string {
  return `plumbline-${server}`;
}
