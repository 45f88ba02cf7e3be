import { createInterface } from "node:readline";
import { Refusal } from "@plumbline/core/kernel";
import { chosenServers, type Io, oneOf } from "@plumbline/server-kit/node";
import { DEFAULT_SERVERS, SERVERS, type ServerName } from "../servers.js";
import { CLIENT_NAMES, CLIENTS } from "./clients.js";
import { hasHooks } from "./hooks.js";
import { defaultScope, type SetupRequest } from "./plan.js";

const SUGGESTED: ServerName = "promptpilot";
const PURPOSES: Readonly<Record<ServerName, string>> = {
  promptpilot: "Suggested. Agrees a task's scope, and reviews the change.",
  workflow: "Takes a change through fixed phases, such as test first.",
  planning: "Keeps a plan of tasks across sessions.",
  orchestrator: "Runs a plan's tasks with other agents, at your expense.",
  poml: "Writes and renders prompts in POML.",
  pipeline: "Improves and tests a prompt in rounds.",
};

/** Asks at the terminal for what the flags would have said. A wrong answer is asked for again. */
export async function askRequest(io: Io): Promise<SetupRequest> {
  const reader = createInterface({ input: io.stdin, signal: io.stop });
  const lines = reader[Symbol.asyncIterator]();

  async function ask<Answer>(question: string, read: (text: string) => Answer): Promise<Answer> {
    for (;;) {
      io.stdout.write(`${question} `);
      const { done, value } = await lines.next();
      if (done) throw new Refusal("cancelled", "Setup was stopped, and nothing was written.", "Run it again.");
      try {
        return read(value.trim());
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        io.stdout.write(`${error.message} ${error.fix}\n`);
      }
    }
  }

  try {
    io.stdout.write(CLIENT_NAMES.map((name, index) => `${String(index + 1).padStart(2)}. ${name}\n`).join(""));
    const client = await ask(
      "Which client?",
      (text) => CLIENT_NAMES[Number(text) - 1] ?? oneOf("client", text, CLIENT_NAMES),
    );
    io.stdout.write(SERVERS.map((name) => `    ${name.padEnd(14)}${PURPOSES[name]}\n`).join(""));
    const servers = await ask(`Which servers? Name any, or all. [${SUGGESTED}]`, (text) =>
      chosenServers([text || SUGGESTED], SERVERS, DEFAULT_SERVERS),
    );
    const usual = defaultScope(client);
    const scope = CLIENTS[client].project
      ? await ask(`Which scope (project, or user for all your projects)? [${usual}]`, (text) =>
          oneOf("scope", text || usual, ["project", "user"] as const),
        )
      : usual;
    const question =
      "Add the hooks, which check each of the agent's turns, and run the project's checks to do so? [Y/n]";
    const hooks = hasHooks(client) && (await ask(question, (text) => !/^n/i.test(text)));
    return { client, servers, scope, hooks, way: "add" };
  } finally {
    reader.close();
  }
}
