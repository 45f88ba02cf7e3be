import { memoryLog } from "@plumbline/core/kernel";
import { openPlan } from "@plumbline/core/planning";

/** A project with one check, `test`, whose every run ends so. */
export const checksThatEnd = (outcome) => ({
  definitions: async () => new Map([["test", "node --test"]]),
  run: async () => outcome,
});

export const MINUTE = 60_000;
export const GOAL = { title: "Ship the export feature", description: "Users can download a CSV." };

const STATUS_OF_MARK = { "☐": "pending", "⟳": "in_progress", "☑": "completed", "☒": "failed", "⊗": "cancelled" };

/** The rows that a reader who ignores indentation would see. */
export function rowsOf(board: string) {
  return [...board.matchAll(/^\s*([☐⟳☑☒⊗]) (.*) \[([0-9a-f]{8})\]$/gmu)].map(([, mark, title, id]) => ({
    id,
    title,
    status: STATUS_OF_MARK[mark],
  }));
}

export const cursorIn = (page: string) => /cursor "([^"]+)"/.exec(page)?.[1];

export async function refusalOf(call: Promise<unknown>) {
  return call.then(
    (reply) => Promise.reject(new Error(`Not refused: ${reply}`)),
    (error) => ({ code: error.code, message: error.message, fix: error.fix }),
  );
}

/** A plan in memory on a clock that the test moves, with the goal and these tasks (a string is a title). */
export async function planWith(tasks = [], options = {}) {
  const clock = { now: Date.UTC(2026, 0, 1) };
  const log = memoryLog();
  const plan = openPlan(log, { now: () => clock.now, ...options });
  await plan.setGoal(GOAL);
  if (tasks.length > 0) await plan.addTasks(tasks.map((task) => (typeof task === "string" ? { title: task } : task)));
  const ids = (await plan.document()).tasks.map((task) => task.id);
  return {
    plan,
    log,
    clock,
    ids,
    set: (taskId, status, agent?, note?) => plan.updateStatuses([{ taskId, status, note }], agent),
    statuses: async () => rowsOf(await plan.board()).map((row) => row.status),
    titles: async (status?) => rowsOf(await plan.board({ status })).map((row) => row.title),
  };
}
