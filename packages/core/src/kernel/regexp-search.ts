import { Memo } from "./regexp-memo.js";
import type { Choice, Run, State, StepBudget } from "./regexp-states.js";

/** The start and end of the match and of each group, with -1 for a group that took no part. Never changed in place. */
type Spans = readonly number[];

/** One way through the pattern, as far as it has got. */
interface Thread {
  state: State;
  at: number;
  /** Where the latest turn of a loop began. */
  turnStart: number;
  spans: Spans;
}

/** A state with more ways to go on, to come back to when the one that was taken fails. */
interface Branch extends Thread {
  state: Choice | Run;
  memo: Memo;
  /** The option of a choice, or the end of a run, that is being tried. */
  tried: number | undefined;
  /** The furthest that a run can reach. */
  limit: number;
}

const MAX_OPEN_BRANCHES = 1_000_000;

/** ECMAScript's backtracking over one text, with a stack of its own and every step charged. */
export class Search {
  readonly text: string;
  readonly #budget: StepBudget;
  /** With a backreference, what failed at a position may succeed there with other captures. */
  readonly #remembersFailures: boolean;
  readonly #memos = new Map<State, Memo>();

  constructor(text: string, budget: StepBudget, hasBackreference: boolean) {
    this.text = text;
    this.#budget = budget;
    this.#remembersFailures = !hasBackreference;
  }

  /** The thread that reached the end of the pattern, if one does. */
  match(state: State, at: number, spans: Spans): Thread | undefined {
    const thread: Thread = { state, at, turnStart: -1, spans };
    const branches: Branch[] = [];
    while (thread.state.kind !== "accept") {
      this.#budget.spend(2);
      if (thread.state.kind === "choice" || thread.state.kind === "run") {
        if (branches.push(this.#branch(thread, thread.state)) > MAX_OPEN_BRANCHES) this.#budget.spend(Infinity);
      } else if (this.#advance(thread)) continue;
      if (!this.#resume(thread, branches)) return undefined;
    }
    return thread;
  }

  #branch({ at, turnStart, spans }: Thread, state: Choice | Run): Branch {
    const memo = this.#memos.get(state) ?? new Memo(this.text, this.#budget);
    this.#memos.set(state, memo);
    const limit = state.kind === "run" ? Math.min(memo.endOfRun(state, at), at + state.max) : at;
    return { state, at, turnStart, spans, memo, tried: undefined, limit };
  }

  /** Puts the thread on the next way that has not been tried. */
  #resume(thread: Thread, branches: Branch[]): boolean {
    for (let branch = branches.at(-1); branch; branch = branches.at(-1)) {
      this.#budget.spend(1);
      const { state } = branch;
      const next = state.kind === "run" ? this.#nextEnd(branch, state) : this.#nextOption(branch, state);
      if (next) {
        thread.state = next;
        thread.at = state.kind === "run" ? (branch.tried ?? 0) : branch.at;
        thread.turnStart = branch.turnStart;
        thread.spans = branch.spans;
        return true;
      }
      branches.pop();
    }
    return false;
  }

  #nextOption(branch: Branch, { options }: Choice): State | undefined {
    if (branch.tried === undefined && branch.memo.untried(branch.at) !== branch.at) return undefined;
    branch.tried = (branch.tried ?? -1) + 1;
    const option = options[branch.tried];
    if (!option) this.#markFailed(branch, branch.at, 1);
    return option;
  }

  #nextEnd(branch: Branch, { min, greedy, next }: Run): State | undefined {
    const direction = greedy ? -1 : 1;
    const shortest = branch.at + min;
    if (branch.tried !== undefined) this.#markFailed(branch, branch.tried, direction);
    const first = greedy ? branch.limit : shortest;
    branch.tried = branch.memo.untried(branch.tried === undefined ? first : branch.tried + direction);
    return branch.tried >= shortest && branch.tried <= branch.limit ? next : undefined;
  }

  #markFailed({ memo, turnStart }: Branch, at: number, direction: number): void {
    // At the start of a turn, the failure may be only that the turn was empty.
    if (this.#remembersFailures && at !== turnStart) memo.markFailed(at, direction);
  }

  /** Takes a state that has one way to go on. False if the text does not allow it. */
  #advance(thread: Thread): boolean {
    const { state, at } = thread;
    switch (state.kind) {
      case "deferred":
        state.built ??= state.build();
        thread.state = state.built;
        return true;
      case "atom":
        thread.at = this.#afterAtom(state.native, state.backward, at);
        break;
      case "backreference":
        thread.at = this.#afterBackreference(state, thread);
        break;
      case "save":
        thread.spans = this.#changed(thread.spans, [state.slot], at);
        break;
      case "forget":
        thread.spans = this.#changed(thread.spans, [...state.slots, ...state.slots.map((slot) => slot + 1)], -1);
        break;
      case "start-turn":
        thread.turnStart = at;
        break;
      case "end-turn":
        if (at === thread.turnStart) return false;
        break;
      case "lookaround": {
        const found = this.match(state.body, at, thread.spans);
        if (Boolean(found) === state.negate) return false;
        thread.spans = found?.spans ?? thread.spans;
        break;
      }
      default:
        return false;
    }
    thread.state = state.next;
    return thread.at !== -1;
  }

  #changed(spans: Spans, slots: readonly number[], value: number): Spans {
    this.#budget.spend(4 + spans.length / 2);
    const copy = [...spans];
    for (const slot of slots) copy[slot] = value;
    return copy;
  }

  #afterAtom(native: RegExp, backward: boolean, at: number): number {
    native.lastIndex = at;
    if (!backward) return native.test(this.text) ? native.lastIndex : -1;
    const before = native.exec(this.text)?.[1];
    return before === undefined ? -1 : at - before.length;
  }

  #afterBackreference(state: State & { kind: "backreference" }, { at, spans }: Thread): number {
    const slot = state.slots.find((each) => spans[each] !== -1 && spans[each + 1] !== -1);
    const wanted = slot === undefined ? "" : this.text.slice(spans[slot], spans[slot + 1]);
    const start = state.backward ? at - wanted.length : at;
    this.#budget.spend(1 + wanted.length / 16);
    const found = this.text.slice(start, start + wanted.length);
    const isSame = state.ignoreCase ? found.toLowerCase() === wanted.toLowerCase() : found === wanted;
    if (start < 0 || !isSame) return -1;
    return state.backward ? start : at + wanted.length;
  }
}
