import { cutText, nearest, Refusal, type Workspace } from "@plumbline/core/kernel";
import { parseArguments } from "../arguments/parse.js";
import type { Call } from "../define/call.js";
import type { Prompt, PromptMessage } from "../define/prompt.js";
import { isTemplate, type ListedResource, matchUri } from "../define/resource.js";
import type { ServerDefinition } from "../define/server.js";
import type { Arguments, Tool, ToolResult } from "../define/tool.js";
import type { Logger } from "./logger.js";
import type { Peer } from "./peer.js";
import { personOf } from "./person.js";
import { loggedRefusal } from "./refusals.js";
import { type Selection, selectTools, type Toolbox } from "./selection.js";

/** What a platform gives a server. */
export interface Host<Context> extends Selection {
  logger: Logger;
  context(call: Call): Context | Promise<Context>;
  strictApprovals?: boolean;
  outputSchemas?: boolean;
  briefResults?: boolean;
  /** Absent where no call can have a project. */
  findWorkspace?(root: string | undefined, peer: Peer): Promise<Workspace | undefined>;
  /** The shell line with which a person repeats a call and decides it themselves. */
  approveCommand?(tool: string, args: Arguments): string;
}

/** A server that is ready for requests, from any transport. Its methods throw only refusals. */
export interface App<Context = unknown> {
  readonly server: ServerDefinition<Context>;
  readonly tools: Toolbox<Context>;
  readonly logger: Logger;
  /** Whether data tools declare their results. */
  readonly outputSchemas: boolean;
  run(tool: Tool<Context>, args: unknown, peer: Peer): Promise<ToolResult>;
  listPrompts(peer: Peer): Promise<Prompt<Context>[]>;
  promptMessages(name: string, args: unknown, peer: Peer): Promise<PromptMessage[]>;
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
      throw loggedRefusal(logger, name, error);
    }
  }

  const opener = (peer: Peer) => async (): Promise<Context> => host.context(createCall(host, peer));

  const fixedPrompts = server.prompts ?? [];
  const foundPrompts = async (peer: Peer, name?: string): Promise<readonly Prompt<Context>[]> =>
    (await server.findPrompts?.(await opener(peer)(), name)) ?? [];

  async function listPrompts(peer: Peer): Promise<Prompt<Context>[]> {
    // Trouble with the project must not hide the server's own prompts.
    const found = await guarded("prompts/list", () => foundPrompts(peer)).catch(() => []);
    return [...fixedPrompts, ...found.filter(({ name }) => !fixedPrompts.some((fixed) => fixed.name === name))];
  }

  async function promptNamed(name: string, peer: Peer): Promise<Prompt<Context>> {
    const isMeant = (prompt: Prompt<Context>): boolean => prompt.name === name;
    const prompt = fixedPrompts.find(isMeant) ?? (await foundPrompts(peer, name)).find(isMeant);
    if (prompt) return prompt;
    const names = (await listPrompts(peer)).map((each) => each.name);
    const fix = `Did you mean ${nearest(name, names)}?`;
    throw new Refusal("unknown-prompt", `There is no prompt "${cutText(name, 100)}".`, fix);
  }

  return {
    server,
    tools,
    logger,
    outputSchemas: host.outputSchemas ?? false,
    run: (tool, given, peer) =>
      guarded(tool.name, async () => {
        const { root, ...args } = parseArguments(tool, given);
        tools.admit(tool, args);
        if (root && !host.findWorkspace) {
          const cause = "This server has no project folder and cannot reach yours, so it takes no root.";
          throw new Refusal("outside-root", cause, "Leave root out.");
        }
        const request = { tool: tool.name, args, root: typeof root === "string" ? root : undefined };
        const result = await tool.run(args, await host.context(createCall(host, peer, request)));
        return host.briefResults && tool.brief ? tool.brief(result, args) : result;
      }),

    listPrompts,

    promptMessages: (name, given, peer) =>
      guarded(name, async () => {
        const prompt = await promptNamed(name, peer);
        const messages = [await prompt.messages(parseArguments(prompt, given), opener(peer))].flat();
        return messages.map((message) =>
          typeof message === "string" ? { role: "user", content: { type: "text", text: message } } : message,
        );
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
  const found = new Map<string | undefined, Promise<Workspace | undefined>>();
  let lastFallback: string | undefined;
  const findWorkspace = (fallbackRoot?: string): Promise<Workspace | undefined> => {
    lastFallback = fallbackRoot ?? lastFallback;
    const root = request?.root || fallbackRoot;
    const workspace = found.get(root) ?? Promise.resolve(host.findWorkspace?.(root, peer));
    found.set(root, workspace);
    return workspace;
  };
  const approveCommand = async (): Promise<string | undefined> => {
    const root = (await findWorkspace(lastFallback))?.files.root;
    return request && host.approveCommand?.(request.tool, { ...request.args, root });
  };

  return {
    via: peer.via,
    authenticated: peer.authenticated,
    signal: peer.signal,
    progress: peer.progress,
    logger: host.logger,
    observe: peer.observe ?? ((files) => files),
    person: personOf(peer, host.strictApprovals ?? false, approveCommand),
    root: request?.root,
    findWorkspace,
    async workspace(fallbackRoot) {
      const workspace = await findWorkspace(fallbackRoot);
      if (workspace) return workspace;
      throw new Refusal(
        "root-needed",
        "The server was not started in a project, so it does not know which one you mean.",
        peer.via === "http"
          ? "Over HTTP the project is fixed at start-up: ask the user to run the server beside it, with --root."
          : "Pass root: the absolute path of the project's folder.",
      );
    },
  };
}
