import type { BoardTask, Priority } from "@plumbline/core/planning";
import { type ReactNode, type SubmitEvent, useState } from "react";
import type { TaskCard } from "../../server/plan/endpoints.js";
import { Prose } from "../parts/basics.js";
import { FormProblem } from "../parts/text-form.js";
import { useAction, useRead } from "../server.js";
import { labelOf } from "../words.js";
import { PRIORITY_TONES } from "./status.js";

const OFFERED = 6;
const REPEAT = { code: "duplicate-task", message: "The plan already has this task.", fix: "" };

interface TaskFormProps {
  plan: string;
  tasks: readonly TaskCard[];
  /** Absent for a new one. */
  task?: BoardTask;
  onClose(): void;
}

function toggled(items: readonly string[], item: string): string[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}

function Tick({ label, checked, onChange }: { label: string; checked: boolean; onChange(): void }): ReactNode {
  return (
    <label className="tick">
      <input type="checkbox" checked={checked} onChange={onChange} />
      <Prose text={label} />
    </label>
  );
}

export function TaskForm({ plan, tasks, task, onClose }: TaskFormProps): ReactNode {
  // An edit is made to the task as it was when the form opened.
  const [opened] = useState(task);
  const [fields, setFields] = useState({
    title: task?.title ?? "",
    description: task?.description ?? "",
    dependsOn: task?.dependsOn ?? [],
    checks: task?.checks ?? [],
    priority: task?.priority,
  });
  const [search, setSearch] = useState("");
  const [isRepeat, setRepeat] = useState(false);
  const { data: checkNames = [] } = useRead("checkNames", {});
  const { act, isBusy, problem } = useAction({ isForm: true });
  const { title, description, dependsOn, checks } = fields;
  const change = (changes: Partial<typeof fields>): void => setFields({ ...fields, ...changes });

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (opened) {
      // Naming the checks again would pin them afresh, and so hide that one has been changed.
      const edited = { ...fields, checks: checks.join() === opened.checks.join() ? undefined : checks };
      if (await act("editTask", { plan, id: opened.id, revision: opened.revision, task: edited })) onClose();
      return;
    }
    const added = await act("addTask", { plan, task: fields });
    setRepeat(added?.result.isNew === false);
    if (added?.result.isNew) onClose();
  }

  const others = tasks.filter(({ id }) => id !== task?.id);
  const found = others.filter((each) => `${each.id} ${each.title}`.toLowerCase().includes(search.trim().toLowerCase()));
  const offered = new Set([...dependsOn, ...found.slice(-OFFERED).map(({ id }) => id)]);
  const allChecks = [...new Set([...checkNames, ...checks])];
  return (
    <form className="form" onSubmit={save}>
      <h2>{opened ? "Edit the task" : "Add a task"}</h2>
      <label>
        Title
        <input
          required
          value={title}
          ref={(input) => input?.setAttribute("autofocus", "")}
          autoFocus
          onChange={({ target }) => change({ title: target.value })}
        />
      </label>
      <label>
        Description
        <textarea rows={5} value={description} onChange={({ target }) => change({ description: target.value })} />
      </label>
      <label>
        Priority
        <select
          value={fields.priority ?? "medium"}
          onChange={({ target }) => change({ priority: target.value as Priority })}
        >
          {Object.keys(PRIORITY_TONES).map((name) => (
            <option key={name} value={name}>
              {labelOf(name)}
            </option>
          ))}
        </select>
      </label>
      {others.length > 0 && (
        <fieldset>
          <legend>Waits for</legend>
          {others.length > OFFERED && (
            <input
              type="search"
              aria-label="Find a task"
              placeholder="Find a task"
              value={search}
              onChange={({ target }) => setSearch(target.value)}
            />
          )}
          {others
            .filter(({ id }) => offered.has(id))
            .map(({ id, title: label }) => (
              <Tick
                key={id}
                label={label}
                checked={dependsOn.includes(id)}
                onChange={() => change({ dependsOn: toggled(dependsOn, id) })}
              />
            ))}
        </fieldset>
      )}
      {allChecks.length > 0 && (
        <fieldset>
          <legend>Checks that must pass to complete it</legend>
          {allChecks.map((name) => (
            <Tick
              key={name}
              label={name}
              checked={checks.includes(name)}
              onChange={() => change({ checks: toggled(checks, name) })}
            />
          ))}
        </fieldset>
      )}
      <FormProblem problem={isRepeat ? REPEAT : problem} />
      <div className="buttons">
        <button type="submit" className="primary" disabled={isBusy}>
          {opened ? "Save" : "Add"}
        </button>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </form>
  );
}
