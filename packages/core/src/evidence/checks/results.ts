import { sha256, type Workspace } from "../../kernel/index.js";
import { listBaselines } from "../baseline/records.js";
import { CheckResult } from "../schemas.js";
import { readCached, writeStored } from "../stored.js";
import type { CheckCommand, KnownResult } from "../types.js";
import { mustRunTests } from "./runners.js";

const FOLDER = "evidence/results";
const MOST_RESULTS = 200;

/** Checks that share a key are the same question, whoever asks it. */
export function keyOf(check: CheckCommand): string {
  const question = [check.command.trim(), check.cwd ?? ".", mustRunTests(check)];
  return sha256(JSON.stringify(check.report ? [...question, check.report] : question)).slice(0, 16);
}

/** How the caller knows a check. */
export function identityOf(check: CheckCommand): Pick<CheckResult, "label" | "command" | "cwd" | "source"> {
  const { label, kind, command, cwd, source } = check;
  return {
    label: label ?? kind ?? command,
    command,
    ...(cwd && cwd !== "." && { cwd }),
    source: source === "agent" ? "agent" : "project",
  };
}

async function read({ local }: Workspace, name: string): Promise<CheckResult | undefined> {
  return CheckResult.safeParse(await readCached(local.files, `${FOLDER}/${name}`)).data;
}

async function storedNames({ local }: Workspace): Promise<string[]> {
  return (await local.files.list(FOLDER)).map(({ name }) => name).filter((name) => name.endsWith(".json"));
}

export async function newestFirst(
  { local }: Workspace,
  names: readonly string[],
  folder: string = FOLDER,
): Promise<string[]> {
  const timed = await Promise.all(
    names.map(async (name) => ({ name, at: (await local.files.stat(`${folder}/${name}`))?.modifiedMs ?? 0 })),
  );
  return timed.sort((a, b) => b.at - a.at).map(({ name }) => name);
}

export async function lookUpResult<Check extends CheckCommand>(
  workspace: Workspace,
  check: Check,
  fingerprint: string,
): Promise<KnownResult<Check>> {
  const key = keyOf(check);
  let found = await read(workspace, `${key}-${fingerprint}.json`);
  if (!found) {
    const [latest] = await newestFirst(
      workspace,
      (await storedNames(workspace)).filter((name) => name.startsWith(key)),
    );
    found = latest ? await read(workspace, latest) : undefined;
  }
  if (!found) return { check, state: "not-run" };
  const result = { ...found, ...identityOf(check), reused: true };
  return { check, state: found.fingerprint === fingerprint ? "fresh" : "stale", result };
}

/** The results on one tree, by key. */
export async function resultsOn(workspace: Workspace, fingerprint: string): Promise<Map<string, CheckResult>> {
  const results = new Map<string, CheckResult>();
  for (const name of await storedNames(workspace)) {
    const result = name.endsWith(`-${fingerprint}.json`) && (await read(workspace, name));
    if (result) results.set(name.slice(0, name.indexOf("-")), result);
  }
  return results;
}

/** The latest run on a tree replaces the one before, so a failure takes back an earlier pass. */
export async function storeResult(workspace: Workspace, check: CheckCommand, result: CheckResult): Promise<void> {
  await writeStored(workspace.local.files, `${FOLDER}/${keyOf(check)}-${result.fingerprint}.json`, result);
  const names = await storedNames(workspace);
  if (names.length <= MOST_RESULTS) return;
  const pinned = (await listBaselines(workspace)).map(({ fingerprint }) => `-${fingerprint}.json`);
  const loose = names.filter((name) => !pinned.some((ending) => name.endsWith(ending)));
  for (const name of (await newestFirst(workspace, loose)).slice(MOST_RESULTS / 2)) {
    await workspace.local.files.remove(`${FOLDER}/${name}`);
  }
}

/** Whether any of these checks has ever run here. Knowing that none has spares the cost of a fingerprint. */
export async function hasAnyResult(workspace: Workspace, checks: readonly CheckCommand[]): Promise<boolean> {
  const keys = checks.map(keyOf);
  return (await storedNames(workspace)).some((name) => keys.some((key) => name.startsWith(key)));
}
