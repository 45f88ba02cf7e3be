import { cutText, nearest, Refusal, type Workspace } from "@plumbline/core/kernel";
import { parseArguments } from "../arguments/parse.js";
import type { Call } from "../define/call.js";
import { isTemplate, type ListedResource, matchUri } from "../define/resource.js";
import type { ServerDefinition } from "../define/server.js";
import type { Arguments, Tool, ToolResult } from "../define/tool.js";
import type { Logger } from "./logger.js";
import type { Peer } from "./peer.js";
import { personOf } from "./person.js";
import { asRefusal } from "./refusals.js";
import { type Selection, selectTools, type Toolbox } from "./selection.js";

/** What a platform gives a server. */
export interface Host<Context> extends Selection {
  logger: Logger;
  context(call: Call): Context | Promise<Context>;
  strictApprovals?: boolean;
  /** Absent where there are no files. */
  findWorkspace?(root: string | undefined, peer: Peer): Promise<Workspace | undefined>;
  /** The shell line with which a person repeats a call and decides it themselves. */
  approveCommand?(tool: string, args: Arguments): string;
}

/** A server that is ready for requests, from any transport. Its methods throw only refusals. */
export interface App<Context = unknown> {
  readonly server: ServerDefinition<Context>;
  readonly tools: Toolbox<Context>;
  readonly logger: Logger;
  run(tool: Tool<Context>, args: unknown, peer: Peer): Promise<ToolResult>;
  promptMessages(name: string, args: unknown, peer: Peer): Promise<readonly string[]>;
  listResources(peer: Peer): Promise<ListedResource[]>;
  readResource(uri: string, peer: Peer): Promise<{ text: string; mimeType: string }>;
}

export function createApp<Context>(server: ServerDefinition<Context>, host: Host<Context>): App<Context> {
  const { logger } = host;
  const tools = selectTools(server.tools, host);

  async function guarded<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const started = Date.now();
    try {
      const result = await work();
      logger.debug("answered", { request: name, ms: Date.now() - started });
      return result;
    } catch (error) {
      const refusal = asRefusal(error);
      if (refusal.code !== "internal-error") logger.debug("refused", { request: name, code: refusal.code });
      else logger.error("failed", { request: name, error: error instanceof Error ? error.stack : String(error) });
      throw refusal;
    }
  }

  const opener = (peer: Peer) => async (): Promise<Context> => host.context(createCall(host, peer));

  return {
    server,
    tools,
    logger,
    run: (tool, given, peer) =>
      guarded(tool.name, async () => {
        const { root, ...args } = parseArguments(tool, given);
        tools.admit(tool, args);
        const request = { tool: tool.name, args, root: typeof root === "string" ? root : undefined };
        return tool.run(args, await host.context(createCall(host, peer, request)));
      }),

    promptMessages: (name, given, peer) =>
      guarded(name, async () => {
        const prompts = server.prompts ?? [];
        const prompt = prompts.find((candidate) => candidate.name === name);
        if (!prompt) {
          const likely = nearest(
            name,
            prompts.map((each) => each.name),
          );
          throw new Refusal("unknown-prompt", `There is no prompt "${cutText(name, 100)}".`, `Did you mean ${likely}?`);
        }
        return [await prompt.messages(parseArguments(prompt, given), opener(peer))].flat();
      }),

    async listResources(peer) {
      const lists = (server.resources ?? []).map(async (resource) => {
        const { uri, name, description, mimeType } = resource;
        if (!resource.list) return isTemplate(resource) ? [] : [{ uri, name, description, mimeType }];
        // Clients list before there is a project, and one family's trouble must not hide the others.
        const listed = await guarded(uri, async () => resource.list?.(opener(peer))).catch(() => undefined);
        return (listed ?? []).map((entry) => ({ mimeType, ...entry }));
      });
      return (await Promise.all(lists)).flat();
    },

    readResource: (uri, peer) =>
      guarded("resources/read", async () => {
        for (const resource of server.resources ?? []) {
          const variables = matchUri(resource.uri, uri);
          const content = variables && (await resource.read(variables, opener(peer)));
          if (typeof content === "string") return { text: content, mimeType: resource.mimeType };
          if (content) return content;
        }
        const forms = (server.resources ?? []).map((resource) => resource.uri).join(", ");
        const message = `There is no resource ${cutText(uri, 300)}.`;
        throw new Refusal("resource-not-found", message, `List the resources. Their URIs have the forms ${forms}.`);
      }),
  };
}

function createCall<Context>(
  host: Host<Context>,
  peer: Peer,
  request?: { tool: string; args: Arguments; root: string | undefined },
): Call {
  let found: Promise<Workspace | undefined> | undefined;
  const findWorkspace = (): Promise<Workspace | undefined> => {
    found ??= Promise.resolve(host.findWorkspace?.(request?.root, peer));
    return found;
  };
  const approveCommand = async (): Promise<string | undefined> =>
    request && host.approveCommand?.(request.tool, { ...request.args, root: (await findWorkspace())?.files.root });

  return {
    via: peer.via,
    authenticated: peer.authenticated,
    signal: peer.signal,
    progress: peer.progress,
    logger: host.logger,
    person: personOf(peer, host.strictApprovals ?? false, approveCommand),
    findWorkspace,
    async workspace() {
      const workspace = await findWorkspace();
      if (workspace) return workspace;
      throw new Refusal(
        "root-needed",
        "The server was not started in a project, so it does not know which one you mean.",
        "Pass root: the absolute path of the project's folder.",
      );
    },
  };
}
