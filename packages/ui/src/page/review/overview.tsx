// The top of a review: the verdict, the request with its criteria, and the checks.
import type { CheckReport, CheckState, JudgedCriterion, ProofStatus } from "@plumbline/core/verdict";
import { CircleCheck, CircleDashed, CirclePause, CircleX, FlaskConical, LoaderCircle, RotateCw } from "lucide-react";
import { type ReactNode, useContext, useState } from "react";
import type { CheckProgress } from "../../server/endpoint.js";
import type { Parked } from "../../server/plan/runs.js";
import type { Review } from "../../server/review/review.js";
import { Badge, Output, Prose, type Tone } from "../parts/basics.js";
import { TextForm } from "../parts/text-form.js";
import { VERDICTS } from "../parts/verdict.js";
import { parkedWords } from "../plan/run.js";
import { linkTo } from "../route.js";
import { useAction, useCanDecide } from "../server.js";
import { duration, labelOf } from "../words.js";
import { ReviewContext } from "./context.js";

const ICONS = { good: CircleCheck, bad: CircleX, warn: CircleX, info: CircleDashed, plain: CircleDashed } as const;

const CHECKS: Readonly<Record<CheckState, [Tone, string]>> = {
  passed: ["good", "Passed"],
  failed: ["bad", "Failed"],
  "already-failed": ["warn", "Failed before the change too"],
  accepted: ["warn", "Failure accepted"],
  stale: ["plain", "Not run since the last edit"],
  "not-run": ["plain", "Not run"],
};

const CRITERIA: Readonly<Record<JudgedCriterion["status"], [Tone, string]>> = {
  "evidence-pass": ["good", "Met"],
  "evidence-fail": ["bad", "Not met"],
  unverified: ["plain", "Not shown"],
};

const PROOFS: Readonly<Record<ProofStatus, [Tone, string]>> = {
  proven: ["good", "Proven"],
  partial: ["warn", "Partly proven"],
  unproven: ["bad", "Not proven"],
  "not-needed": ["plain", "No proof needed"],
  inconclusive: ["plain", "Proof inconclusive"],
};

function StateIcon({ tone, label }: { tone: Tone; label: string }): ReactNode {
  const Icon = ICONS[tone];
  return <Icon className={`state-icon tone-${tone}`} role="img" aria-label={label} />;
}

function ProofLine({ proof }: Pick<Review, "proof">): ReactNode {
  if (!proof) return <p className="muted">No proof yet that the tests notice this change.</p>;
  const [tone, label] = PROOFS[proof.status];
  const details = [
    ...proof.failedBefore.map(({ name }) => `Fails without the change: ${name}`),
    ...proof.passedBefore.map(({ name }) => `Passes without it too: ${name}`),
    ...proof.notReached,
  ];
  const sentence = (
    <>
      <Badge tone={tone}>{label}</Badge> <Prose text={proof.summary} />
    </>
  );
  if (details.length === 0) return <p>{sentence}</p>;
  return (
    <details className="proof">
      <summary>{sentence}</summary>
      <Output label="What the experiments showed" text={details.join("\n")} />
    </details>
  );
}

export function VerdictBanner({
  review,
  checkRun,
}: {
  review: Review;
  checkRun: CheckProgress | undefined;
}): ReactNode {
  const { address } = useContext(ReviewContext);
  const { act, isBusy } = useAction();
  const { tone, Icon } = VERDICTS[review.verdict];
  const canRun = useCanDecide() && review.checks.length > 0;
  const disabled = isBusy || checkRun?.isRunning;
  return (
    <section className={`banner tone-${tone}`} aria-label="Verdict">
      <Icon />
      <div className="grow">
        <h2 aria-live="polite">{review.summary}</h2>
        <ProofLine proof={review.proof} />
        {checkRun && (
          <p className="progress" role="status">
            {checkRun.isRunning ? <LoaderCircle className="spin" /> : <CircleX />}
            {checkRun.message}
          </p>
        )}
      </div>
      {canRun && (
        <div className="buttons">
          <button type="button" disabled={disabled} onClick={() => act("runChecks", { ...address, depth: "checks" })}>
            <RotateCw />
            Run the checks
          </button>
          {!review.proof && (
            <button type="button" disabled={disabled} onClick={() => act("runChecks", { ...address, depth: "proof" })}>
              <FlaskConical />
              Run the proof
            </button>
          )}
        </div>
      )}
    </section>
  );
}

/** Stands where the verdict will. */
export function JudgingBanner(): ReactNode {
  return (
    <section className="banner tone-plain" aria-label="Verdict">
      <LoaderCircle className="spin" />
      <div className="grow" role="status">
        <h2>Working out the verdict…</h2>
        <p className="muted">You can read the diff and comment meanwhile.</p>
      </div>
    </section>
  );
}

export function PauseBanner({ pause }: Pick<Review, "pause">): ReactNode {
  const { address } = useContext(ReviewContext);
  const canDecide = useCanDecide();
  const { act, isBusy } = useAction();
  if (!pause) return null;
  return (
    <section className="banner tone-info" aria-label="Paused">
      <CirclePause />
      <p className="grow">
        <Prose text={pause.reason} />
      </p>
      {canDecide && pause.canResume && (
        <button
          type="button"
          className="primary"
          disabled={isBusy}
          onClick={() => act("resume", { ...address, reason: pause.reason })}
        >
          Let it go on
        </button>
      )}
    </section>
  );
}

export function ParkedBanner({ parked }: { parked: Parked }): ReactNode {
  const { address } = useContext(ReviewContext);
  const canDecide = useCanDecide();
  const [isOpen, setOpen] = useState(false);
  return (
    <section className="banner tone-info" aria-label="Parked">
      <CirclePause />
      <p className="grow">
        <Prose text={parkedWords(parked)} />{" "}
        <a href={linkTo("plan", { plan: parked.plan, task: parked.id })}>See the agent's log</a>
      </p>
      {canDecide && (
        <button type="button" onClick={() => setOpen(true)}>
          Send it back
        </button>
      )}
      {isOpen && (
        <TextForm
          label="Tell the agent what to do instead (optional)"
          button="Send it back to the agent"
          mayBeEmpty
          onSend={(text, send) => send("sendBack", { ...address, text })}
          onClose={() => setOpen(false)}
        />
      )}
    </section>
  );
}

export function RequestCard({ review: { work, criteria } }: { review: Review }): ReactNode {
  const request = work.request === work.title ? undefined : work.request;
  if (!request && criteria.length === 0) return null;
  return (
    <section className="card">
      <h2>{request ? "Request" : "Criteria"}</h2>
      {request && (
        <section className="request" aria-label="The request" tabIndex={0}>
          <Prose text={request} />
        </section>
      )}
      <ul className="rows">
        {criteria.map(({ id, text, status, evidence }) => (
          <li key={id} className="criterion">
            <StateIcon tone={CRITERIA[status][0]} label={CRITERIA[status][1]} />
            <span>
              <Prose text={text} /> <span className="muted">· {evidence}</span>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function CheckRow({ check, isOpen }: { check: CheckReport; isOpen: boolean }): ReactNode {
  const { label, command, state, totals, durationMs, output, source } = check;
  const [tone, words] = CHECKS[state];
  const counts = Object.entries(totals ?? {}).flatMap(([word, count]) => (count > 0 ? `${count} ${word}` : []));
  const outcome = state === "passed" && counts.length > 0 ? [] : [words];
  const facts = [...outcome, ...counts, ...(durationMs === undefined ? [] : [duration(durationMs)])];
  return (
    <details className="check" open={isOpen}>
      <summary>
        <StateIcon tone={tone} label={words} />
        <strong>{labelOf(label)}</strong>
        {source === "agent" && <Badge>The agent's own</Badge>}
        <span className="muted">{facts.join(" · ")}</span>
      </summary>
      <Output label={`Output of ${label}`} text={`$ ${command}\n${output ?? ""}`.trimEnd()} />
    </details>
  );
}

export function ChecksCard({ checks }: Pick<Review, "checks">): ReactNode {
  const firstFailed = checks.find(({ state }) => state === "failed");
  return (
    <section className="card">
      <h2>Checks</h2>
      {checks.map((check) => (
        <CheckRow key={check.label} check={check} isOpen={check === firstFailed} />
      ))}
      {checks.length === 0 && (
        <p className="request muted">
          <Prose text="This project has none. Name them in `plumbline.config.json`." />
        </p>
      )}
    </section>
  );
}
