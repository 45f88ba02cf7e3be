import { counted } from "../../kernel/counted.js";
import { cutText, type Files, type KeyedQueue, keyedQueue, Refusal, takeWithin } from "../../kernel/index.js";
import { type ChecklistItem, readChecklist } from "../../markdown/checklist.js";
import type { Job, Report } from "../job.js";
import { fewWarnings, type Proposal } from "../outputs.js";
import { bareTitle, issueFor, type SyncAction, syncActions } from "./actions.js";
import { type GitHubAccess, type IssueClient, issueClient } from "./client.js";
import { withActions } from "./task-file.js";

export interface SyncRequest {
  mode: "plan" | "apply";
  /** `owner/name` */
  repo: string;
  docsPath?: string | undefined;
  labels?: readonly string[] | undefined;
}

export interface Synced extends Report {
  /** What would be done, or what was. */
  actions: { action: SyncAction["action"]; title: string; line: number; issue?: number | undefined }[];
  proposals?: Proposal[];
  wrote?: string[];
  /** Actions that `apply` did not get to. */
  remaining?: number;
}

const REPO = /^(?:https:\/\/[^/@]+\/|git@[^:]+:)?(\w[\w.-]*\/(?!\.+$)[\w.-]+?)(?:\.git)?\/?$/;
const LIST_CHARS = 20_000;

let inTurn: KeyedQueue | undefined;

function summary(actions: readonly SyncAction[], tense: string): Pick<Synced, "actions" | "notes"> {
  const all = actions.map(({ action, item, issue }) => ({
    action,
    title: cutText(bareTitle(item), 120),
    line: item.line,
    issue,
  }));
  const shown = takeWithin(all, LIST_CHARS);
  const counts = ["create", "link", "close", "tick"].map(
    (kind) => `${kind} ${all.filter(({ action }) => action === kind).length}`,
  );
  return {
    actions: shown,
    notes: [
      `${tense}: ${counts.join(", ")}.${shown.length < all.length ? ` Only the first ${shown.length} are listed.` : ""}`,
    ],
  };
}

function proposed(path: string, actions: readonly SyncAction[]): Proposal {
  const changed = new Set(actions.filter(({ action }) => action !== "close").map(({ item }) => item));
  const lines = [...changed].map((item) => {
    const own = actions.filter((action) => action.item === item);
    const done = item.done || own.some(({ action }) => action === "tick");
    return `- [${done ? "x" : " "}] ${bareTitle(item)} (#${own[0]?.issue ?? "new"})`;
  });
  return {
    path,
    exists: true,
    action: changed.size > 0 ? "replace" : "unchanged",
    preview: cutText(lines.join("\n"), 3_000),
  };
}

interface Run {
  files: Files;
  path: string;
  items: readonly ChecklistItem[];
  client: IssueClient;
  labels: readonly string[];
}

/** Each new number is saved before the next request, so a stop at any point loses at most one, which its key recovers. */
async function apply(
  { files, path, items, client, labels }: Run,
  actions: readonly SyncAction[],
  job: Job,
): Promise<Synced> {
  const done: SyncAction[] = [];
  let changed = false;
  let stop: Refusal | undefined;
  async function record(finished: readonly SyncAction[]): Promise<void> {
    const next = withActions(await files.readBytes(path), items, finished);
    if ((await files.write(path, next, { overwrite: true })) !== "unchanged") changed = true;
  }

  const local = actions.filter(({ action }) => action === "link" || action === "tick");
  try {
    await record(local);
    done.push(...local);
    for (const step of actions.filter((action) => !local.includes(action))) {
      job.signal?.throwIfAborted();
      job.progress?.(`Syncing: ${done.length} of ${actions.length}`);
      const { title, body } = issueFor(path, step.item);
      if (step.issue !== undefined) await client.close(step.issue);
      const finished = { ...step, issue: step.issue ?? (await client.create(title, body, labels)) };
      done.push(finished);
      await record([finished]);
    }
  } catch (error) {
    if (!(error instanceof Refusal) || done.length === 0) throw error;
    stop = error;
  }
  const remaining = actions.length - done.length;
  const warnings = stop
    ? [
        `Stopped with ${counted(remaining, "action")} left. ${stop.message} ${stop.fix} The next call carries on from here.`,
      ]
    : [];
  return { ...summary(done, "Done"), wrote: changed ? [path] : [], remaining, warnings };
}

function checkAccess({ apiUrl, token }: GitHubAccess, mode: SyncRequest["mode"]): void {
  if (!token && mode === "apply")
    throw new Refusal(
      "token-needed",
      "No GitHub token was given.",
      "Set GITHUB_TOKEN or GH_TOKEN in the server's environment, or pass token.",
    );
  if (/[^!-~]/.test(token))
    throw new Refusal("bad-token", "The token has a space or a character that no token has.", "Copy it again.");
  if (!/^https?:\/\/[^@]+$/.test(apiUrl) || !URL.canParse(apiUrl)) {
    throw new Refusal(
      "bad-api-url",
      "GITHUB_API_URL is not a plain http(s) address.",
      "Set it to the API's base, such as https://HOST/api/v3.",
    );
  }
}

/** Syncs a task list with a repository's issues, both ways. With an empty token, `plan` asks GitHub nothing. */
export async function syncTasks(
  files: Files,
  request: SyncRequest,
  access: GitHubAccess,
  job: Job = {},
): Promise<Synced> {
  const { mode, labels = [] } = request;
  const [, repo] = REPO.exec(request.repo.trim()) ?? [];
  if (!repo) throw new Refusal("bad-repo", "repo does not name a repository.", "Pass it as owner/name.");
  checkAccess(access, mode);
  const path = await files.resolve(request.docsPath || "docs/TASK.md");
  if (!(await files.stat(path))) {
    throw new Refusal(
      "file-not-found",
      `There is no task list ${path} in ${files.root}.`,
      "Pass docsPath, or write one with generate_docs.",
    );
  }

  const sync = async (): Promise<Synced> => {
    const items = readChecklist(await files.readText(path));
    const client = access.token ? await issueClient(repo, access, job) : undefined;
    const issues = await client?.list();
    const { actions, warnings } = syncActions(path, items, issues);
    job.debug?.("sync", { repo, path, items: items.length, issues: issues?.length, actions: actions.length });
    if (items.length === 0) warnings.push(`${path} has no items such as "- [ ] Do this".`);
    if (!client)
      warnings.push(
        "There is no token, so GitHub was not asked: this plan shows only the items that have no issue number.",
      );

    const result: Synced =
      client && mode === "apply"
        ? await apply({ files, path, items, client, labels }, actions, job)
        : {
            ...summary(actions, 'Nothing was changed. Mode "apply" would'),
            proposals: [proposed(path, actions)],
            warnings: [],
          };
    return { ...result, warnings: fewWarnings([...result.warnings, ...warnings]) };
  };
  // The key is the repository, not the file: two worktrees hold the same items.
  const key = `${new URL(access.apiUrl).origin}/${repo}`.toLowerCase();
  inTurn ??= keyedQueue();
  return inTurn(key, () => (mode === "apply" && access.exclusively ? access.exclusively(key, sync) : sync()));
}
