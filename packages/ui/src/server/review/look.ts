// What the Review screen is given now. Hundreds of files take seconds to judge, and their diff does not wait for that.
import { setTimeout } from "node:timers/promises";
import { type Assessment, changesOf, type Work } from "@plumbline/core/verdict";
import type { Context } from "../endpoint.js";
import type { Worktree } from "../worktrees.js";
import { type ChangedFile, type DiffSource, diffSourceOf } from "./files.js";
import { findAssessment, findWork, type WorkAddress } from "./find.js";
import { type Outline, outlineOf, type Review, reviewOf } from "./review.js";

/** A small change is judged within this, and is then read only once. */
const PATIENCE_MS = 100;
const REMEMBERED_VIEWS = 8;

/** With an outline the verdict is still being worked out, and `review` is the one before, if there was one. */
export type Shown = { review: Review; outline?: undefined } | { review: Review | undefined; outline: Outline };

interface Look {
  shown: Shown;
  source: DiffSource;
}

interface JudgedLook extends Look {
  shown: { review: Review };
  /** The worktree as it was when this was asked for. */
  seen: string;
}

/** What one address last showed. */
interface View {
  judged?: JudgedLook;
  latest?: Look;
}

const reviews = new WeakMap<Assessment, Promise<Review>>();
const views = new WeakMap<Worktree, Map<string, View>>();

const keyOf = ({ kind, id }: WorkAddress): string => `${kind} ${id}`;

function viewOf(worktree: Worktree, address: WorkAddress): View {
  const known = views.get(worktree) ?? new Map<string, View>();
  const view = known.get(keyOf(address)) ?? {};
  known.delete(keyOf(address));
  views.set(worktree, new Map([...known, [keyOf(address), view] as const].slice(-REMEMBERED_VIEWS)));
  return view;
}

async function judgedLook(worktree: Worktree, address: WorkAddress, context: Context): Promise<JudgedLook> {
  // The search for the assessment shares this look at the disk.
  const [seen, assessment] = await Promise.all([
    worktree.stamp().then(worktree.lastSeen),
    findAssessment(worktree, address, context),
  ]);
  const review = reviews.get(assessment) ?? reviewOf(assessment);
  reviews.set(assessment, review);
  return { shown: { review: await review }, source: diffSourceOf(assessment), seen };
}

/** Which files are another work's is part of the verdict, so the one before is followed in that. */
async function unjudgedSource({ workspace }: Worktree, work: Work, before?: DiffSource): Promise<DiffSource> {
  const changes = await changesOf(workspace, work);
  const leftOut = new Set(before?.changes.files.map(({ path }) => path));
  for (const { path } of before?.files ?? []) leftOut.delete(path);
  return {
    changes,
    files: changes.files.filter(({ path }) => !leftOut.has(path)),
    pinned: before?.pinned ?? new Map(),
  };
}

/** Undefined where only the verdict can say what is the matter. */
async function lookAhead(worktree: Worktree, address: WorkAddress, context: Context, { judged }: View) {
  // A verdict is also renewed when only time has passed, and the one before stands meanwhile.
  if (judged?.seen === (await worktree.stamp().then(worktree.lastSeen))) return judged;
  const work = await findWork(worktree, address, context);
  if (!work) return undefined;
  const before = judged && keyOf(judged.shown.review.work) === keyOf(work) ? judged : undefined;
  const source = await unjudgedSource(worktree, work, before?.source);
  return { shown: { review: before?.shown.review, outline: await outlineOf(work, source) }, source };
}

export async function look(worktree: Worktree, address: WorkAddress, context: Context): Promise<Look> {
  const view = viewOf(worktree, address);
  let isJudged = false;
  const judging = judgedLook(worktree, address, context)
    .then((judged) => (view.judged = judged))
    .finally(() => {
      isJudged = true;
    });
  async function meanwhile(): Promise<Look> {
    await setTimeout(PATIENCE_MS);
    const ahead = isJudged ? undefined : await lookAhead(worktree, address, context, view).catch(() => undefined);
    if (isJudged || !ahead) return judging;
    void Promise.allSettled([judging]).then(context.changes.announce);
    return ahead;
  }
  view.latest = await Promise.race([judging, meanwhile()]);
  return view.latest;
}

/** The version that a page was told of needs no new look at the disk. Of any other, the present one is given. */
export async function shownFile(
  worktree: Worktree,
  address: WorkAddress,
  { path, version }: Pick<ChangedFile, "path" | "version">,
  context: Context,
): Promise<{ source: DiffSource; file: ChangedFile } | undefined> {
  function fileIn({ shown, source }: Look) {
    const file = (shown.outline ?? shown.review).files.find((each) => each.path === path);
    return file && { source, file };
  }
  const told = [...(views.get(worktree)?.values() ?? [])].map(({ latest }) => latest && fileIn(latest));
  return told.find((each) => each?.file.version === version) ?? fileIn(await look(worktree, address, context));
}
