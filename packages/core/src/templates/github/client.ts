import * as z from "zod";
import { type Caller, cutText, messageOf, Refusal } from "../../kernel/index.js";

export interface GitHubAccess {
  /** The only place that the token is sent to. */
  apiUrl: string;
  token: string;
  /** The time, in milliseconds since 1970. */
  now(): number;
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
  /** Runs `work` while no other process does under this key. Without it, only one process's syncs take turns. */
  exclusively?<Result>(key: string, work: () => Promise<Result>): Promise<Result>;
}

export interface Issue {
  number: number;
  title: string;
  body: string;
  open: boolean;
}

export interface IssueClient {
  /** Open and closed, oldest first, without pull requests. */
  list(): Promise<Issue[]>;
  create(title: string, body: string, labels: readonly string[]): Promise<number>;
  close(number: number): Promise<void>;
}

// Clients give up on a call after a minute. A sync that needs longer stops, and the next call carries on.
const TIME_BUDGET_MS = 45_000;
const REQUEST_TIMEOUT_MS = 20_000;
const MAX_TRIES = 4;
const MAX_REDIRECTS = 3;

const FIXES: Readonly<Record<number, string>> = {
  401: "The token is wrong or has expired. Set GITHUB_TOKEN to a valid one.",
  403: "Give the token read and write access to the repository's issues.",
  404: "Check repo (owner/name). A private repository also answers 404 to a token without access.",
  410: "Issues are turned off in this repository. Turn them on, or name another repo.",
  422: "GitHub will not take this as it is. Correct the item's title or text, or the labels, before calling again.",
};

interface Answer {
  status: number;
  headers: Readonly<Record<string, string | number | undefined>>;
  data: unknown;
}

/** GitHub's own hosts ask for a second between writes; other servers state their limits in headers. */
export function writeGapMs(apiUrl: string): number {
  return /(^|\.)(github|ghe)\.com$/.test(new URL(apiUrl).hostname) ? 1_000 : 0;
}

/** A `fetch` that reaches one origin only, whatever a redirect or a `Link` header says. */
function confinedFetch(origin: string): (url: string, init: RequestInit) => Promise<Response> {
  return async (url, init) => {
    let target = new URL(url);
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      if (target.origin !== origin) throw new Error(`it pointed to ${target.origin}, which is not GITHUB_API_URL`);
      const response = await fetch(target, { ...init, redirect: "manual" });
      const location = response.headers.get("location");
      if (!location || response.status < 300 || response.status > 308) return response;
      await response.body?.cancel();
      target = new URL(location, target);
    }
    throw new Error("it redirects in a loop");
  };
}

/** How long the answer asks us to stay away. */
function pauseAfter({ status, headers, data }: Answer, now: number): number | undefined {
  const retryAfter = String(headers["retry-after"] ?? "");
  if (retryAfter && status >= 400) return Number(retryAfter) * 1_000 || Math.max(0, Date.parse(retryAfter) - now) || 0;
  if (headers["x-ratelimit-remaining"] === "0")
    return Math.max(0, Number(headers["x-ratelimit-reset"]) * 1_000 - now || 0) + 100;
  return status === 429 || (status === 403 && /rate limit|abuse/i.test(JSON.stringify(data))) ? 60_000 : undefined;
}

/** GitHub's `message` is often only "Validation Failed", with the cause in `errors`. */
function reasonIn({ data }: Answer): string {
  const text = z.string().optional().catch(undefined);
  const detail = z
    .object({ message: text, field: text, code: text, value: text })
    .transform(
      ({ message, field, code, value }) =>
        message ?? [field, value && JSON.stringify(value), code?.replaceAll("_", " ")].filter(Boolean).join(" "),
    );
  const errors = z.array(z.union([z.string(), detail])).catch([]);
  const body = z.object({ message: text, errors }).safeParse(data).data;
  const reason = body?.message ?? "no reason given";
  return body?.errors.length ? `${reason} (${body.errors.join("; ")})` : reason;
}

export async function issueClient(
  repo: string,
  access: GitHubAccess,
  { signal, progress }: Caller,
): Promise<IssueClient> {
  const { Octokit } = await import("@octokit/core");
  const { apiUrl, token, now, sleep } = access;
  const baseUrl = apiUrl.replace(/\/+$/, "");
  const octokit = new Octokit({
    auth: token,
    baseUrl,
    userAgent: "plumbline-poml",
    request: { fetch: confinedFetch(new URL(apiUrl).origin) },
  });
  const deadline = now() + TIME_BUDGET_MS;
  const safe = (text: string): string => cutText(text.replaceAll(token, "[token]"), 300);
  let notBefore = 0;
  let wroteAt = -Infinity;

  async function attempt(method: string, url: string, data: object | undefined): Promise<Answer> {
    const timeout = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    const request = { signal: signal ? AbortSignal.any([signal, timeout]) : timeout };
    try {
      return await octokit.request({ method, url, data, request, headers: { "x-github-api-version": "2022-11-28" } });
    } catch (error) {
      signal?.throwIfAborted();
      const { response } = error as { response?: Answer };
      if (response) return response;
      throw new Refusal(
        "github-unreachable",
        `${baseUrl} gave no usable answer: ${safe(messageOf(error))}.`,
        "Check GITHUB_API_URL and the network, then call again.",
      );
    }
  }

  async function send(method: "GET" | "POST" | "PATCH", url: string, data?: object): Promise<Answer> {
    for (let tries = 1; ; tries++) {
      if (notBefore > now() && (notBefore > deadline || tries > MAX_TRIES)) {
        throw new Refusal(
          "rate-limited",
          "GitHub's rate limit is reached.",
          `Call again after ${new Date(notBefore).toISOString()}.`,
        );
      }
      if (method !== "GET" && wroteAt > 0 && now() > deadline)
        throw new Refusal("out-of-time", "This call's time is used up.", "Call again.");
      const wait = Math.max(notBefore, method === "GET" ? 0 : wroteAt + writeGapMs(apiUrl)) - now();
      if (wait > 1_000) progress?.(`Waiting ${Math.ceil(wait / 1_000)} s for GitHub's rate limit`);
      if (wait > 0) await sleep(wait, signal);

      const answer = await attempt(method, url, data);
      if (method !== "GET") wroteAt = now();
      const pause = pauseAfter(answer, now());
      if (pause !== undefined) notBefore = now() + Math.max(pause, 50);
      if (answer.status < 300) return answer;
      // Only a limit is retried: after any other failure a new issue may exist, and the next call will find it.
      if (pause !== undefined && [403, 429].includes(answer.status)) continue;
      const subject = data && "title" in data ? `the issue ${JSON.stringify(cutText(String(data.title), 80))} in ` : "";
      const otherwise =
        answer.status < 500
          ? "Mend that first: the same call would get the same answer."
          : "Call again; that makes no duplicates.";
      throw new Refusal(
        "github-error",
        `GitHub answered ${answer.status} for ${subject}${repo}: ${safe(reasonIn(answer))}.`,
        FIXES[answer.status] ?? otherwise,
      );
    }
  }

  const Listed = z.object({
    number: z.number(),
    title: z.string(),
    body: z.string().nullish(),
    state: z.string(),
    pull_request: z.unknown().optional(),
  });
  function parsed<Shape>(schema: z.ZodType<Shape>, { data }: Answer): Shape {
    const result = schema.safeParse(data);
    if (result.success) return result.data;
    throw new Refusal("github-error", `${baseUrl} does not answer as GitHub's API does.`, "Check GITHUB_API_URL.");
  }

  const issuesPath = `/repos/${repo}/issues`;
  return {
    async list() {
      const issues = new Map<number, Issue>();
      const pages = new Set([`${issuesPath}?state=all&per_page=100&sort=created&direction=asc`]);
      for (const page of pages) {
        const answer = await send("GET", page);
        for (const { number, title, body, state, pull_request } of parsed(z.array(Listed), answer)) {
          if (!pull_request) issues.set(number, { number, title, body: body ?? "", open: state === "open" });
        }
        progress?.(`Read ${issues.size} issues`);
        const [, next] = /<([^<>]+)>;\s*rel="next"/.exec(String(answer.headers.link ?? "")) ?? [];
        if (next) pages.add(next);
      }
      return [...issues.values()].sort((a, b) => a.number - b.number);
    },
    create: async (title, body, labels) =>
      parsed(z.object({ number: z.number() }), await send("POST", issuesPath, { title, body, labels })).number,
    close: async (number) =>
      void (await send("PATCH", `${issuesPath}/${number}`, { state: "closed", state_reason: "completed" })),
  };
}
