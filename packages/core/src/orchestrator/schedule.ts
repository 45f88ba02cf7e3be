// Keeps up to `jobs` tasks under way, until none is left, someone stops the run, or something fails that no agent can mend.
import type { RunContext } from "./context.js";
import { sleep } from "./control.js";
import { worktreeName } from "./git/worktree.js";
import { findJob, isOver, type Job, type State } from "./state.js";
import { hasId, type QueuedTask } from "./task-queue.js";
import { checkTip } from "./tasks/land.js";
import { watchParked } from "./tasks/parked.js";
import { carryOut } from "./tasks/steps.js";
import { openLine } from "./turn.js";

const LOOK_EVERY_MS = 400;
const RENEW_EVERY_MS = 5 * 60_000;

export interface Schedule {
  /** Resolves when there is nothing more to do for now, with the wakes that it has seen. Rejects with what went wrong. */
  untilIdle(): Promise<number>;
}

interface ScheduleOptions {
  /** Parked tasks keep the run going. */
  waits: boolean;
  stop(): void;
}

async function begin(run: RunContext, state: State, { id, title }: QueuedTask): Promise<void> {
  const { plan, branch } = run.settings;
  const round = (findJob(state, id)?.round ?? 0) + 1;
  const suffix = round === 1 ? id : `${id}-${round}`;
  const worktree = run.host.worktreeFolder(worktreeName(run.project, plan, suffix));
  await run.record({
    type: "task-began",
    id,
    title,
    round,
    worktree,
    base: run.branch.tip(),
    branch: `${branch}-${suffix}`,
  });
}

export function openSchedule(run: RunContext, { waits, stop }: ScheduleOptions): Schedule {
  const underWay = new Map<string, Promise<void>>();
  const failures: unknown[] = [];
  const nextTurn = openLine();
  const lookAtParked = watchParked(run);
  let tipChecked: Promise<void> | undefined;
  let nap = new AbortController();
  let renewedAt = Date.now();

  function start(id: string): void {
    if (!tipChecked) {
      const turn = nextTurn();
      // Whatever goes wrong here goes wrong again for a task, which reports it.
      tipChecked = turn
        .take()
        .then(() => checkTip(run).catch(() => {}))
        .finally(turn.giveUp);
    }
    const done = carryOut(run, id, nextTurn())
      .catch((error: unknown) => void failures.push(error))
      .finally(() => {
        underWay.delete(id);
        nap.abort();
      });
    underWay.set(id, done);
  }

  async function startMore(): Promise<void> {
    const isWaiting = ({ id }: Job): boolean => !underWay.has(id);
    // Before the plan is read: a task that ends in between is then neither ready nor waiting.
    const busy = [...underWay.keys()];
    const { tasks, ready } = await run.queue.read();
    const parked = (await run.stream.read()).jobs.filter((job) => job.phase === "parked" && isWaiting(job));
    for (const job of parked) await lookAtParked(job, tasks);

    const state = await run.stream.read();
    const room = (): number => (state.settings?.jobs ?? 1) - underWay.size;
    const open = state.jobs.filter((job) => !isOver(job));
    for (const { id, phase } of open) {
      if (phase !== "parked" && !busy.includes(id) && room() > 0 && failures.length === 0) start(id);
    }
    const taken = [...busy, ...open.map(({ id }) => id)];
    for (const task of ready) {
      if (room() <= 0 || failures.length > 0) return;
      if (taken.some((id) => hasId(task, id))) continue;
      await begin(run, state, task);
      start(task.id);
    }
  }

  async function tick(): Promise<{ isIdle: boolean; wakes: number }> {
    const wasIdle = underWay.size === 0;
    const { isStopRequested, wakes } = await run.stream.read();
    if (isStopRequested) stop();
    const isEnding = (): boolean => run.signal.aborted || failures.length > 0;
    if (!isEnding()) await startMore();
    if (Date.now() > renewedAt + RENEW_EVERY_MS) {
      renewedAt = Date.now();
      await run.queue.renew();
    }
    const isHeld = waits && !isEnding() && (await run.stream.read()).jobs.some(({ phase }) => phase === "parked");
    return { wakes, isIdle: wasIdle && underWay.size === 0 && !isHeld };
  }

  return {
    async untilIdle() {
      try {
        for (;;) {
          nap = new AbortController();
          const { isIdle, wakes } = await tick();
          if (isIdle && failures.length > 0) throw failures[0];
          if (isIdle) return wakes;
          await sleep(LOOK_EVERY_MS, nap.signal);
        }
      } catch (error) {
        if (underWay.size > 0) stop();
        throw error;
      } finally {
        await Promise.all([...underWay.values(), tipChecked]);
      }
    },
  };
}
