export const GOAL = { title: "Ship the export feature", description: "Users can download a CSV." };

export const idsIn = (board: string) => [...board.matchAll(/^[☐⟳☑☒⊗] .* \[([0-9a-f]{8})\]$/gmu)].map(([, id]) => id);

/** Sets the goal, adds the tasks (a string is a title) and gives their IDs. */
export async function startPlan(session, tasks, args = {}) {
  await session.call("set_goal", { ...GOAL, ...args });
  const drafts = tasks.map((task) => (typeof task === "string" ? { title: task } : task));
  return idsIn(await session.call("add_tasks", { tasks: drafts, ...args }));
}

export const update = (task_id, status, fields = {}) => ({ tasks: [{ task_id, status }], ...fields });
