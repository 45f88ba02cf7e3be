import fs from "node:fs";
import { Refusal } from "@plumbline/core/kernel";
import { readConfig as readProjectConfig } from "@plumbline/core/project";
import type { Io } from "@plumbline/server-kit/node";
import { HOOK_CLIENT_NAMES } from "../hook/clients.js";
import type { Install } from "../install.js";
import { mainProject, projectsAround } from "../projects-around.js";
import type { ServerName } from "../servers.js";
import { CLIENTS, type ClientName, configFiles, type Places, type Scope } from "./clients.js";
import { readConfig } from "./config-file.js";
import { type Edit, type PlannedChange, planChange } from "./edit.js";
import { hasHooks, hookEdit, hookPlaces } from "./hooks.js";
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

/** These get none of the variables that checks need, which are often secrets. */
const RUN_NO_CHECKS: readonly ServerName[] = ["poml", "pipeline"];

async function neededVariables(io: Io): Promise<string[]> {
  const project = await mainProject(await projectsAround(io.cwd, { root: undefined, "state-dir": undefined }, io));
  return (project && (await readProjectConfig(project.files)).requiredEnv) ?? [];
}

/** The change to each file. Every file is read and checked before any is written. */
export async function planSetup(request: SetupRequest, io: Io, install: Install): Promise<PlannedChange[]> {
  const { scope, way } = request;
  const client = CLIENTS[request.client];
  const hooked = request.hooks && hasHooks(request.client) ? request.client : undefined;
  if (scope === "project" && !client.project) {
    throw new Refusal("no-project-scope", `${client.title} has no config for one project.`, "Use --scope user.");
  }
  if (request.hooks && !hooked && way === "add") {
    const fix = `Leave --hooks out. It works for ${HOOK_CLIENT_NAMES.join(", ")}.`;
    throw new Refusal("no-stop-hook", `Setup knows no hooks for ${client.title}.`, fix);
  }

  const editsByFile = new Map<string, Edit[]>();
  function place(places: Places, edit: Edit): void {
    // The file that setup once chose may no longer be the likeliest.
    const paths = configFiles(places, scope, io).filter(
      (path, index) => index === 0 || (way === "remove" && fs.existsSync(path)),
    );
    for (const path of paths) editsByFile.set(path, [...(editsByFile.get(path) ?? []), edit]);
  }
  const variables = client.forward && way === "add" ? await neededVariables(io) : [];
  for (const server of request.servers) {
    place(client, serverEdit(client, server, install, RUN_NO_CHECKS.includes(server) ? [] : variables));
  }
  if (hooked) place(hookPlaces(hooked), hookEdit(hooked, install));
  return Promise.all([...editsByFile].map(async ([path, edits]) => planChange(await readConfig(path), edits, way)));
}
