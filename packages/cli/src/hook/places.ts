import fs from "node:fs";
import { dirname, join } from "node:path";
import type { Workspace } from "@plumbline/core/kernel";
import { guardPath, type JournalEntry, journalPath, type Place } from "@plumbline/core/turns";
import type { Io } from "@plumbline/server-kit/node";
import { mainProject, type ProjectFlags, projectsAround } from "../projects-around.js";
import type { HookEvent } from "./event.js";

async function placeAt(folder: string, { conversationId }: HookEvent, flags: ProjectFlags, io: Pick<Io, "cwd">) {
  const around = fs.existsSync(folder) ? await projectsAround(folder, flags, io) : [];
  // The agent may have moved into a package that has a config of its own.
  const known = around.find(({ local }) => fs.existsSync(join(local.files.root, guardPath(conversationId))));
  const project = known ?? (await mainProject(around));
  return project && { conversationId, project, around };
}

/** One for each project that the agent has open. None in a folder that is no project. */
export async function placesOf(event: HookEvent, flags: ProjectFlags, io: Pick<Io, "cwd">): Promise<Place[]> {
  const places = await Promise.all(event.folders.map((folder) => placeAt(folder, event, flags, io)));
  const byRoot = new Map(places.flatMap((place) => (place ? [[place.project.files.root, place] as const] : [])));
  return [...byRoot.values()];
}

/** Adds a line to the conversation's journal, where a project already has state. */
export function note({ local }: Workspace, conversationId: string, entry: Omit<JournalEntry, "at">): void {
  if (!fs.existsSync(local.files.root)) return;
  const path = join(local.files.root, journalPath(conversationId));
  fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  fs.appendFileSync(path, `${JSON.stringify({ ...entry, at: new Date().toISOString() })}\n`, { mode: 0o600 });
}
