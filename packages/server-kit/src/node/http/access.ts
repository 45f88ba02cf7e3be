import { isIPv6 } from "node:net";
import { hostname as machineName } from "node:os";
import { Refusal } from "@plumbline/core/kernel";
import { type HostPolicy, hostnameOf, isLoopback } from "../../http/hosts.js";
import { badValue, type Environment } from "../flags.js";
import type { Address } from "../open.js";
import type { Endpoint } from "../program.js";

/** Who may reach a listener. */
export interface Access {
  /** As it stands in a URL. */
  hostname: string;
  hosts: HostPolicy;
  token: string | undefined;
}

const MAKE_TOKEN = `Make one, start the server again, and have clients send it as Authorization: Bearer <token>. In a POSIX shell: export PLUMBLINE_TOKEN=$(node -p "crypto.randomBytes(32).toString('hex')")`;

/** Refuses a set-up that would be open to more than it should. */
export function accessOf({ host, allowedHosts }: Address, endpoints: readonly Endpoint[], env: Environment): Access {
  const hostname = (/:\d+$/.test(host) && !isIPv6(host) ? undefined : named(host)) ?? badHost(host);
  const names = allowedHosts.map(
    (name) => named(name) ?? badValue("--allowed-hosts", name, "host names, with no scheme, path or wildcard"),
  );
  const isLocal = isLoopback(hostname);
  const token = env.PLUMBLINE_TOKEN?.trim() || undefined;
  if (token && /[^ -~]/.test(token)) {
    throw new Refusal("bad-token", "PLUMBLINE_TOKEN holds characters that a header cannot carry.", MAKE_TOKEN);
  }

  const guarded = endpoints.filter(({ tokenOptional }) => !tokenOptional).map(({ name }) => name);
  const [reason] = [
    guarded.length > 0 && `${guarded.join(", ")} can touch files or run commands`,
    !isLocal && `other machines can reach ${host}`,
    !names.every(isLoopback) && "--allowed-hosts lets other machines in",
  ].filter(Boolean);
  if (reason && !token) {
    throw new Refusal(
      "token-required",
      `HTTP needs a token, as ${reason}, and PLUMBLINE_TOKEN is not set.`,
      MAKE_TOKEN,
    );
  }
  const own = isLocal ? [] : [hostname, machineName().toLowerCase()];
  return { hostname, hosts: { names: [...own, ...names], anyAddress: !isLocal }, token };
}

function named(host: string): string | undefined {
  return hostnameOf(isIPv6(host) ? `[${host}]` : host);
}

function badHost(host: string): never {
  return badValue("--host", host, "a host name or an IP address, with no scheme or port");
}
