import { LIMITS, messageOf, Refusal } from "../kernel.js";
import { concatBytes } from "./bytes.js";

const MAX_REDIRECTS = 5;
const TIMEOUT_MS = 15_000;

/** Fetches from allowed hosts only. Each redirect is held to the same list. */
export async function fetchBytes(address: string, allowHosts: readonly string[]): Promise<Uint8Array> {
  const failed = (cause: string): Refusal =>
    new Refusal("fetch-failed", `${address} could not be fetched: ${cause}.`, "Check the URL, or save it and use src.");
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    let url = new URL(address);
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      checkAllowed(url, allowHosts);
      const response = await fetch(url, { redirect: "manual", signal });
      if (response.ok) return await readBody(response);
      await response.body?.cancel();
      const location = response.status < 400 ? response.headers.get("location") : null;
      if (location === null) throw failed(`the server answered ${response.status}`);
      url = new URL(location, url);
    }
    throw failed("it redirects too often");
  } catch (error) {
    throw error instanceof Refusal ? error : failed(messageOf((error as Error).cause ?? error));
  }
}

function checkAllowed({ protocol, hostname, host, port }: URL, allowHosts: readonly string[]): void {
  const withPort = `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
  const matches = (allowed: string): boolean =>
    [hostname, withPort].some((name) =>
      allowed.startsWith("*.") ? name.endsWith(allowed.slice(1)) : name === allowed,
    );
  if (/^https?:$/.test(protocol) && allowHosts.some((allowed) => matches(allowed.toLowerCase()))) return;
  throw new Refusal(
    "host-not-allowed",
    `URLs are fetched only from allowed hosts, and ${host || protocol} is not one.`,
    `The operator can allow it with --allow-host ${hostname} (in the library: allowHosts). Or save the file and use src.`,
  );
}

async function readBody(response: Response): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > LIMITS.fileBytes) throw new RangeError(`it is over ${LIMITS.fileBytes} bytes`);
    chunks.push(chunk);
  }
  return concatBytes(chunks);
}
