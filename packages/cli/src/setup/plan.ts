import fs from "node:fs";
import { Refusal } from "@plumbline/core/kernel";
import type { Io } from "@plumbline/server-kit/node";
import type { Install } from "../install.js";
import type { ServerName } from "../servers.js";
import { CLIENTS, type ClientName, configFiles, type Places, type Scope } from "./clients.js";
import { readConfig } from "./config-file.js";
import { type Edit, type PlannedChange, planChange } from "./edit.js";
import { hookEdit, STOP_HOOKS } from "./hooks.js";
import { serverEdit } from "./server-edit.js";

export interface SetupRequest {
  client: ClientName;
  scope: Scope;
  servers: readonly ServerName[];
  hooks: boolean;
  way: "add" | "remove";
}

export function defaultScope(client: ClientName): Scope {
  return CLIENTS[client].defaultScope ?? (CLIENTS[client].project ? "project" : "user");
}

/** The change to each file. Every file is read and checked before any is written. */
export async function planSetup(request: SetupRequest, io: Io, install: Install): Promise<PlannedChange[]> {
  const { scope, way } = request;
  const client = CLIENTS[request.client];
  const hook = request.hooks ? STOP_HOOKS[request.client] : undefined;
  if (scope === "project" && !client.project) {
    throw new Refusal("no-project-scope", `${client.title} has no config for one project.`, "Use --scope user.");
  }
  if (request.hooks && !hook && way === "add") {
    const fix = `Leave --hooks out. It works for ${Object.keys(STOP_HOOKS).join(", ")}.`;
    throw new Refusal("no-stop-hook", `Setup knows no stop hook for ${client.title}.`, fix);
  }

  const editsByFile = new Map<string, Edit[]>();
  function place(places: Places, edit: Edit): void {
    // The file that setup once chose may no longer be the likeliest.
    const paths = configFiles(places, scope, io).filter(
      (path, index) => index === 0 || (way === "remove" && fs.existsSync(path)),
    );
    for (const path of paths) editsByFile.set(path, [...(editsByFile.get(path) ?? []), edit]);
  }
  for (const server of request.servers) place(client, serverEdit(client, server, install));
  if (hook) place(hook, hookEdit(request.client, hook, install));
  return Promise.all([...editsByFile].map(async ([path, edits]) => planChange(await readConfig(path), edits, way)));
}
