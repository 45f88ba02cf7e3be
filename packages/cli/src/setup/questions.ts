import { createInterface } from "node:readline";
import { Refusal } from "@plumbline/core/kernel";
import { chosenServers, type Io, oneOf } from "@plumbline/server-kit/node";
import { SERVERS } from "../servers.js";
import { CLIENT_NAMES, CLIENTS } from "./clients.js";
import { STOP_HOOKS } from "./hooks.js";
import { defaultScope, type SetupRequest } from "./plan.js";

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
    const servers = await ask(`Which servers (${SERVERS.join(", ")})? [all]`, (text) => chosenServers([text], SERVERS));
    const usual = defaultScope(client);
    const scope = CLIENTS[client].project
      ? await ask(`Which scope (project, or user for all your projects)? [${usual}]`, (text) =>
          oneOf("scope", text || usual, ["project", "user"] as const),
        )
      : usual;
    const question = "Add the stop hook, which sends the agent back when its work lacks evidence? [y/N]";
    const hooks = client in STOP_HOOKS && (await ask(question, (text) => /^y/i.test(text)));
    return { client, servers, scope, hooks, way: "add" };
  } finally {
    reader.close();
  }
}
