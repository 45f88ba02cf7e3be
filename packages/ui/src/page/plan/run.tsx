// What `plumbline run` did with a task.
import { type ReactNode, useLayoutEffect, useRef } from "react";
import type { Parked, TaskRun } from "../../server/plan/runs.js";
import { Badge, Output, Prose, type Tone } from "../parts/basics.js";
import { useRead } from "../server.js";

export const RUN_STATES: Readonly<Record<TaskRun["state"], { label: string; tone: Tone }>> = {
  queued: { label: "Queued", tone: "plain" },
  working: { label: "Agent at work", tone: "info" },
  verifying: { label: "Verifying", tone: "info" },
  landing: { label: "Landing", tone: "info" },
  parked: { label: "Parked for you", tone: "bad" },
  landed: { label: "Landed", tone: "good" },
  failed: { label: "Did not land", tone: "bad" },
  dropped: { label: "Dropped", tone: "plain" },
  interrupted: { label: "Interrupted", tone: "warn" },
};

const LOG_EVERY_MS = 500;

export function parkedWords({ isRunning }: Parked): string {
  return `This task is parked until you have decided. ${isRunning ? "It then goes on at once." : "The next `plumbline run` then goes on with it."}`;
}

/** It keeps to the end, unless the reader has scrolled away from it. */
function AgentLog({ plan, id }: { plan: string; id: string }): ReactNode {
  const { data: lines } = useRead("taskLog", { plan, id }, { refreshInterval: LOG_EVERY_MS });
  const ref = useRef<HTMLDivElement>(null);
  const lastHeight = useRef(0);
  useLayoutEffect(() => {
    const box = ref.current?.firstElementChild;
    if (!box) return;
    if (box.scrollTop + box.clientHeight >= lastHeight.current - 30) box.scrollTop = box.scrollHeight;
    lastHeight.current = box.scrollHeight;
  });
  return (
    <div ref={ref}>
      <Output label="The agent's log" text={lines?.join("\n") || "Nothing yet."} />
    </div>
  );
}

export function RunSection({ plan, run }: { plan: string; run: TaskRun }): ReactNode {
  const { id, state, agent, attempt, attempts, reason } = run;
  return (
    <section>
      <h3>Agent</h3>
      <p className="facts">
        <Badge tone={RUN_STATES[state].tone}>{RUN_STATES[state].label}</Badge>
        <span>{agent}</span>
        {attempt > 0 && (
          <span>
            attempt {attempt} of {attempts}
          </span>
        )}
      </p>
      {reason && (
        <p>
          <Prose text={reason} />
        </p>
      )}
      <AgentLog plan={plan} id={id} />
    </section>
  );
}
