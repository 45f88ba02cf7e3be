import { cutText, type Git, Refusal } from "../../kernel/index.js";
import { items, openRepo, type Repo } from "../tree/repo.js";

const USUAL_DEFAULTS = ["main", "master", "trunk", "develop"];
const FETCH_ALL = "Run `git fetch --unshallow`; in GitHub Actions, give actions/checkout `fetch-depth: 0`.";

/** Where a change begins: a commit, and the name under which it was found. */
export interface MergeBase {
  commit: string;
  ref: string;
}

async function firstLine(repo: Repo, args: readonly string[]): Promise<string | undefined> {
  return items(await repo.attempt(args), "\n")[0];
}

function commitOf(repo: Repo, ref: string): Promise<string | undefined> {
  return firstLine(repo, ["rev-parse", "--quiet", "--verify", "--end-of-options", `${ref}^{commit}`]);
}

/** Where HEAD left `ref`. A CI checkout often has a branch only as the remote's, so that is tried too. */
export async function mergeBaseWith(git: Git, ref: string): Promise<MergeBase> {
  const repo = openRepo(git);
  const tip = (await commitOf(repo, ref)) ?? (await commitOf(repo, `origin/${ref}`));
  const commit = tip && (await firstLine(repo, ["merge-base", "HEAD", tip]));
  if (commit) return { commit, ref };

  const name = cutText(ref, 200);
  const isShallow = (await firstLine(repo, ["rev-parse", "--is-shallow-repository"])) === "true";
  if (!tip) {
    const branch = name.replace(/^origin\//, "");
    const fetch = `Check the name, or fetch it: \`git fetch origin ${branch}:refs/remotes/origin/${branch}\`.`;
    const fix = isShallow ? `${fetch} This clone is shallow, so it needs its history too. ${FETCH_ALL}` : fetch;
    throw new Refusal("unknown-ref", `Git knows no branch, tag or commit called ${name}.`, fix);
  }
  if (isShallow) {
    throw new Refusal("shallow-clone", `This shallow clone lacks the commit where HEAD left ${name}.`, FETCH_ALL);
  }
  throw new Refusal(
    "no-merge-base",
    `HEAD and ${name} share no history.`,
    "Name the branch that this one started from.",
  );
}

/** Where HEAD left the default branch, here or on the remote. Undefined when there is no such place. */
export async function branchPoint(git: Git): Promise<MergeBase | undefined> {
  const repo = openRepo(git);
  const format = "--format=%(refname)%09%(symref)%09%(HEAD)";
  const listing = await repo.attempt(["for-each-ref", format, "refs/heads", "refs/remotes/origin"]);
  const refs = items(listing, "\n").map((line) => {
    const [name = "", target = "", mark] = line.split("\t");
    return { name, target, isCheckedOut: mark === "*" };
  });

  const declared = refs.find(({ name }) => name === "refs/remotes/origin/HEAD")?.target;
  const candidates = declared ? [declared.replace("refs/remotes/origin/", "")] : USUAL_DEFAULTS;
  const copiesOf = (branch: string) =>
    refs.filter(({ name }) => name === `refs/heads/${branch}` || name === `refs/remotes/origin/${branch}`);
  const branch = candidates.find((name) => copiesOf(name).length > 0);
  if (!branch) return undefined;

  const copies = copiesOf(branch);
  const tips = copies.filter(({ isCheckedOut }) => !isCheckedOut).map(({ name }) => name);
  const commit = tips.length > 0 ? await firstLine(repo, ["merge-base", "HEAD", ...tips]) : undefined;
  return commit ? { commit, ref: tips.length < copies.length ? `origin/${branch}` : branch } : undefined;
}
