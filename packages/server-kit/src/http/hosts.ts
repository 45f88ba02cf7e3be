import { cutText, Refusal } from "@plumbline/core/kernel";

/** The names under which a server may be reached. A DNS rebinding attack arrives under another. */
export interface HostPolicy {
  /** Beside loopback, each as `hostnameOf` gives it. */
  names: readonly string[];
  /** Whether any IP address will do. An address cannot be rebound. */
  anyAddress: boolean;
}

const AUTHORITY = /^(\[[\da-f:.]+\]|[\w.-]+)(:\d+)?$/i;
const ADDRESS = /^(\[.+\]|[\d.]+)$/;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/;

/** The host of `name` or `name:port` in the form that URLs give it, or undefined when it is none. */
export function hostnameOf(authority: string): string | undefined {
  const url = `http://${authority}`;
  return AUTHORITY.test(authority) && URL.canParse(url) ? new URL(url).hostname : undefined;
}

export function isLoopback(hostname: string): boolean {
  return LOOPBACK.test(hostname);
}

/** Refuses a request for a foreign host, and one sent by a web page of another site. */
export function checkHostAndOrigin(request: Request, { names, anyAddress }: HostPolicy): void {
  const { hostname } = new URL(request.url);
  if (!isLoopback(hostname) && !names.includes(hostname) && !(anyAddress && ADDRESS.test(hostname))) {
    throw new Refusal(
      "host-not-allowed",
      `This server does not answer to the name ${cutText(hostname, 255)}.`,
      "Use the URL that it logged at start-up, or ask its operator to add the name to --allowed-hosts.",
    );
  }
  const origin = request.headers.get("origin");
  if (origin === null) return;
  const site = hostnameOf(/^https?:\/\/(.+)$/i.exec(origin)?.[1] ?? "");
  if (site && (site === hostname || names.includes(site) || (isLoopback(site) && isLoopback(hostname)))) return;
  throw new Refusal(
    "origin-not-allowed",
    `This server takes no requests from web pages of ${cutText(origin, 255)}.`,
    "Call it from an MCP client, which sends no Origin header.",
  );
}
