// `plumbline hook`. This file and its imports are also bundled alone, so that the common answers (a read, an edit,
// a stop after a turn that changed nothing) come without loading the verdict. All else is left to `judge.ts`.
import { messageOf } from "@plumbline/core/kernel";
import { type Bounds, denialOf, isUntouched, knownBounds, type Place, pathIn } from "@plumbline/core/turns";
import { type FlagValues, type Io, readFlags } from "@plumbline/server-kit/node";
import { PROJECT_FLAGS } from "../projects-around.js";
import { HOOK_CLIENT_NAMES, HOOK_CLIENTS, MOMENTS, type Moment } from "./clients.js";
import { eventOf, type HookEvent } from "./event.js";
import type { Fields } from "./input.js";
import { note, placesOf } from "./places.js";
import { type Answer, dialectOf, type Reply, replyOf } from "./replies.js";

export const HOOK_FLAGS = {
  client: { type: "string", choices: HOOK_CLIENT_NAMES, description: "Whose hook this is. Default: claude-code." },
  at: { type: "string", choices: MOMENTS, description: "The moment. Default: that of the input's hook_event_name." },
  seconds: {
    type: "string",
    description: "The most that a stop may take. Default: 570, within the timeout that setup writes.",
  },
  ...PROJECT_FLAGS,
} as const;

export type HookIo = Pick<Io, "argv" | "env" | "cwd" | "stop">;

export interface HookCall {
  moment: Moment;
  event: HookEvent;
  flags: FlagValues<typeof HOOK_FLAGS>;
  io: HookIo;
  /** In ms since 1970. */
  startedAt: number;
}

/** Answers for the project at `root`, which it opens anew: the two bundles share no classes. An edit gets bounds. */
export type Judge = (call: HookCall, root: string) => Promise<Answer & { bounds?: Bounds[] }>;

async function noteReads({ around, conversationId }: Place, files: readonly string[]): Promise<Answer> {
  for (const workspace of around) {
    for (const file of files) {
      const path = await pathIn(workspace, file);
      const changedMs = path === undefined ? undefined : workspace.disk.look(path)?.changedMs;
      if (changedMs !== undefined) note(workspace, conversationId, { event: "read", path, changedMs });
    }
  }
  return {};
}

async function beforeEdit(place: Place, call: HookCall, judge: Judge): Promise<Answer> {
  const { project, conversationId } = place;
  const bounds = (await knownBounds(place)) ?? (await judge(call, project.files.root)).bounds ?? [];
  for (const file of call.event.files) {
    const reason = await denialOf(place, file, bounds);
    if (reason) return { reason };
  }
  for (const file of call.event.files) {
    const path = await pathIn(project, file);
    if (path !== undefined) note(project, conversationId, { event: "edit", path });
  }
  return {};
}

async function answerAt(place: Place, call: HookCall, judge: Judge): Promise<Answer> {
  const { moment, event } = call;
  const { project, conversationId } = place;
  if (moment === "read") return noteReads(place, event.files);
  if (moment === "edit") return beforeEdit(place, call, judge);
  if (event.isSubagent || event.wasInterrupted) return {};

  const answer = moment === "stop" && (await isUntouched(place)) ? {} : await judge(call, project.files.root);
  if (moment !== "start" && !answer.reason) note(project, conversationId, { event: moment });
  return answer;
}

/** A fault of ours denies nothing and holds nobody. The user is told, since they rely on the hook. */
function faultOf(error: unknown): Answer {
  const fix = error instanceof Error && "fix" in error ? ` ${error.fix}` : "";
  return { line: `Plumbline could not check this: ${messageOf(error)}${fix}`.replace(/\s+/g, " ").slice(0, 600) };
}

async function answerTo(call: HookCall, judge: Judge): Promise<Answer> {
  const { moment, event, flags, io } = call;
  if ((moment === "edit" || moment === "read") && event.files.length === 0) return {};
  const answers: Answer[] = [];
  for (const place of await placesOf(event, flags, io)) answers.push(await answerAt(place, call, judge).catch(faultOf));
  const all = (part: keyof Answer): string | undefined =>
    answers.flatMap((each) => each[part] ?? []).join("\n") || undefined;
  return { reason: all("reason"), context: all("context"), line: all("line") };
}

function momentOf(input: Fields): Moment | undefined {
  const isNamed = (moment: Moment): boolean =>
    Object.values(HOOK_CLIENTS).some(({ events }) => events[moment] && events[moment] === input.hook_event_name);
  return MOMENTS.find(isNamed);
}

/** Never throws, and exits with 0 unless a client needs another code to show a line: some take a crash for a denial. */
export async function runHook(io: HookIo, input: Fields | undefined, judge: Judge): Promise<Reply> {
  const startedAt = Date.now();
  let flags: HookCall["flags"];
  try {
    flags = readFlags(io.argv, HOOK_FLAGS, io.env);
  } catch (error) {
    return replyOf("claude-code", "edit", faultOf(error));
  }
  const dialect = dialectOf(flags.client ?? "claude-code", input ?? {}, io.env);
  if (!input) return replyOf(dialect, flags.at ?? "edit", faultOf("The hook's input is no JSON object."));
  const moment = flags.at ?? momentOf(input);
  if (!moment) return replyOf(dialect, "edit", {});
  const call = { moment, event: eventOf(moment, input, io), flags, io, startedAt };
  return replyOf(dialect, moment, await answerTo(call, judge).catch(faultOf));
}
