// The answers that need the verdict, or the open work.
import { Refusal } from "@plumbline/core/kernel";
import { beginTurn, judgeStop, refreshGuard } from "@plumbline/core/turns";
import { SOURCES } from "../project.js";
import { openWorkNote } from "./open-work-note.js";
import { placesOf } from "./places.js";
import type { Judge } from "./run.js";

const DEFAULT_SECONDS = 570;

function secondsIn(flag: string | undefined): number {
  const seconds = Number(flag ?? DEFAULT_SECONDS);
  if (seconds > 0 && seconds <= 86_400) return seconds;
  throw new Refusal("bad-flag", `--seconds cannot be ${JSON.stringify(flag)}.`, "Give a number from 1 to 86400.");
}

export const judge: Judge = async ({ moment, event, flags, io, startedAt }, root) => {
  const place = (await placesOf(event, flags, io)).find(({ project }) => project.files.root === root);
  if (!place) return {};
  if (moment === "start") return { context: await openWorkNote(place) };
  if (moment === "edit") return { bounds: await refreshGuard(place, SOURCES) };
  if (moment === "stop") {
    const deadline = startedAt + secondsIn(flags.seconds) * 1000;
    return judgeStop(place, { sources: SOURCES, deadline, signal: io.stop, backgroundTasks: event.backgroundTasks });
  }
  await beginTurn(place, event.prompt, event.isFromUser);
  await refreshGuard(place, SOURCES);
  return {};
};
