export const SERVERS = ["poml", "pipeline", "planning", "workflow", "promptpilot"] as const;
export type ServerName = (typeof SERVERS)[number];

/** A server's name in a client's config. */
export function entryName(server: ServerName): string {
  return `plumbline-${server}`;
}
