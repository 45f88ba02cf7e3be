import type { TaskStatus } from "@plumbline/core/planning";
import { Bot, Hourglass, ShieldCheck } from "lucide-react";
import { type DragEvent, type ReactNode, useState } from "react";
import type { TaskCard } from "../../server/plan/endpoints.js";
import { Badge, Prose, useFirst } from "../parts/basics.js";
import { useRoute } from "../route.js";
import { useAction, useCanDecide } from "../server.js";
import { counted, groupBy } from "../words.js";
import { RUN_STATES } from "./run.js";
import { PriorityBadge, STATUS_NAMES, STATUSES } from "./status.js";

const CARDS_AT_ONCE = 30;

function Card({ task, onDrag }: { task: TaskCard; onDrag(task: TaskCard | undefined): void }): ReactNode {
  const { linkWith, params } = useRoute();
  const { id, title, claim, waitsFor, checks, verified, runState } = task;
  return (
    <a
      className="card task"
      href={linkWith({ task: id })}
      aria-current={params.task === id || undefined}
      draggable={useCanDecide()}
      onDragStart={() => onDrag(task)}
      onDragEnd={() => onDrag(undefined)}
    >
      <span className="task-title">
        <Prose text={title} />
      </span>
      <span className="facts">
        <code>{id}</code>
        <PriorityBadge priority={task.priority} />
        {runState && <Badge tone={RUN_STATES[runState].tone}>{RUN_STATES[runState].label}</Badge>}
        {claim && (
          <span>
            <Bot /> {claim.agent}
          </span>
        )}
        {waitsFor > 0 && (
          <span>
            <Hourglass /> waits for {counted(waitsFor, "task")}
          </span>
        )}
        {checks.length > 0 && (
          <span className={verified ? "plus" : undefined}>
            <ShieldCheck /> {checks.join(", ")}
          </span>
        )}
      </span>
    </a>
  );
}

interface ColumnProps {
  status: TaskStatus;
  tasks: readonly TaskCard[];
  onDrag(task: TaskCard | undefined): void;
  /** Given while a task of another column is dragged. */
  onDrop: (() => void) | undefined;
}

function Column({ status, tasks, onDrag, onDrop }: ColumnProps): ReactNode {
  const [shown, more] = useFirst(tasks, CARDS_AT_ONCE);
  const { label, tone } = STATUSES[status];
  function drop(event: DragEvent): void {
    event.preventDefault();
    onDrop?.();
  }
  return (
    <section
      className={`column tone-${tone} ${onDrop ? "takes-drop" : ""}`}
      aria-label={label}
      onDragOver={onDrop && ((event) => event.preventDefault())}
      onDrop={drop}
    >
      <h2>
        {label} <span className="count">{tasks.length.toLocaleString("en")}</span>
      </h2>
      {shown.map((task) => (
        <Card key={task.id} task={task} onDrag={onDrag} />
      ))}
      {more}
    </section>
  );
}

/** A task is moved by dragging it, or from its own panel. */
export function Board({ plan, tasks }: { plan: string; tasks: readonly TaskCard[] }): ReactNode {
  const [dragged, setDragged] = useState<TaskCard>();
  const { act, isBusy } = useAction();
  const columns = groupBy(tasks, ({ status }) => status);
  function dropOn(status: TaskStatus): (() => void) | undefined {
    if (!dragged || dragged.status === status) return undefined;
    return () => {
      setDragged(undefined);
      void act("moveTask", { plan, id: dragged.id, revision: dragged.revision, status });
    };
  }
  return (
    <>
      <div className="board">
        {STATUS_NAMES.map((status) => (
          <Column
            key={status}
            status={status}
            tasks={columns.get(status) ?? []}
            onDrag={setDragged}
            onDrop={dropOn(status)}
          />
        ))}
      </div>
      {isBusy && (
        <p className="toast" role="status">
          Moving it. To complete a task, its checks must run first…
        </p>
      )}
    </>
  );
}
