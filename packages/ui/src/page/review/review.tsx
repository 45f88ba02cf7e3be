import { FileCheck, GitBranch, LoaderCircle } from "lucide-react";
import { type ReactNode, useEffect, useSyncExternalStore } from "react";
import type { CheckProgress } from "../../server/endpoint.js";
import type { Parked } from "../../server/plan/runs.js";
import type { WorkAddress } from "../../server/review/find.js";
import type { ShownFinding } from "../../server/review/findings.js";
import type { Shown } from "../../server/review/look.js";
import type { Outline } from "../../server/review/review.js";
import { Age, Empty, Pending, Prose, Switch } from "../parts/basics.js";
import { linkTo, replaceLink, useRoute } from "../route.js";
import { useRead } from "../server.js";
import { counted, groupBy, labelOf } from "../words.js";
import { ReviewContext, useJustChanged } from "./context.js";
import { Counts, FileSection } from "./file-section.js";
import { FileTree } from "./file-tree.js";
import { FindingList, isListed } from "./finding-list.js";
import { ChecksCard, JudgingBanner, ParkedBanner, PauseBanner, RequestCard, VerdictBanner } from "./overview.js";
import { reveal } from "./reveal.js";

type ReviewProps = Shown & {
  address: WorkAddress;
  worktree?: string;
  parked?: Parked | undefined;
  checkRun?: CheckProgress | undefined;
};

type HomeOf = (finding: ShownFinding) => string | undefined;

/** `j` and `k` go to the next and the previous finding. */
function useFindingKeys(findings: readonly ShownFinding[], homeOf: HomeOf): void {
  const { params, linkWith } = useRoute();
  useEffect(() => {
    function onKey({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      const step = { j: 1, k: -1 }[key];
      if (!step || ctrlKey || metaKey || altKey || (target as Element).matches("input, textarea, select")) return;
      const stops = findings.filter(isListed);
      const at = stops.findIndex(({ id }) => id === params.finding);
      const next = stops.at(at === -1 ? 0 : (at + step) % stops.length);
      if (!next) return;
      const place = { file: homeOf(next), finding: next.id };
      replaceLink(linkWith(place));
      reveal(place);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

const WIDE = matchMedia("(width >= 560px)");

function onWidth(listener: () => void): () => void {
  WIDE.addEventListener("change", listener);
  return () => WIDE.removeEventListener("change", listener);
}

/** A phone has no room for two sides. */
function useIsWide(): boolean {
  return useSyncExternalStore(onWidth, () => WIDE.matches);
}

function Heading({ outline, worktree }: { outline: Outline; worktree: string | undefined }): ReactNode {
  const { work, base, branch, startedAt, files } = outline;
  const { linkWith } = useRoute();
  const top = { file: files[0]?.path, finding: undefined };
  return (
    <header className="heading">
      <h1>
        <Prose text={work.title} />
      </h1>
      <p className="facts">
        {work.kind !== "change" && (
          <span>
            {labelOf(work.kind)} <code>{work.id}</code>
          </span>
        )}
        {branch && (
          <span>
            <GitBranch /> <code>{branch}</code>
          </span>
        )}
        {base?.commit && (
          <span>
            from <code>{base.commit.slice(0, 7)}</code>
          </span>
        )}
        {worktree && <span>in {worktree}</span>}
        {startedAt && (
          <span>
            started <Age time={startedAt} />
          </span>
        )}
        {files.length > 0 && (
          <a href={linkWith(top)} onClick={() => reveal(top)}>
            Go to the diff
          </a>
        )}
      </p>
    </header>
  );
}

export function ReviewView(props: ReviewProps): ReactNode {
  const { review, address, checkRun, parked, worktree } = props;
  const outline = props.outline ?? props.review;
  const isJudging = props.outline !== undefined;
  const { files, notes } = outline;
  const { findings = [], proof } = review ?? {};
  const { params, linkWith } = useRoute();
  const freshness = useJustChanged(findings);
  const homes = new Map(
    files.flatMap(({ path, renamedFrom = path }) => [
      [renamedFrom, path],
      [path, path],
    ]),
  );
  const homeOf: HomeOf = ({ file }) => (file === undefined ? undefined : homes.get(file));
  const findingsIn = groupBy(findings, homeOf);
  useFindingKeys(findings, homeOf);

  const isSplit = useIsWide() && params.view === "split";
  const sum = (field: "insertions" | "deletions"): number => files.reduce((total, file) => total + file[field], 0);
  const views = [
    { label: "Unified", link: linkWith({ view: undefined }), isCurrent: !isSplit },
    { label: "Split", link: linkWith({ view: "split" }), isCurrent: isSplit },
  ];
  return (
    <ReviewContext value={{ address, isJudging, ...freshness }}>
      <div className={`screen review ${isJudging ? "judging" : ""}`}>
        <Heading outline={outline} worktree={worktree} />
        {review ? <VerdictBanner review={review} checkRun={checkRun} /> : <JudgingBanner />}
        {review && isJudging && (
          <p className="toast judging-note" role="status">
            <LoaderCircle className="spin" />
            Working out the verdict. What is grey is from before the latest change.
          </p>
        )}
        {parked && <ParkedBanner parked={parked} />}
        <PauseBanner pause={review?.pause} />
        <FindingList findings={findings} homeOf={homeOf} />
        {review && (
          <div className="side-by-side">
            <RequestCard review={review} />
            <ChecksCard checks={review.checks} />
          </div>
        )}
        {files.length === 0 ? (
          <Empty Icon={FileCheck} title="No file has changed yet" />
        ) : (
          <div className="changes">
            <header>
              <h2>{counted(files.length, "file")} changed</h2>
              <Counts insertions={sum("insertions")} deletions={sum("deletions")} />
              <span className="muted grow">{notes.join(" ")}</span>
              <Switch label="Form of the diff" choices={views} />
            </header>
            <FileTree files={files} findingsIn={findingsIn} />
            <div className="files">
              {files.map((file) => (
                <FileSection
                  key={file.path}
                  file={file}
                  findings={findingsIn.get(file.path) ?? []}
                  proof={proof}
                  isSplit={isSplit}
                />
              ))}
            </div>
          </div>
        )}
      </div>
    </ReviewContext>
  );
}

export function ReviewScreen(): ReactNode {
  const { tree, kind, id } = useRoute().params;
  const { data, problem } = useRead("review", { tree, kind, id });
  if (!data) return <Pending problem={problem} isScreen />;

  const { review, worktree } = data;
  const { work, files, base } = data.outline ?? data.review;
  if (work.kind === "change" && files.length === 0 && !review?.findings.some(({ comment }) => comment)) {
    return (
      <Empty Icon={FileCheck} title="Nothing to review" isScreen>
        <p>
          <Prose text={`No file in ${worktree} differs from \`${base?.ref}\`.`} /> A change shows here as soon as it is
          made, and work in other worktrees is in the <a href={linkTo("inbox")}>inbox</a>.
        </p>
      </Empty>
    );
  }
  const address = { tree: data.tree, kind: work.kind, id: work.id };
  return <ReviewView key={Object.values(address).join()} {...data} address={address} />;
}
