// `worker:secrets`. It keeps the digests of a Worker's tokens in .dev.vars, which wrangler reads.
import { randomBytes } from "node:crypto";
import { parseArgs } from "node:util";
import { messageOf, Refusal, sha256 } from "@plumbline/core/kernel";
import { nodeFiles } from "@plumbline/core/node";
import { credentialsIn, OWNER_NAME } from "../src/http/credential-list.js";
import { type Credential, hasExpired } from "../src/http/credentials.js";
import { badValue } from "../src/node/flags.js";
import { runScript } from "./run-script.js";

const FILE = ".dev.vars";
const LINE = /^[ \t]*(?:export )?PLUMBLINE_CREDENTIALS[ \t]*=[ \t]*(['"]?)(.*?)\1[ \t]*$/m;
/** Cloudflare's limit on one secret. */
const MAX_SECRET_BYTES = 5_000;
const HOUR_MS = 3_600_000;

const USAGE = `Usage: worker:secrets [owner] [--overlap <hours> | --revoke | --list]

  owner              Make a token for this owner (default: "default") and print it once.
  --overlap <hours>  Also end the owner's earlier tokens, that many hours from now.
  --revoke           Remove all of the owner's tokens. Its data stays.
  --list             Show the owners, and when their tokens expire.`;

function readArguments(): { owner: string; overlap?: string; revoke?: boolean; list?: boolean; help?: boolean } {
  const flag = { type: "boolean" } as const;
  const options = { overlap: { type: "string" }, revoke: flag, list: flag, help: flag } as const;
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    if (positionals.length > 1 || Object.keys(values).length > 1) throw new Error("Give one owner and one flag.");
    return { ...values, owner: positionals[0] ?? "default" };
  } catch (error) {
    throw new Refusal("bad-flag", messageOf(error), USAGE);
  }
}

function credentialsOf(text: string): Credential[] {
  const credentials = credentialsIn(LINE.exec(text)?.[2] ?? "[]");
  if (credentials) return credentials;
  const cause = `PLUMBLINE_CREDENTIALS in ${FILE} is malformed, and was left as it is.`;
  throw new Refusal("bad-config", cause, "Mend it, or remove its line and make new tokens for the same owners.");
}

function withCredentials(text: string, credentials: readonly Credential[]): string {
  const secret = JSON.stringify(credentials.filter((credential) => !hasExpired(credential)));
  if (secret.length > MAX_SECRET_BYTES) {
    const cause = `The credentials would not fit the ${MAX_SECRET_BYTES} bytes of a Worker's secret.`;
    throw new Refusal("too-many-credentials", cause, "Revoke an owner's tokens, or deploy a second Worker.");
  }
  const line = `PLUMBLINE_CREDENTIALS='${secret}'`;
  return LINE.test(text) ? text.replace(LINE, line) : `${text}${/[^\n]$/.test(text) ? "\n" : ""}${line}\n`;
}

/** An earlier expiry stands: rotating twice never lengthens a token's life. */
function ending(credential: Credential, overlap: string): Credential {
  const end = Math.min(Date.now() + Number(overlap) * HOUR_MS, Date.parse(credential.expires ?? "9999-01-01"));
  return { ...credential, expires: new Date(end).toISOString() };
}

async function main(): Promise<string> {
  const { owner, overlap, revoke, list, help } = readArguments();
  if (help) return USAGE;
  if (!OWNER_NAME.test(owner)) badValue("The owner", owner, "up to 64 lower-case letters, digits, - and _");
  if (overlap !== undefined && !/^\d+(\.\d+)?$/.test(overlap)) badValue("--overlap", overlap, "a number of hours");

  const folder = nodeFiles(process.cwd(), { private: true });
  const text = (await folder.stat(FILE)) ? await folder.readText(FILE) : "";
  const all = credentialsOf(text);
  if (list) {
    const rows = all.map((each) => `${each.owner}\t${each.sha256.slice(0, 8)}\t${each.expires ?? "never expires"}`);
    return rows.join("\n") || "There are no credentials.";
  }

  const others = all.filter((each) => each.owner !== owner);
  const save = (credentials: readonly Credential[]): Promise<unknown> =>
    folder.write(FILE, withCredentials(text, credentials), { overwrite: true });
  if ((revoke || overlap) && others.length === all.length) {
    throw new Refusal("unknown-owner", `${owner} has no tokens in ${FILE}.`, "--list shows the owners.");
  }
  if (revoke) return save(others).then(() => `Removed the tokens of ${owner}. They work until the next worker:deploy.`);

  const token = `plumbline_${randomBytes(32).toString("hex")}`;
  const kept = all.map((each) => (overlap && each.owner === owner ? ending(each, overlap) : each));
  await save([...kept, { owner, sha256: sha256(token) }]);
  console.error(`A new token for ${owner}. Keep it now: ${FILE} holds only its digest. worker:deploy publishes it.`);
  return token;
}

await runScript(main);
