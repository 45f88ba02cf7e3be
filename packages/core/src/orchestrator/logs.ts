// What agents print, and what happened to their tasks. A log is bounded, and no credential reaches it.
import { cutText, type Host, Refusal } from "../kernel/index.js";
import { maskCredentials } from "../templates/mask.js";
import type { Stream } from "./stream.js";

/** Of the file that is written to. One earlier file of this size is kept. */
const MAX_BYTES = 512 * 1024;
const MAX_LINE_CHARS = 2_000;
const MASK = "[REDACTED]";
const SECRET_VARIABLE = /TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL|(^|_)(API|ACCESS|PRIVATE)?KEY$/i;
// A shorter value, such as `true`, would be masked wherever it stands.
const MIN_SECRET_CHARS = 8;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's escape sequences start with one.
const ESCAPE_SEQUENCE = /\u001b\[[0-9;?]*[A-Za-z]/g;

export interface OutputLog {
  /** Gives the text as it was stored. */
  write(text: string): string;
}

/** Masks what looks like a credential, and the values of secret variables and of those named. */
export function maskerFor({ env }: Host, variables: readonly string[] = []): (text: string) => string {
  const secrets = Object.entries(env).flatMap(([name, value = ""]) => {
    const isSecret = variables.includes(name) || (SECRET_VARIABLE.test(name) && value.length >= MIN_SECRET_CHARS);
    return isSecret && value ? value : [];
  });
  return (text) => maskCredentials(secrets.reduce((masked, secret) => masked.replaceAll(secret, MASK), text));
}

export function logPath({ folder }: Stream, name: string): string {
  return `${folder}/${name}.log`;
}

export function openLog(stream: Stream, name: string, host: Host, variables?: readonly string[]): OutputLog {
  const file = `${stream.area.files.root}/${logPath(stream, name)}`;
  const mask = maskerFor(host, variables);
  let isInKey = false;

  function cleaned(line: string): string {
    // A private key comes a line at a time, and its lines do not show what they are.
    const wasInKey = isInKey && /^[\w+/=-]{16,}\s*$/.test(line);
    isInKey = wasInKey || (line.includes("PRIVATE KEY-----") && !line.includes("-----END"));
    if (wasInKey) return MASK;
    // Twice the length is masked, so that the cut leaves no half of a secret.
    return cutText(mask(line.slice(0, 2 * MAX_LINE_CHARS).replace(ESCAPE_SEQUENCE, "")), MAX_LINE_CHARS).trimEnd();
  }

  return {
    write(text) {
      const stored = text.split("\n").map(cleaned).join("\n");
      host.append(file, `${stored}\n`, MAX_BYTES);
      return stored;
    },
  };
}

/** The last lines. Empty when nothing was logged. */
export async function readLog(stream: Stream, name: string, lines: number): Promise<string[]> {
  const read = (path: string): Promise<string> =>
    stream.area.files.readText(path).catch((error: unknown) => {
      if (error instanceof Refusal && error.code === "file-not-found") return "";
      throw error;
    });
  const path = logPath(stream, name);
  const texts = await Promise.all([read(`${path}.1`), read(path)]);
  return texts.join("").split("\n").slice(0, -1).slice(-lines);
}
