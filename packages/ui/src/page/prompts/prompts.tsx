import { FileCode, MessageSquareText } from "lucide-react";
import type { ReactNode } from "react";
import { Age, Empty, Pending, Prose, useFirst, Visible } from "../parts/basics.js";
import { linkTo, useRoute } from "../route.js";
import { useRead } from "../server.js";
import { Preview } from "./preview.js";
import { RunBadge, RunView } from "./run.js";

const LISTED = 15;
const FIRST_RUN = "`plumbline pipeline optimize PROMPT --tests FILE` rewrites a prompt and measures each version.";
const FIRST_FILE = "Each `.poml` file in the project gets a live preview here.";

export function PromptsScreen(): ReactNode {
  const { screen, params } = useRoute();
  const { data: list, problem: runsProblem } = useRead("runs", {});
  const { data: files, problem: filesProblem } = useRead("pomlFiles", {});
  const [shownRuns, moreRuns] = useFirst(list?.runs ?? [], LISTED);
  const [shownFiles, moreFiles] = useFirst(files ?? [], LISTED);
  if (!list || !files) return <Pending problem={runsProblem ?? filesProblem} isScreen />;

  const runId = params.file ? undefined : (params.run ?? list.runs[0]?.run_id);
  // On the way to another screen, `file` is already that screen's.
  if (screen !== "prompts") return null;
  const path = runId ? undefined : (params.file ?? files[0]);
  if (!runId && !path && list.problems.length === 0) {
    return (
      <Empty Icon={MessageSquareText} title="No prompts yet" isScreen>
        <p>
          <Prose text={FIRST_RUN} />
        </p>
        <p>
          <Prose text={FIRST_FILE} />
        </p>
      </Empty>
    );
  }
  return (
    <div className="screen prompts">
      <nav className="sidebar" aria-label="Runs and files">
        <h2>Runs</h2>
        {shownRuns.map(({ run_id, status, path: file, input, updated_at }) => (
          <a key={run_id} href={linkTo("prompts", { run: run_id })} aria-current={run_id === runId || undefined}>
            <span className="name">
              <Visible text={file ?? input} />
            </span>
            <span className="facts">
              <RunBadge status={status} />
              <Age time={updated_at} />
            </span>
          </a>
        ))}
        {moreRuns}
        {list.problems.map((text) => (
          <p key={text} className="minus">
            {text}
          </p>
        ))}
        {list.runs.length === 0 && (
          <p className="muted">
            <Prose text={FIRST_RUN} />
          </p>
        )}
        <h2>POML files</h2>
        {shownFiles.map((file) => (
          <a key={file} href={linkTo("prompts", { file })} title={file} aria-current={file === path || undefined}>
            <span className="name">
              <FileCode /> <Visible text={file} />
            </span>
          </a>
        ))}
        {moreFiles}
        {files.length === 0 && (
          <p className="muted">
            <Prose text={FIRST_FILE} />
          </p>
        )}
      </nav>
      <div className="stack">
        {runId && <RunView key={runId} id={runId} />}
        {path && <Preview key={path} path={path} />}
      </div>
    </div>
  );
}
