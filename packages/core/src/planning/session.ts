import { type Log, type Outcome, openStore, Refusal } from "../kernel/index.js";
import type { Change, Task } from "./change.js";
import { type PlanChecks, progressOf } from "./checks.js";
import type { Past } from "./history.js";
import { DEFAULT_PLAN_LIMITS, type PlanLimits } from "./limits.js";
import { planMachine, type Request, ruleInputOf } from "./machine.js";
import { planName, streamOf } from "./plan-names.js";
import type { RuleInput } from "./rules/rule-input.js";
import type { PlanState } from "./state.js";
import { isFinished } from "./task-status.js";
import { board, selectPage } from "./views/board.js";
import type { BoardContext } from "./views/rows.js";
import { excerpt } from "./views/text.js";

const MAX_AGENT_CHARS = 100;
const PRUNE_WAITS = 100;
const PRUNE_WAIT_MS = 20;

export interface PlanOptions {
  /** For keeping several plans in one log. Default: `default`. */
  name?: string | undefined;
  limits?: Partial<PlanLimits> | undefined;
  checks?: PlanChecks | undefined;
  /** Milliseconds since 1970. Default: `Date.now`. */
  now?: (() => number) | undefined;
}

/** One plan's stream with the clock, limits and checks: what every operation works through. */
export interface Session {
  readonly name: string;
  readonly checks: PlanChecks | undefined;
  readonly limits: PlanLimits;
  read(): Promise<PlanState>;
  past(): Promise<Past>;
  /** `change` is absent when nothing changed but a claim's expiry. */
  execute(request: Request): Promise<Omit<Outcome<PlanState, Change>, "events"> & { change: Change | undefined }>;
  ruleInput(state: PlanState, agent?: string): RuleInput;
  /** What is needed to show these tasks. The project is looked at only if one has a check still to pass. */
  contextFor(state: PlanState, tasks: readonly Task[]): Promise<BoardContext>;
  board(state: PlanState, query?: Parameters<typeof selectPage>[1] & { briefing?: boolean }): Promise<string>;
}

/** A blank name is no name. */
export function agentName(given: string | undefined): string | undefined {
  const name = given?.trim() || undefined;
  if (name === undefined || name.length <= MAX_AGENT_CHARS) return name;
  const message = `The agent name "${excerpt(name, 30)}" is longer than ${MAX_AGENT_CHARS} characters.`;
  throw new Refusal("too-long", message, "Use a short name that no other agent uses.");
}

export function openSession(log: Log, { checks, now = Date.now, ...options }: PlanOptions): Session {
  const store = openStore(log, planMachine());
  const name = planName(options.name);
  const stream = streamOf(name);
  const limits = { ...DEFAULT_PLAN_LIMITS, ...options.limits };

  async function contextFor(state: PlanState, tasks: readonly Task[]): Promise<BoardContext> {
    const names = tasks.flatMap((task) => (isFinished(task) ? [] : task.checks.map((check) => check.name)));
    // A broken project config must not hide the board; completing the task reports it.
    const known = names.length > 0 ? await checks?.definitions().catch(unlessRefusal) : undefined;
    return { state, now: now(), definitions: new Map(known && names.map((each) => [each, known.get(each)])) };
  }

  /** A plan that is being pruned is gone in a moment, and the request then starts a new one. */
  async function executeAfterPruning(request: Request): Promise<Outcome<PlanState, Change>> {
    for (let waits = 0; ; waits++) {
      try {
        return await store.execute(stream, { ...request, now: now(), limits });
      } catch (error) {
        if (!(error instanceof Refusal) || error.code !== "plan-closing" || waits === PRUNE_WAITS) throw error;
        await new Promise((resolve) => setTimeout(resolve, PRUNE_WAIT_MS));
      }
    }
  }

  return {
    name,
    checks,
    limits,
    contextFor,
    read: () => store.read(stream),
    past: async () => ({ state: await store.read(stream), read: (from) => store.history(stream, from) }),
    async execute(request) {
      const { events, ...outcome } = await executeAfterPruning(request);
      const change = events.find(({ action }) => action !== "renew");
      const progress = change && checks?.track && progressOf(name, outcome.state, change);
      // The change is stored, so a baseline that cannot be taken must not fail the call.
      if (progress) await checks.track?.(progress).catch(unlessRefusal);
      return { ...outcome, change };
    },
    ruleInput: (state, agent) => ruleInputOf(state, { now: now(), agent, limits }),
    async board(state, query = {}) {
      const page = selectPage({ state, now: now() }, query);
      return board(await contextFor(state, page.candidates), page, query.briefing ?? false);
    },
  };
}

function unlessRefusal(error: unknown): undefined {
  if (error instanceof Refusal) return undefined;
  throw error;
}
