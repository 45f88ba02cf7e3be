import type { BoardTask } from "@plumbline/core/planning";
import { Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { TaskCard } from "../../server/plan/endpoints.js";
import { Age, Badge, Pending, Prose, useFirst } from "../parts/basics.js";
import { VerdictBadge } from "../parts/verdict.js";
import { linkTo, useRoute } from "../route.js";
import { type Answer, useAction, useCanDecide, useRead } from "../server.js";
import { counted } from "../words.js";
import { History } from "./history.js";
import { RunSection } from "./run.js";
import { PriorityBadge, STATUS_NAMES, STATUSES } from "./status.js";
import { TaskForm } from "./task-form.js";

interface TaskProps {
  plan: string;
  id: string;
  tasks: readonly TaskCard[];
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function Linked({ title, tasks }: { title: string; tasks: readonly TaskCard[] }): ReactNode {
  const { linkWith } = useRoute();
  const [shown, more] = useFirst(tasks, 10);
  if (tasks.length === 0) return null;
  return (
    <Part title={title}>
      {shown.map(({ id, title: text, status }) => (
        <p key={id} className="linked">
          <a href={linkWith({ task: id })}>
            <Prose text={text} />
          </a>{" "}
          <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>
        </p>
      ))}
      {more}
    </Part>
  );
}

function Controls({ plan, task, onEdit }: { plan: string; task: BoardTask; onEdit(): void }): ReactNode {
  const { linkWith } = useRoute();
  const { act, isBusy } = useAction();
  const shown = { plan, id: task.id, revision: task.revision };
  async function remove(): Promise<void> {
    if (await act("deleteTask", shown)) location.assign(linkWith({ task: undefined }));
  }
  return (
    <>
      <div className="buttons">
        <button type="button" onClick={onEdit}>
          <Pencil />
          Edit
        </button>
        <button type="button" disabled={isBusy} onClick={remove}>
          <Trash2 />
          Delete
        </button>
      </div>
      <Part title="Move to">
        <div className="buttons">
          {STATUS_NAMES.filter((status) => status !== task.status).map((status) => (
            <button key={status} type="button" disabled={isBusy} onClick={() => act("moveTask", { ...shown, status })}>
              {STATUSES[status].label}
            </button>
          ))}
        </div>
        {isBusy && task.checks.length > 0 && (
          <p className="muted" role="status">
            To complete it, its checks must run first…
          </p>
        )}
      </Part>
    </>
  );
}

/** That of its open work, or else the last one that a run recorded. */
function Verdict({ task, recorded }: Pick<Answer<"task">, "task" | "recorded">): ReactNode {
  const { data: inbox } = useRead("inbox", {});
  const ids = [task.id, ...task.formerIds];
  const open = inbox?.work.find(({ address }) => address.kind === "task" && ids.includes(address.id ?? ""));
  const shown = open ?? recorded;
  if (!shown) return null;
  return (
    <Part title="Verdict">
      <p>
        <VerdictBadge verdict={shown.verdict} /> {open && <a href={linkTo("review", open.address)}>Open the review</a>}
      </p>
      <p className="muted">{shown.summary}</p>
      {!open && recorded?.proof && <p className="muted">{recorded.proof}</p>}
    </Part>
  );
}

export function TaskDetails({ plan, id, tasks }: TaskProps): ReactNode {
  const { data, problem } = useRead("task", { plan, id });
  const canDecide = useCanDecide();
  const [isEditing, setEditing] = useState(false);
  if (!data) return <Pending problem={problem} />;
  const { task, changes, run, commits } = data;
  if (isEditing) return <TaskForm plan={plan} tasks={tasks} task={task} onClose={() => setEditing(false)} />;

  const { title, description, status, claim, note, checks, verified, dependsOn } = task;
  return (
    <>
      <h2>
        <Prose text={title} />
      </h2>
      <p className="facts">
        <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>
        <code>{task.id}</code>
        <PriorityBadge priority={task.priority} />
        {claim && (
          <span>
            Claimed by {claim.agent}; it expires <Age time={claim.until} />
          </span>
        )}
      </p>
      {description && (
        <p className="said">
          <Prose text={description} />
        </p>
      )}
      {canDecide && <Controls plan={plan} task={task} onEdit={() => setEditing(true)} />}
      {note && (
        <Part title="Note">
          <p className="said">
            <Prose text={note} />
          </p>
        </Part>
      )}
      <Verdict {...data} />
      {checks.length > 0 && (
        <Part title="Checks">
          <p>
            {checks.join(", ")}
            {verified && ": run when it was completed"}
          </p>
        </Part>
      )}
      {commits.length > 0 && (
        <Part title="Commits">
          {commits.map(({ commit, subject, branch, files }) => (
            <p key={commit}>
              <code>{commit.slice(0, 7)}</code> <Prose text={subject} />{" "}
              <span className="muted">
                {[branch && `on ${branch}`, files !== undefined && counted(files, "file")].filter(Boolean).join(", ")}
              </span>
            </p>
          ))}
        </Part>
      )}
      {run && <RunSection plan={plan} run={run} />}
      <Linked title="Waits for" tasks={tasks.filter((each) => dependsOn.includes(each.id))} />
      <Linked title="Needed by" tasks={tasks.filter((each) => each.dependsOn.includes(task.id))} />
      <Part title="History">
        <History changes={changes} />
      </Part>
    </>
  );
}
