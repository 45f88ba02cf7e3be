// The HTTP calls to a service. They go only to the URLs in the operator's profile, and follow no redirect.
import { cutText, type Host, messageOf, Refusal } from "../../kernel/index.js";
import type { ServiceProfile } from "../agents/profile.js";
import { maskerFor } from "../logs.js";

const HEALTH_TIMEOUT_MS = 5_000;
const MAX_REPLY_BYTES = 1024 * 1024;
const ADK_USER = "plumbline";

export interface Health {
  isHealthy: boolean;
  /** The HTTP status, or why there is none. */
  detail: string;
}

export interface ServiceTask {
  id: string;
  title: string;
  description: string;
}

export function serviceMasker(host: Host, { tokenEnv }: ServiceProfile): (text: string) => string {
  return maskerFor(host, tokenEnv ? [tokenEnv] : []);
}

function authorization({ env }: Host, { name, tokenEnv }: ServiceProfile): Record<string, string> {
  if (!tokenEnv) return {};
  const token = env[tokenEnv]?.trim();
  if (token) return { authorization: `Bearer ${token}` };
  const fix = "The user has to set it in this server's environment, in the client's config.";
  throw new Refusal("token-missing", `${name} needs a token, and ${tokenEnv} is not set.`, fix);
}

function causeOf(error: unknown): string {
  return messageOf(error instanceof Error && error.cause ? error.cause : error) || messageOf(error);
}

export async function checkHealth(host: Host, profile: ServiceProfile): Promise<Health> {
  try {
    const options = { headers: authorization(host, profile), signal: AbortSignal.timeout(HEALTH_TIMEOUT_MS) };
    const response = await fetch(profile.healthUrl, { ...options, redirect: "manual" });
    await response.body?.cancel();
    return { isHealthy: response.ok, detail: `HTTP ${response.status}` };
  } catch (error) {
    return { isHealthy: false, detail: serviceMasker(host, profile)(causeOf(error)) };
  }
}

async function boundedText({ body }: Response): Promise<string> {
  const decoder = new TextDecoder();
  let text = "";
  for await (const chunk of body ?? []) {
    text += decoder.decode(chunk, { stream: true });
    if (text.length > MAX_REPLY_BYTES) break;
  }
  return text;
}

async function post(host: Host, profile: ServiceProfile, url: string, body: object): Promise<string> {
  const mask = serviceMasker(host, profile);
  const headers = { ...authorization(host, profile), "content-type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(body), redirect: "manual" } as const;
  const { ok, status, text } = await fetch(url, request)
    .then(async (response) => ({ ok: response.ok, status: response.status, text: await boundedText(response) }))
    .catch((error: unknown) => {
      const message = `${profile.name} did not answer: ${mask(causeOf(error))}.`;
      throw new Refusal("service-unreachable", message, "See agents_health, and start it with agents_start.");
    });
  if (ok) return text;
  const message = `${profile.name} answered HTTP ${status}: ${cutText(mask(text.slice(0, 2_000)), 500)}`;
  throw new Refusal("service-refused", message, "See agents_logs. For 401 or 403, the user has to check its token.");
}

/** The text of an ADK run's events, or the reply as it is if it holds none. */
function adkText(reply: string): string {
  try {
    const events: { content?: { parts?: { text?: string }[] } }[] = JSON.parse(reply);
    return events.flatMap(({ content }) => content?.parts?.flatMap(({ text }) => text ?? []) ?? []).join("\n") || reply;
  } catch {
    return reply;
  }
}

/** Gives the service's reply, unmasked. */
export async function postTask(host: Host, profile: ServiceProfile, task: ServiceTask): Promise<string> {
  const { adkApp, taskUrl } = profile;
  if (!adkApp) return post(host, profile, taskUrl, task);
  const session = `apps/${encodeURIComponent(adkApp)}/users/${ADK_USER}/sessions/${task.id}`;
  await post(host, profile, new URL(session, taskUrl).href, {});
  const newMessage = { role: "user", parts: [{ text: [task.title, task.description].filter(Boolean).join("\n\n") }] };
  return adkText(
    await post(host, profile, taskUrl, { appName: adkApp, userId: ADK_USER, sessionId: task.id, newMessage }),
  );
}
