import type { Priority, TaskStatus } from "@plumbline/core/planning";
import type { ReactNode } from "react";
import { Badge, type Tone } from "../parts/basics.js";
import { labelOf } from "../words.js";

export const STATUSES: Readonly<Record<TaskStatus, { label: string; tone: Tone }>> = {
  pending: { label: "To do", tone: "plain" },
  in_progress: { label: "In progress", tone: "info" },
  completed: { label: "Completed", tone: "good" },
  failed: { label: "Failed", tone: "bad" },
  cancelled: { label: "Cancelled", tone: "plain" },
};

export const STATUS_NAMES = Object.keys(STATUSES) as TaskStatus[];

export const PRIORITY_TONES: Readonly<Record<Priority, Tone>> = {
  critical: "bad",
  high: "warn",
  medium: "plain",
  low: "plain",
  backlog: "plain",
};

export function PriorityBadge({ priority = "medium" }: { priority?: Priority | undefined }): ReactNode {
  return priority !== "medium" && <Badge tone={PRIORITY_TONES[priority]}>{labelOf(priority)}</Badge>;
}

export function Progress({ counts }: { counts: Readonly<Record<TaskStatus, number>> }): ReactNode {
  const total = counts.pending + counts.in_progress + counts.completed + counts.failed;
  return (
    <span className="plan-progress">
      <span className="bar" aria-hidden="true">
        {(["completed", "in_progress", "failed", "pending"] as const).map((status) => (
          <span key={status} className={`tone-${STATUSES[status].tone}`} style={{ flexGrow: counts[status] }} />
        ))}
      </span>
      <span className="muted">
        {counts.completed.toLocaleString("en")} of {total.toLocaleString("en")} done
      </span>
    </span>
  );
}
