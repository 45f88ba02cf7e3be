import type { RunReport } from "@plumbline/core/pipeline";
import { CirclePause, Info } from "lucide-react";
import { type ReactNode, useState } from "react";
import { DiffTable } from "../diff/table.js";
import { Age, Badge, Pending, Prose, type Tone, Visible } from "../parts/basics.js";
import { replaceLink, useRoute } from "../route.js";
import { useAction, useCanDecide, useRead } from "../server.js";
import { counted } from "../words.js";
import { Charts, candidateName } from "./chart.js";
import { TestsTable } from "./tests-table.js";

const RUN_STATUSES: Readonly<Record<RunReport["status"], [Tone, string]>> = {
  active: ["info", "Running"],
  paused: ["warn", "Paused"],
  blocked: ["bad", "Blocked"],
  completed: ["good", "Approved"],
  capped: ["plain", "Ended unapproved"],
};

export function RunBadge({ status }: Pick<RunReport, "status">): ReactNode {
  const [tone, label] = RUN_STATUSES[status];
  return <Badge tone={tone}>{label}</Badge>;
}

function Reason({ run }: { run: RunReport }): ReactNode {
  const { run_id: id, revision, reason, choices, isHeldByTests } = run;
  const canDecide = useCanDecide() && choices.length > 0;
  const { act, isBusy } = useAction();
  const [decision, setDecision] = useState("");
  const words = {
    continue: isHeldByTests ? "Approve it all the same" : "Let it go on",
    rewrite: "Rewrite once more",
    stop: "End the run",
  };
  if (!reason) return null;
  return (
    <section className={`banner ${choices.length > 0 ? "tone-warn" : "tone-plain"}`} aria-label="Why it stopped">
      {choices.length > 0 ? <CirclePause /> : <Info />}
      <p className="grow">
        <Prose text={reason} />
      </p>
      {canDecide && (
        <div className="text-form">
          <textarea
            rows={1}
            aria-label="Your answer (optional)"
            placeholder="Your answer (optional)"
            value={decision}
            onChange={({ target }) => setDecision(target.value)}
          />
          <div className="buttons">
            {choices.map((action) => (
              <button
                key={action}
                type="button"
                disabled={isBusy}
                onClick={() => act("resumeRun", { id, revision, action, decision })}
              >
                {words[action]}
              </button>
            ))}
          </div>
        </div>
      )}
    </section>
  );
}

function Comparison({ run: { run_id: id, candidates, final } }: { run: RunReport }): ReactNode {
  const { params, linkWith } = useRoute();
  const last = candidates.length - 1;
  const indexOf = (text: string | undefined, usual: number): number =>
    text && Number(text) in candidates ? Number(text) : usual;
  const chosen = { from: indexOf(params.from, 0), to: indexOf(params.to, final?.candidate || last) };
  const { data: diff, problem } = useRead("candidateDiff", { id, ...chosen }, { keepPreviousData: true });
  const advice = candidates[chosen.to]?.recommendations ?? [];
  return (
    <section className="card">
      <header className="toolbar">
        <h2>{last > 0 ? "What changed" : "The text"}</h2>
        {last > 0 &&
          (["from", "to"] as const).map((side) => (
            <label key={side}>
              {side === "from" ? "From" : "To"}{" "}
              <select value={chosen[side]} onChange={({ target }) => replaceLink(linkWith({ [side]: target.value }))}>
                {candidates.map((_, at) => (
                  <option key={candidateName(at)} value={at}>
                    {candidateName(at)}
                  </option>
                ))}
              </select>
            </label>
          ))}
      </header>
      {diff ? (
        <DiffTable rows={diff.rows} label="The two candidates" isPlain={chosen.from === chosen.to} />
      ) : (
        <Pending problem={problem} />
      )}
      {advice.length > 0 && (
        <details className="check">
          <summary>The judge's advice on {candidateName(chosen.to).toLowerCase()}</summary>
          <ul className="reasons request">
            {advice.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

export function RunView({ id }: { id: string }): ReactNode {
  const { data: run, problem } = useRead("run", { id });
  if (!run) return <Pending problem={problem} isScreen />;
  const { path, input, status, candidates, tests, comparison, updated_at } = run;
  return (
    <>
      <header className="heading">
        <h1>
          <Visible text={path ?? input} />
        </h1>
        <p className="facts">
          <RunBadge status={status} />
          <span>{counted(candidates.length, "candidate")}</span>
          <span>{counted(tests.length, "test")}</span>
          <Age time={updated_at} />
        </p>
      </header>
      <Reason key={run.revision} run={run} />
      {comparison && <p>{comparison}</p>}
      <Charts candidates={candidates} chosen={run.final?.candidate} />
      {candidates.length > 0 ? <Comparison run={run} /> : <p className="muted">The first text is being written.</p>}
      <TestsTable run={run} />
    </>
  );
}
