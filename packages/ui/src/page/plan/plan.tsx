import type { TaskStatus } from "@plumbline/core/planning";
import { History as HistoryIcon, Plus, SquareKanban, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Empty, Pending, Prose, Switch } from "../parts/basics.js";
import { linkTo, replaceLink, useRoute } from "../route.js";
import { type Answer, useAction, useCanDecide, useRead } from "../server.js";
import { Board } from "./board.js";
import { DependencyGraph } from "./graph.js";
import { History } from "./history.js";
import { Panel } from "./panel.js";
import { Progress, STATUS_NAMES } from "./status.js";
import { TaskDetails } from "./task.js";
import { TaskForm } from "./task-form.js";

type Plan = Answer<"board">;

function AddButton(): ReactNode {
  const { linkWith } = useRoute();
  return (
    useCanDecide() && (
      <a className="button primary" href={linkWith({ panel: "add" })}>
        <Plus />
        Add a task
      </a>
    )
  );
}

function Toolbar({ plan: { name, names, changes } }: { plan: Plan }): ReactNode {
  const { params, linkWith } = useRoute();
  const canDecide = useCanDecide();
  const { act, isBusy } = useAction();
  const latest = changes.find(({ undoes, undoneBy }) => !undoes && !undoneBy);
  const isGraph = params.view === "graph";
  const views = [
    { label: "Board", link: linkWith({ view: undefined }), isCurrent: !isGraph },
    { label: "Graph", link: linkWith({ view: "graph" }), isCurrent: isGraph },
  ];
  return (
    <div className="toolbar">
      <Switch label="Form of the plan" choices={views} />
      {names.length > 1 && (
        <select
          aria-label="Plan"
          value={name}
          onChange={({ target }) => location.assign(linkTo("plan", { plan: target.value, view: params.view }))}
        >
          {names.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      )}
      <input
        type="search"
        aria-label="Search the tasks"
        placeholder="Search the tasks"
        value={params.search ?? ""}
        onChange={({ target }) => replaceLink(linkWith({ search: target.value }))}
      />
      <span className="grow" />
      {canDecide && latest && (
        <button
          type="button"
          title={`Undo: ${latest.words}`}
          disabled={isBusy}
          onClick={() => act("undo", { plan: name, change: latest.number })}
        >
          <Undo2 />
          Undo
        </button>
      )}
      <a className="button" href={linkWith({ panel: "history" })}>
        <HistoryIcon />
        History
      </a>
      <AddButton />
    </div>
  );
}

function Panels({ plan: { name, tasks, changes } }: { plan: Plan }): ReactNode {
  const { params, linkWith } = useRoute();
  const canDecide = useCanDecide();
  const closedLink = linkWith({ task: undefined, panel: undefined });
  if (params.task) {
    return (
      <Panel label="Task" closedLink={closedLink}>
        <TaskDetails key={params.task} plan={name} id={params.task} tasks={tasks} />
      </Panel>
    );
  }
  if (params.panel === "add" && canDecide) {
    return (
      <Panel label="Add a task" closedLink={closedLink}>
        <TaskForm plan={name} tasks={tasks} onClose={() => location.assign(closedLink)} />
      </Panel>
    );
  }
  return (
    params.panel === "history" && (
      <Panel label="History" closedLink={closedLink}>
        <h2>History</h2>
        <History plan={name} changes={changes} />
      </Panel>
    )
  );
}

function PlanView({ plan }: { plan: Plan }): ReactNode {
  const { params } = useRoute();
  const { name, goal, tasks } = plan;
  const search = params.search?.trim().toLowerCase() ?? "";
  const matching = tasks.filter(({ id, title, claim }) =>
    `${id} ${title} ${claim?.agent ?? ""}`.toLowerCase().includes(search),
  );
  const counts = Object.fromEntries(
    STATUS_NAMES.map((status) => [status, tasks.filter((task) => task.status === status).length]),
  );
  return (
    <div className="screen plan">
      <header className="heading with-progress">
        <div className="grow">
          <h1>
            <Prose text={goal?.title ?? (name === "default" ? "Plan" : name)} />
          </h1>
          {goal?.description && (
            <p className="muted said">
              <Prose text={goal.description} />
            </p>
          )}
        </div>
        <Progress counts={counts as Record<TaskStatus, number>} />
      </header>
      <Toolbar plan={plan} />
      {params.view === "graph" ? (
        <DependencyGraph tasks={tasks} matching={matching} />
      ) : (
        <Board plan={name} tasks={matching} />
      )}
    </div>
  );
}

export function PlanScreen(): ReactNode {
  const { params } = useRoute();
  const { data: plan, problem } = useRead("board", { plan: params.plan });
  if (!plan) return <Pending problem={problem} isScreen />;
  return (
    <>
      {plan.changes.length > 0 ? (
        <PlanView plan={plan} />
      ) : (
        <Empty Icon={SquareKanban} title="No plan yet" isScreen>
          <p>
            <Prose text="Ask your agent to plan the work, or bring a task list in with `plumbline planning import FILE`." />
          </p>
          <AddButton />
        </Empty>
      )}
      <Panels plan={plan} />
    </>
  );
}
