// The page's side of the server's endpoints, with their types.
import { createContext, useContext, useState } from "react";
import useSWR, { mutate, type SWRConfiguration } from "swr";
import type { ACTIONS, QUERIES } from "../server/endpoints.js";
import type { Session } from "../server/html.js";

type Queries = typeof QUERIES;
type Actions = typeof ACTIONS;
export type Answer<Name extends keyof Queries> = Awaited<ReturnType<Queries[Name]>>;

export interface Problem {
  code: string;
  message: string;
  fix: string;
}

const LOST: Problem = {
  code: "lost",
  message: "The server does not answer.",
  fix: "Run `plumbline ui` again, and open the URL that it prints.",
};

export const SessionContext = createContext<Session>({ project: "", mode: "export" });

export function useCanDecide(): boolean {
  return useContext(SessionContext).mode === "deciding";
}

/** What the server wrote into the document. */
export function embedded<Data>(): Data {
  return JSON.parse(document.getElementById("data")?.textContent ?? "null");
}

/** Rejects with a `Problem`. */
export async function post(path: string, input: unknown): Promise<unknown> {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(input) };
  const response = await fetch(path, request).catch(() => undefined);
  const body = await response?.json().catch(() => undefined);
  if (response?.ok && body) return body;
  throw body ?? LOST;
}

/** Reads again what is on the screen. A diff's key names its version, so that never needs it. */
export async function refresh(isWanted: (name: keyof Queries) => boolean = () => true): Promise<void> {
  await mutate((key) => Array.isArray(key) && key[0] !== "diff" && isWanted(key[0]));
}

/** With no input, nothing is asked. While the server is lost, the last answer stays. */
export function useRead<Name extends keyof Queries>(
  name: Name,
  input: Parameters<Queries[Name]>[0] | undefined,
  options?: SWRConfiguration,
): { data: Answer<Name> | undefined; problem: Problem | undefined; isLoading: boolean } {
  const { data, error, isLoading } = useSWR<Answer<Name>, Problem>(input && [name, input], options);
  const isOnlyLost = data !== undefined && (error?.code === "lost" || error?.code === "unauthorized");
  return error && !isOnlyLost
    ? { data: undefined, problem: error, isLoading }
    : { data, problem: undefined, isLoading };
}

export interface Doing {
  /** Undefined when it was refused. */
  act<Name extends keyof Actions>(
    name: Name,
    input: Parameters<Actions[Name]>[0],
  ): Promise<{ result: Awaited<ReturnType<Actions[Name]>> } | undefined>;
  isBusy: boolean;
  problem: Problem | undefined;
}

/** Tells the whole page of a refusal, since the part that asked may be gone once the page has caught up. */
export const RefusalContext = createContext<(problem: Problem | undefined) => void>(() => {});

/** A form shows its own refusals, beside what was typed. */
export function useAction({ isForm = false } = {}): Doing {
  const announce = useContext(RefusalContext);
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  return {
    isBusy,
    problem,
    async act(name, input) {
      setBusy(true);
      setProblem(undefined);
      announce(undefined);
      try {
        return { result: (await post(`do/${name}`, input)) as never };
      } catch (error) {
        (isForm ? setProblem : announce)(error as Problem);
        return undefined;
      } finally {
        await refresh();
        setBusy(false);
      }
    },
  };
}
